"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import type { Day } from "@/lib/basics/dates";
import { counted } from "@/lib/basics/prose";
import { formatTime } from "@/lib/basics/time";
import type { Daily } from "@/lib/protocol/http";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { dayName } from "../_site/dates";
import { Choice, DIFFICULTY_NAMES } from "../_ui/fields";
import { useApi } from "../_ui/hooks";
import { Link } from "../_ui/link";
import { Calendar } from "./calendar";
import styles from "./daily.module.css";
import { LeaderboardTable } from "./leaderboard";
import { MyClubs } from "./my-clubs";

interface Picked {
  readonly date: Day;
  readonly difficulty: Difficulty;
}

/** Counts from the server's time by a steady timer, and turns the page over at midnight. */
function TimeLeft({ daily: { now, endsAt, timeZone } }: { daily: Daily }): ReactNode {
  const router = useRouter();
  const [left, setLeft] = useState(endsAt - now);
  useEffect(() => {
    const end = performance.now() + endsAt - now;
    const timer = setInterval(() => {
      setLeft(Math.max(0, end - performance.now()));
      if (performance.now() > end) router.refresh();
    }, 1000);
    return () => clearInterval(timer);
  }, [now, endsAt, router]);
  return (
    <>
      New puzzles in <span role="timer">{formatTime(left)}</span>, at midnight {timeZone}.
    </>
  );
}

export function DailyHub({ today, initial }: { today: Day; initial: Picked }): ReactNode {
  const [{ date, difficulty }, setPicked] = useState(initial);
  const { data: daily } = useApi<Daily>("daily");
  const result = daily?.results.find(
    (each) => each.date === date && each.difficulty === difficulty,
  );
  function pick(picked: Picked): void {
    setPicked(picked);
    history.replaceState(null, "", `/daily?difficulty=${picked.difficulty}&date=${picked.date}`);
  }

  return (
    <main className="page">
      <div>
        <p className="eyebrow">{date === today ? "Today’s puzzles" : "An earlier day"}</p>
        <h1>{dayName(date)}</h1>
        <p className={`muted ${styles.line}`}>{daily && <TimeLeft daily={daily} />}</p>
      </div>
      <div className={styles.hub}>
        <div className="stack loose">
          <div className="stack">
            <Choice
              label="Difficulty"
              hideLabel
              options={DIFFICULTY_NAMES}
              value={difficulty}
              onChange={(picked) => pick({ date, difficulty: picked })}
            />
            <Link
              className={result ? "button" : "button primary"}
              href={`/daily/${difficulty}/${date}`}
            >
              {result
                ? `Solved in ${formatTime(result.timeMs)}: see my board`
                : `Play the ${difficulty} puzzle${date === today ? "" : ", unranked"}`}
            </Link>
          </div>
          <LeaderboardTable key={`${difficulty}/${date}`} date={date} difficulty={difficulty} />
        </div>
        <div className="stack loose">
          <section className="card stack">
            <div className="row apart">
              <h2>Your streak</h2>
              <b className={styles.streak}>{daily ? counted(daily.streak, "day") : "…"}</b>
            </div>
            <Calendar
              today={today}
              picked={date}
              solved={new Set(daily?.results.map((each) => each.date))}
              onPick={(day) => pick({ date: day, difficulty })}
            />
          </section>
          <MyClubs />
        </div>
      </div>
    </main>
  );
}
