"use client";

import type { ReactNode } from "react";
import { type Day, isDay } from "@/lib/basics/dates";
import { pluralise } from "@/lib/basics/format";
import { formatTime } from "@/lib/basics/time";
import { dayEndsAt } from "@/lib/client/api";
import type { Daily } from "@/lib/protocol/http";
import type { Grade } from "@/lib/sudoku/difficulty";
import { useUrlState } from "../_client/url-state";
import { useApi } from "../_client/use-api";
import { Link } from "../_shell/link";
import { formatDay } from "../_text/dates";
import { Choice, GRADE_NAMES } from "../_ui/fields";
import { usePolled } from "../_ui/hooks";
import { ClubPlaces } from "../_widgets/club-places";
import { RecoveryKeyReminder } from "../_widgets/recovery-key-reminder";
import { MonthCalendar } from "./calendar";
import styles from "./daily.module.css";
import { LeaderboardTable } from "./leaderboard";
import { NewClub } from "./new-club";

/** In this device's time zone. */
function timeOfDay(at: number): string {
  const end = new Date(at);
  if (end.getHours() + end.getMinutes() === 0) return "midnight";
  return `${end.toLocaleTimeString(undefined, { timeStyle: "short" })} your time`;
}

function TimeLeft({ endsAt }: { endsAt: number }): ReactNode {
  const left = usePolled(() => {
    const ms = dayEndsAt.get() - Date.now();
    return formatTime(Number.isFinite(ms) ? Math.max(0, ms) : 0);
  }, 250);
  return (
    <>
      New puzzles in <span role="timer">{left}</span>, at {timeOfDay(endsAt)}.
    </>
  );
}

/** The link to a day's puzzle. Its text depends on the player's progress. */
function PlayLink({
  daily,
  date,
  difficulty,
  isToday,
}: {
  daily: Daily | undefined;
  date: Day;
  difficulty: Grade;
  isToday: boolean;
}): ReactNode {
  const isThis = (each: { date: Day; difficulty: Grade }): boolean =>
    each.date === date && each.difficulty === difficulty;
  const [result, attempt] = [daily?.results.find(isThis), daily?.unsolved.find(isThis)];
  function words(): string {
    const mayBeRanked = !daily?.barred && (attempt?.inTime ?? isToday);
    const unranked = mayBeRanked ? "" : ", unranked";
    if (result && attempt && mayBeRanked)
      return "Your first attempt is still running: finish it to be ranked";
    if (result && attempt) return `Solved in ${formatTime(result.timeMs)}, unranked`;
    if (result)
      return `Solved in ${formatTime(result.timeMs)}${result.status === "ranked" ? "" : ", unranked"}: see my board`;
    if (attempt?.gaveUp) return "You gave up: practise it, unranked";
    if (attempt) return `Your clock is running: carry on${unranked}`;
    return `Play the ${difficulty} puzzle${unranked}`;
  }
  return (
    <Link
      className={result || attempt?.gaveUp ? "button" : "button primary"}
      href={`/daily/${difficulty}/${date}`}
    >
      {words()}
    </Link>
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
          Yesterday’s {difficulty} puzzle is still running.{" "}
          <Link href={`/daily/${difficulty}/${date}`}>
            {isSaved ? "Finish it" : "Finish it to keep your streak"}
          </Link>
        </p>
      );
    });
}

/** `servedOn` stands for today until the API has said. */
export function DailyHub({ servedOn }: { servedOn: Day }): ReactNode {
  const url = useUrlState();
  const loaded = useApi("GET /api/daily", {});
  const daily = loaded.data;
  const today = daily?.today ?? servedOn;
  const asked = url.get("date") ?? "";
  // Today is left out of the address, so that the page turns over at midnight.
  const date = isDay(asked) ? asked : today;
  const difficulty = url.pick("difficulty", GRADE_NAMES, "easy");

  return (
    <main className="page">
      <div>
        <p className="eyebrow">{date === today ? "Today’s puzzles" : "An earlier day"}</p>
        <h1>{formatDay(date)}</h1>
        <p className={`muted ${styles.line}`}>{daily && <TimeLeft endsAt={daily.endsAt} />}</p>
      </div>

      {daily && date === today && <Yesterday daily={daily} />}
      <div className={styles.hub}>
        <div className="stack loose">
          <div className="stack">
            <Choice
              label="Difficulty"
              hideLabel
              options={GRADE_NAMES}
              value={difficulty}
              onChange={(picked) => url.set({ difficulty: picked, page: null })}
            />
            <PlayLink daily={daily} date={date} difficulty={difficulty} isToday={date === today} />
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
              <h2>Your streak</h2>
              <b className={styles.streak}>{daily ? pluralise(daily.streak, "day") : "…"}</b>
            </div>
            <MonthCalendar
              today={today}
              picked={date}
              month={url.get("month") ?? ""}
              onMonth={(month) => url.set({ month })}
              results={daily?.results ?? []}
              onPick={(day) =>
                url.set({ date: day === today ? null : day, page: null, month: null })
              }
            />
            <RecoveryKeyReminder />
          </section>
          <NewClub />
        </div>
      </div>
    </main>
  );
}
