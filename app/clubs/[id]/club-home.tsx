"use client";

import { UserMinus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { counted } from "@/lib/basics/prose";
import { formatTime } from "@/lib/basics/time";
import { api } from "@/lib/client/api";
import type { Club } from "@/lib/protocol/http";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { NameForm } from "../../_site/name-form";
import { useLiveLeaderboard } from "../../_site/use-live-leaderboard";
import { Awaiting } from "../../_ui/awaiting";
import { Confirm, type Question } from "../../_ui/dialog";
import { Choice, DIFFICULTY_NAMES } from "../../_ui/fields";
import { useApi } from "../../_ui/hooks";
import { Invite } from "../../_ui/invite";
import { Link } from "../../_ui/link";
import { isolated, Name } from "../../_ui/name";
import { toastError } from "../../_ui/toast";

type ClubMember = Club["members"][number];

interface Span {
  readonly order: (a: ClubMember, b: ClubMember) => number;
  readonly result: (member: ClubMember) => string | null;
}

const SPANS: Readonly<Record<"today" | "week", Span>> = {
  today: {
    order: (a, b) => (a.todayMs ?? Number.MAX_VALUE) - (b.todayMs ?? Number.MAX_VALUE),
    result: ({ todayMs }) => (todayMs === null ? null : formatTime(todayMs)),
  },
  week: {
    order: (a, b) => b.weekDays - a.weekDays || a.weekMs - b.weekMs,
    result: ({ weekDays, weekMs }) =>
      weekDays === 0 ? null : `${counted(weekDays, "day")}, ${formatTime(weekMs)}`,
  },
};

function Members({
  club,
  span,
  onRemove,
}: {
  club: Club;
  span: Span;
  onRemove: (member: ClubMember) => void;
}): ReactNode {
  const isOwner = club.role === "owner";
  return (
    <table aria-label="Club leaderboard">
      <thead>
        <tr>
          <th className="number">Rank</th>
          <th>Name</th>
          <th className="number">Time</th>
          {isOwner && (
            <th className="number">
              <span className="unseen">Remove</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {club.members.toSorted(span.order).map((member, index) => (
          <tr key={member.id} aria-current={member.me}>
            <td className="number">{span.result(member) === null ? "–" : index + 1}</td>
            <td>
              <Name name={member.name} />
            </td>
            <td className="number">
              {span.result(member) ?? <span className="muted">not yet</span>}
            </td>
            {isOwner && (
              <td className="number">
                {!member.me && (
                  <button
                    className="quiet"
                    aria-label={`Remove ${member.name}`}
                    onClick={() => onRemove(member)}
                  >
                    <UserMinus />
                  </button>
                )}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ClubHome({ id }: { id: string }): ReactNode {
  const [difficulty, setDifficulty] = useState<Difficulty>("easy");
  const [span, setSpan] = useState<keyof typeof SPANS>("today");
  const [question, confirm] = useState<Question | null>(null);
  // The name and role stay on show while another difficulty's times are fetched.
  const club = useApi<Club>(`clubs/${id}`);
  const times = useApi<Club>(`clubs/${id}?difficulty=${difficulty}`);
  useLiveLeaderboard(difficulty, "today", times.reload);

  const reload = (): void => [club, times].forEach((each) => each.reload());
  const part = ({ id: member, name, me }: ClubMember): void =>
    confirm({
      title: me ? "Leave this club?" : "Remove this member?",
      text: me
        ? "You can come back by its link. A club ends when its last member leaves."
        : `${isolated(name)} won’t be able to come back.`,
      yes: me ? "Leave" : "Remove",
      onYes: () =>
        void api(`clubs/${id}/members/${member}`, undefined, "DELETE").then(
          me ? () => location.assign("/daily") : reload,
          toastError,
        ),
    });

  return (
    <main className="page narrow">
      <div>
        <p className="eyebrow">Club</p>
        <h1>
          <Name name={club.data?.name ?? "A private leaderboard"} />
        </h1>
      </div>
      <Awaiting loaded={club}>
        {({ role, members }) =>
          role === "stranger" ? (
            <div className="card stack">
              <p>Join to compare your daily times. The other members will see your name.</p>
              <NameForm />
              <button
                className="primary"
                onClick={() => void api(`clubs/${id}/members`, {}).then(reload, toastError)}
              >
                Join the club
              </button>
            </div>
          ) : (
            <>
              <div className="stack">
                <Choice
                  label="Difficulty"
                  hideLabel
                  options={DIFFICULTY_NAMES}
                  value={difficulty}
                  onChange={setDifficulty}
                />
                <Choice
                  label="Span"
                  hideLabel
                  options={{ today: "Today", week: "This week" }}
                  value={span}
                  onChange={setSpan}
                />
                <Awaiting loaded={times}>
                  {(data) => <Members club={data} span={SPANS[span]} onRemove={part} />}
                </Awaiting>
                {span === "week" && (
                  <p className="muted">
                    From Monday on: most days solved first, then the least time in all.
                  </p>
                )}
                <Link className="button primary" href={`/daily/${difficulty}/today`}>
                  Play today’s {difficulty} puzzle
                </Link>
              </div>
              <section className="card stack">
                <h2>Invite members</h2>
                <Invite path={`/clubs/${id}`} text="Join our sudoku club!" />
              </section>
              <div>
                <button onClick={() => members.filter(({ me }) => me).forEach(part)}>
                  Leave the club
                </button>
              </div>
            </>
          )
        }
      </Awaiting>
      <Confirm question={question} onClose={() => confirm(null)} />
    </main>
  );
}
