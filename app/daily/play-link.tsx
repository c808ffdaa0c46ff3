import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import type { Daily } from "@/lib/protocol/http";
import { type DailyKey, FEATURED_DIFFICULTY } from "@/lib/room/daily";
import { Link } from "../_shell/link";
import styles from "./daily.module.css";

interface Props extends DailyKey {
  /** My progress on that day, once it has loaded. */
  readonly daily: Daily | undefined;
  readonly isToday: boolean;
}

/** The link to a day's puzzle. Its text depends on the player's progress. */
export function PlayLink({ daily, date, difficulty, isToday }: Props): ReactNode {
  const isThis = (each: DailyKey): boolean => each.date === date && each.difficulty === difficulty;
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
    if (isToday && difficulty === FEATURED_DIFFICULTY) return `Play today’s puzzle${unranked}`;
    return `Play the ${difficulty} puzzle${unranked}`;
  }
  return (
    <Link
      className={result || attempt?.gaveUp ? "button" : `button primary ${styles.play}`}
      href={`/daily/${difficulty}/${date}`}
    >
      {words()}
    </Link>
  );
}
