import { type ReactNode, useEffect, useState } from "react";
import { counted } from "@/lib/basics/prose";
import { staleness } from "@/lib/client/api";
import { api } from "@/lib/client/identity";
import { CASUAL_PACE, expectedMs } from "@/lib/room/pace";
import type { Level } from "@/lib/sudoku/difficulty";
import { useIsHidden, useObservable } from "../_ui/hooks";

const RETRY_MS = 5000;

function roughly(ms: number): string {
  if (ms < 55_000) return `about ${Math.max(10, 10 * Math.round(ms / 10_000))} seconds`;
  const minutes = ms / 60_000;
  return `about ${counted(minutes < 20 ? Math.round(minutes) : 5 * Math.round(minutes / 5), "minute")}`;
}

/** For a computer, beside its name. */
export const strengthInWords = (pace: number): string =>
  `${roughly(expectedMs(pace, "easy"))} on easy`;

/** "about 6 minutes for you", after `before`. Nothing until the player has a pace of their own. */
export function ExpectedTime({ level, before = "" }: { level: Level; before?: string }): ReactNode {
  const [pace, setPace] = useState<number | null>(null);
  const isHidden = useIsHidden();
  const changes = useObservable(staleness, 0);
  // Not by `useApi`, whose cache is more script than a game's page can spare.
  useEffect(() => {
    if (isHidden) return;
    const retrying = setInterval(ask, RETRY_MS);
    function ask(): void {
      api("GET /api/me/pace", {}).then(
        (mine) => {
          clearInterval(retrying);
          // One slow solve is not believed yet, and the pace is then still a casual player's.
          setPace(mine.solves > 1 || mine.pace < CASUAL_PACE ? mine.pace : null);
        },
        // A guess that is missing needs no comment.
        () => undefined,
      );
    }
    ask();
    return () => clearInterval(retrying);
  }, [isHidden, changes]);
  if (pace === null || level === "beyond") return null;
  return <span>{`${before}${roughly(expectedMs(pace, level))} for you`}</span>;
}
