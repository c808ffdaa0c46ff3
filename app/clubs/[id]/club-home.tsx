"use client";

import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { mutateApi, rename, signIn } from "@/lib/client/identity";
import { pathOf } from "@/lib/links/key";
import type { Club } from "@/lib/protocol/http";
import { DAILY_DIFFICULTIES, DAILY_KINDS, FEATURED_DIFFICULTY } from "@/lib/room/daily";
import { phrase, t } from "@/lib/words/words";
import { Loading } from "../../_client/loading";
import { useUrlState } from "../../_client/url-state";
import { useApi } from "../../_client/use-api";
import { useLiveLeaderboard } from "../../_client/use-live-leaderboard";
import { usePlayer } from "../../_client/use-player";
import { useToday } from "../../_client/use-today";
import { Link, useNavigate } from "../../_shell/link";
import { withUniqueNames } from "../../_text/unique-names";
import { Banner } from "../../_ui/banner";
import { ActionButton } from "../../_ui/button";
import { confirm } from "../../_ui/confirm";
import { DifficultyPicker } from "../../_ui/difficulty-picker";
import { Choice } from "../../_ui/fields";
import { Invite } from "../../_ui/invite";
import { levelInSentence } from "../../_ui/levels";
import { isolateBidi, Name } from "../../_ui/name";
import { TextForm } from "../../_ui/text-form";
import { type ClubMember, Members, PERIODS } from "./members";
import { OwnerTools } from "./owner-tools";
import { PastWeeks } from "./past-weeks";
import { TodayTable } from "./today-table";

const PERIOD_NAMES = { today: phrase("Today"), week: phrase("This week") };

function Join({ id }: { id: string }): ReactNode {
  const player = usePlayer();
  async function join(name: string): Promise<void> {
    if (name !== player?.name) await rename(name);
    await mutateApi("POST /api/clubs/:id/members", { id });
  }
  return (
    <div className="card stack">
      <p>{t("Join to compare your daily times. The other members will see your name.")}</p>
      <TextForm
        key={player?.name}
        label={t("Your name")}
        button={t("Join the club")}
        isPrimary
        initial={player?.name}
        onSubmit={join}
      />
    </div>
  );
}

export function ClubHome({ id }: { id: string }): ReactNode {
  const url = useUrlState();
  const navigate = useNavigate();
  const played = useToday().data?.results.map((result) => result.difficulty) ?? [];
  // Somebody who has played another daily than the featured one wants to see that.
  const mine = [FEATURED_DIFFICULTY, ...DAILY_DIFFICULTIES].find((each) => played.includes(each));
  const difficulty = url.pick("difficulty", DAILY_DIFFICULTIES, mine ?? FEATURED_DIFFICULTY);
  const period = url.pick("period", PERIOD_NAMES, "today");
  // The name and role stay on show while another difficulty's times are fetched.
  const club = useApi("GET /api/clubs/:id", { id, difficulty }, { keepPreviousData: true });
  const today = useToday().data?.today;
  useLiveLeaderboard({ difficulty, date: club.data && today }, { club: id }, (update) =>
    club.set(update.club),
  );

  async function remove({ id: member, name }: ClubMember): Promise<void> {
    const question = {
      title: t("Remove this member?"),
      text: t("{name} won’t be able to come back.", { name: isolateBidi(name) }),
      yes: t("Remove"),
    };
    if (await confirm(question))
      await mutateApi("DELETE /api/clubs/:id/members/:member", { id, member });
  }
  async function leave(): Promise<void> {
    const text = t("You can come back by its link. A club ends when its last member leaves.");
    if (!(await confirm({ title: t("Leave this club?"), text, yes: t("Leave") }))) return;
    await mutateApi("DELETE /api/clubs/:id/members/:member", { id, member: (await signIn()).id });
    await navigate("/daily");
  }

  async function race(): Promise<void> {
    await navigate(pathOf((await mutateApi("POST /api/clubs/:id/race", { id, difficulty })).room));
  }

  async function solveTogether(): Promise<void> {
    await navigate(pathOf((await mutateApi("POST /api/clubs/:id/grid", { id, difficulty })).room));
  }

  function contentOf(fetched: Club): ReactNode {
    const data = { ...fetched, members: withUniqueNames(fetched.members) };
    if (data.removed)
      return <p className="notice">{t("This club’s owner has removed you from it.")}</p>;
    if (data.role === "stranger") return <Join id={id} />;
    const hasPlayed = data.members.some(
      ({ me, solved }) => me && solved.some((each) => each.difficulty === difficulty),
    );
    return (
      <>
        {data.race && (
          <div className="notice row apart">
            <p>{t("A race is open for this club.")}</p>
            <Link className="button" href={pathOf(data.race)}>
              {t("Join the race")}
            </Link>
          </div>
        )}
        <div className="stack">
          {!hasPlayed && (
            <Link className="button primary" href={`/daily/${difficulty}/today`}>
              {t("Play today’s {difficulty} puzzle", { difficulty: levelInSentence(difficulty) })}
            </Link>
          )}
          <div className="tiles">
            <ActionButton action={solveTogether}>{t("The club’s shared grid")}</ActionButton>
            {!data.race && (
              <ActionButton action={race}>{t("Open a race for the club")}</ActionButton>
            )}
          </div>
        </div>
        <section className="stack">
          <h2>{t("Today")}</h2>
          <TodayTable members={data.members} />
        </section>
        <div className="stack">
          <h2>{t("Standings")}</h2>
          <DifficultyPicker
            kinds={DAILY_KINDS}
            value={difficulty}
            onPick={(picked) => url.set({ difficulty: picked })}
          />
          <Choice
            label={t("Period")}
            hideLabel
            options={PERIOD_NAMES}
            value={period}
            onChange={(picked) => url.set({ period: picked })}
          />
          <div style={club.isPrevious ? { visibility: "hidden" } : undefined}>
            <Members
              club={data}
              difficulty={difficulty}
              period={PERIODS[period]}
              onRemove={remove}
            />
          </div>
          {period === "week" && (
            <p className="muted">
              {t("From Monday on: most days solved first, then the least time in all.")}
            </p>
          )}
        </div>
        <PastWeeks id={id} />
        <section className="card stack">
          <h2>{t("Invite members")}</h2>
          <Invite path={`/clubs/${id}`} text={t("Join our sudoku club!")} />
        </section>
        {data.role === "owner" && <OwnerTools club={data} />}
        <div>
          <ActionButton className="quiet muted" action={leave}>
            {t("Leave the club")}
          </ActionButton>
        </div>
      </>
    );
  }

  return (
    <main className="page narrow">
      <Banner
        icon={<Trophy />}
        eyebrow={t("Club")}
        title={club.data ? <Name name={club.data.name} /> : t("A private leaderboard")}
      />
      <Loading loaded={club}>{contentOf}</Loading>
      {(!club.data || club.data.removed) && <Link href="/daily">{t("Today’s puzzle")}</Link>}
    </main>
  );
}
