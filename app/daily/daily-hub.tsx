"use client";

import { CalendarDays } from "lucide-react";
import type { ReactNode } from "react";
import { addDays, type Day, isDay } from "@/lib/basics/dates";
import { formatTime } from "@/lib/basics/time";
import { dayEndsAt } from "@/lib/client/api";
import type { Daily } from "@/lib/protocol/http";
import { DAILY_DIFFICULTIES, DAILY_KINDS, FEATURED_DIFFICULTY } from "@/lib/room/daily";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { t } from "@/lib/words/words";
import { useUrlState } from "../_client/url-state";
import { useApi } from "../_client/use-api";
import { Link } from "../_shell/link";
import { formatDay, formatTimeOfDay } from "../_text/dates";
import { Banner } from "../_ui/banner";
import { DifficultyPicker } from "../_ui/difficulty-picker";
import { usePolled } from "../_ui/hooks";
import { levelInSentence } from "../_ui/levels";
import { rich } from "../_ui/rich";
import { ClubPlaces } from "../_widgets/club-places";
import { RecoveryKeyReminder } from "../_widgets/recovery-key-reminder";
import { MonthCalendar } from "./calendar";
import styles from "./daily.module.css";
import { LeaderboardTable } from "./leaderboard";
import { NewClub } from "./new-club";
import { PlayLink } from "./play-link";

function TimeLeft({ endsAt }: { endsAt: number }): ReactNode {
  const left = usePolled(() => {
    const ms = dayEndsAt.get() - Date.now();
    return formatTime(Number.isFinite(ms) ? Math.max(0, ms) : 0);
  }, 250);
  const end = new Date(endsAt);
  const values = { left: <span role="timer">{left}</span>, time: formatTimeOfDay(endsAt) };
  return (
    <>
      {end.getHours() + end.getMinutes() === 0
        ? rich("New puzzles in {left}, at midnight.", values)
        : rich("New puzzles in {left}, at {time} your time.", values)}
    </>
  );
}

/** After midnight, an attempt at yesterday's puzzle can still count for yesterday. */
function Yesterday({ daily: { today, unsolved, results } }: { daily: Daily }): ReactNode {
  return unsolved
    .filter(({ date, inTime }) => inTime && date !== today)
    .map(({ date, difficulty }) => {
      const isSaved = results.some((each) => each.date === date && each.status !== "late");
      return (
        <p key={difficulty} className="notice">
          {t("Yesterday’s {level} puzzle is still running.", {
            level: levelInSentence(difficulty),
          })}{" "}
          <Link href={`/daily/${difficulty}/${date}`}>
            {isSaved ? t("Finish it") : t("Finish it to keep your streak")}
          </Link>
        </p>
      );
    });
}

function whichPuzzle(difficulty: Difficulty, isToday: boolean): string {
  if (!isToday)
    return t("An earlier day · {difficulty}", { difficulty: levelInSentence(difficulty) });
  return difficulty === FEATURED_DIFFICULTY
    ? t("Today’s puzzle · {difficulty}", { difficulty: levelInSentence(difficulty) })
    : t("Also today · {difficulty}", { difficulty: levelInSentence(difficulty) });
}

/** `servedOn` stands for today until the API has said. */
export function DailyHub({ servedOn }: { servedOn: Day }): ReactNode {
  const url = useUrlState();
  const yesterday = addDays(servedOn, -1);
  const daily = useApi("GET /api/daily", { from: yesterday }).data;
  const today = daily?.today ?? servedOn;
  const asked = url.get("date") ?? "";
  // Today is left out of the address, so that the page turns over at midnight.
  const date = isDay(asked) ? asked : today;
  const difficulty = url.pick("difficulty", DAILY_DIFFICULTIES, FEATURED_DIFFICULTY);
  const isRecent = date >= yesterday;
  const earlier = useApi("GET /api/daily", isRecent ? null : { from: date, to: date }).data;
  const isToday = date === today;

  return (
    <main className="page">
      <Banner
        icon={<CalendarDays />}
        eyebrow={whichPuzzle(difficulty, isToday)}
        title={<span suppressHydrationWarning>{formatDay(date)}</span>}
      >
        <p className={`muted ${styles.line}`}>{daily && <TimeLeft endsAt={daily.endsAt} />}</p>
      </Banner>

      {daily && isToday && <Yesterday daily={daily} />}
      <div className={styles.hub}>
        <div className="stack loose">
          <div className="stack">
            <PlayLink
              daily={isRecent ? daily : earlier}
              date={date}
              difficulty={difficulty}
              isToday={isToday}
            />
            <DifficultyPicker
              kinds={DAILY_KINDS}
              value={difficulty}
              onPick={(picked) => url.set({ difficulty: picked, page: null })}
            />
            <ClubPlaces difficulty={difficulty} date={date} />
          </div>
          <LeaderboardTable
            key={`${difficulty}/${date}`}
            date={date}
            difficulty={difficulty}
            page={Math.max(1, url.count("page") ?? 1)}
            onPage={(page) => url.set({ page: page === 1 ? null : String(page) })}
          />
        </div>
        <div className="stack loose">
          <section className="card stack">
            <div className="row apart">
              <h2>{t("Your streak")}</h2>
              <b className={styles.streak}>
                {daily &&
                  daily.streak > 0 &&
                  t("{count, plural, one {# day} other {# days}}", { count: daily.streak })}
              </b>
            </div>
            <MonthCalendar
              today={today}
              picked={date}
              month={url.get("month") ?? ""}
              onMonth={(month) => url.set({ month })}
              onPick={(day) =>
                url.set({ date: day === today ? null : day, page: null, month: null })
              }
            />
            <RecoveryKeyReminder streak={daily?.streak ?? 0} />
          </section>
          <NewClub />
        </div>
      </div>
    </main>
  );
}
