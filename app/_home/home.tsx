"use client";

import { CalendarDays, Flag, Hash, User, Users, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { FEATURED_DIFFICULTY } from "@/lib/room/daily";
import { t } from "@/lib/words/words";
import { myDifficulty } from "../_client/my-difficulty";
import { useToday } from "../_client/use-today";
import { Link } from "../_shell/link";
import { RaceNow } from "../_widgets/race-now";
import styles from "./home.module.css";
import { TodayCard } from "./today-card";
import { useIsReturning, useWaiting } from "./use-waiting";
import { WaitingCards } from "./waiting-card";

const CARDS_SHOWN = 3;

/** A newcomer may have only two minutes. */
const FIRST_RACE = "6x6-easy";

function WaysToPlay({ hasTodayCard }: { hasTodayCard: boolean }): ReactNode {
  const isReturning = useIsReturning();
  return (
    <nav className={styles.ways} aria-label={t("Ways to play")}>
      <RaceNow difficulty={() => myDifficulty(FIRST_RACE)} className={`primary ${styles.raceNow}`}>
        <Zap /> {t("Race now")}
      </RaceNow>
      <p className="muted">{t("Against people or computers. No sign-up.")}</p>
      <div className="tiles">
        <Link className="button" href="/race">
          <Flag /> {t("Race friends")}
        </Link>
        <Link className="button" href="/coop">
          <Users /> {t("Solve together")}
        </Link>
        {!hasTodayCard && (
          <Link className="button" href={`/daily/${FEATURED_DIFFICULTY}/today`}>
            <CalendarDays /> {t("Today’s puzzle")}
          </Link>
        )}
        <Link className="button" href="/solo">
          <User /> {t("Play alone")}
        </Link>
        <Link className="button" href="/join">
          <Hash /> {t("Join with a code")}
        </Link>
      </div>
      <p className={styles.more}>
        <Link href="/learn">{t("Learn")}</Link>
        <Link href="/bring">{t("Bring a puzzle")}</Link>
        {isReturning && <Link href="/games">{t("My games")}</Link>}
      </p>
    </nav>
  );
}

/** The front door. `demo` is drawn by the server, so that it costs no script. */
export function Home({ demo }: { demo: ReactNode }): ReactNode {
  const isReturning = useIsReturning();
  const waiting = useWaiting();
  const today = useToday(isReturning === true);
  const isLoading = [waiting, today].some(({ data, error }) => !data && !error);
  const items = waiting.data?.items.slice(0, CARDS_SHOWN) ?? [];
  const daily = today.data;
  const hasHistory = daily !== undefined && items.length + daily.streak + daily.unsolved.length > 0;
  return (
    <main
      className={`page ${styles.home}`}
      data-loading={isReturning === undefined ? "unknown" : isReturning && isLoading}
    >
      {hasHistory ? (
        <div className="stack">
          <h1>{t("Welcome back")}</h1>
          {items.length > 0 && <WaitingCards items={items} />}
          <TodayCard daily={daily} />
        </div>
      ) : (
        <div className={styles.pitch}>
          <h1>{t("Sudoku with other people")}</h1>
          {demo}
        </div>
      )}
      <WaysToPlay hasTodayCard={hasHistory} />
    </main>
  );
}
