import { UserMinus } from "lucide-react";
import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import type { Club } from "@/lib/protocol/http";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { t } from "@/lib/words/words";
import { ActionButton } from "../../_ui/button";
import { Name } from "../../_ui/name";
import { Rank } from "../../_ui/rank";

export type ClubMember = Club["members"][number];

interface Period {
  readonly order: (a: ClubMember, b: ClubMember) => number;
  readonly result: (member: ClubMember) => string | null;
}

export const describeWeek = (days: number, ms: number): string =>
  t("{days} solved, in {time}", { days, time: formatTime(ms) });

export const PERIODS: Readonly<Record<"today" | "week", Period>> = {
  today: {
    order: (a, b) => (a.todayMs ?? Number.MAX_VALUE) - (b.todayMs ?? Number.MAX_VALUE),
    result: ({ todayMs }) => (todayMs === null ? null : formatTime(todayMs)),
  },
  week: {
    order: (a, b) => b.weekDays - a.weekDays || a.weekMs - b.weekMs,
    result: ({ weekDays, weekMs }) => (weekDays === 0 ? null : describeWeek(weekDays, weekMs)),
  },
};

export function Members({
  club,
  difficulty,
  period,
  onRemove,
}: {
  club: Club;
  difficulty: Difficulty;
  period: Period;
  onRemove: (member: ClubMember) => Promise<void>;
}): ReactNode {
  const isOwner = club.role === "owner";
  const helpedNote = ({ solved }: ClubMember): string | undefined => {
    const result = solved.find((each) => each.difficulty === difficulty && each.helped);
    return result && period === PERIODS.today
      ? t("{time}, with help", { time: formatTime(result.timeMs) })
      : undefined;
  };
  return (
    <table aria-label={t("Club leaderboard")}>
      <thead>
        <tr>
          <th className="number">{t("Rank")}</th>
          <th>{t("Name")}</th>
          <th className="number">{t("Time")}</th>
          {isOwner && (
            <th className="number">
              <span className="unseen">{t("Remove")}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {club.members.toSorted(period.order).map((member, index) => (
          <tr key={member.id} aria-current={member.me}>
            <td className="number">
              <Rank rank={period.result(member) === null ? null : index + 1} />
            </td>
            <td>
              <Name name={member.name} avatar={member.avatar} />{" "}
              {member.id === club.owner && <span className="muted">{t("owner")}</span>}
            </td>
            <td className="number">
              {period.result(member) ?? (
                <span className="muted">{helpedNote(member) ?? t("not yet")}</span>
              )}
            </td>
            {isOwner && (
              <td className="number">
                {!member.me && (
                  <ActionButton
                    className="quiet"
                    aria-label={t("Remove {name}", { name: member.name })}
                    action={() => onRemove(member)}
                  >
                    <UserMinus />
                  </ActionButton>
                )}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
