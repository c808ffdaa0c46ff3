import { useEffect } from "react";
import { keysUnder, recall } from "@/lib/client/storage";
import type { Board } from "@/lib/room/board";
import { changeSettings, storedSettings } from "../_site/settings";

/** It searches the kept text, since each release keeps games in a shape of its own. A co-op's marks may be a friend's. */
const hasKeptCentreMarks = (): boolean =>
  ["replica", ...keysUnder("game:").filter((key) => !key.includes(":coop/"))].some((key) =>
    /"centre":\[[0,]*[1-9]/.test(JSON.stringify(recall(key))),
  );

/** Turns the expert's pens on for whoever has used them, on this board or in a game that the device keeps, and has not chosen. */
export function useKeptPens({ centre, colour }: Board): void {
  const isUsed = centre.some(Boolean) || colour.some(Boolean);
  useEffect(() => {
    if (storedSettings().expertPens === null && (isUsed || hasKeptCentreMarks()))
      changeSettings({ expertPens: true });
  }, [isUsed]);
}
