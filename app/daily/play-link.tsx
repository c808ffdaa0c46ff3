import type { ReactNode } from "react";
import { formatTime } from "@/lib/basics/time";
import type { Daily } from "@/lib/protocol/http";
import { type DailyKey, FEATURED_DIFFICULTY } from "@/lib/room/daily";
import { t } from "@/lib/words/words";
import { Link } from "../_shell/link";
import { levelInSentence } from "../_ui/levels";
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
    const time = formatTime(result?.timeMs ?? 0);
    if (result && attempt)
      return mayBeRanked
        ? t("Your first attempt is still running: finish it to be ranked")
        : t("Solved in {time}, unranked", { time });
    if (result)
      return result.status === "ranked"
        ? t("Solved in {time}: see my board", { time })
        : t("Solved in {time}, unranked: see my board", { time });
    if (attempt?.gaveUp) return t("You gave up: practise it, unranked");
    if (attempt)
      return mayBeRanked
        ? t("Your clock is running: carry on")
        : t("Your clock is running: carry on, unranked");
    if (isToday && difficulty === FEATURED_DIFFICULTY)
      return mayBeRanked ? t("Play today’s puzzle") : t("Play today’s puzzle, unranked");
    const level = levelInSentence(difficulty);
    return mayBeRanked
      ? t("Play the {level} puzzle", { level })
      : t("Play the {level} puzzle, unranked", { level });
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
