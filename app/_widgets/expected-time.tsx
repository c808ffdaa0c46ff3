import type { ReactNode } from "react";
import { CASUAL_PACE, expectedMs } from "@/lib/room/time/pace";
import { isDifficulty, type Level } from "@/lib/sudoku/difficulty";
import { t } from "@/lib/words/words";
import { useApi } from "../_client/use-api";

function roughly(ms: number): string {
  if (ms < 55_000)
    return t("about {count, plural, one {# second} other {# seconds}}", {
      count: Math.max(10, 10 * Math.round(ms / 10_000)),
    });
  const minutes = ms / 60_000;
  return t("about {count, plural, one {# minute} other {# minutes}}", {
    count: minutes < 20 ? Math.round(minutes) : 5 * Math.round(minutes / 5),
  });
}

/** For a computer, beside its name. */
export const describePace = (pace: number): string =>
  t("{time} on easy", { time: roughly(expectedMs(pace, "easy")) });

/** "about 6 minutes for you", after `before`. Nothing until the player has a pace of their own. */
export function ExpectedTime({ level, before = "" }: { level: Level; before?: string }): ReactNode {
  const mine = useApi("GET /api/me/pace", {}).data;
  // After one slow solve the pace is still a casual player's, which says nothing.
  const isKnown = mine && (mine.solves > 1 || mine.pace < CASUAL_PACE);
  if (!isKnown || !isDifficulty(level)) return null;
  return (
    <span>{before + t("{time} for you", { time: roughly(expectedMs(mine.pace, level)) })}</span>
  );
}
