import { useEffect } from "react";
import { storage } from "@/lib/client/storage";
import type { Board } from "@/lib/room/board/board";
import { changeSettings, storedSettings } from "../_client/settings";

/** It searches the kept text, since each release keeps games in a shape of its own. A co-op's marks may be a friend's. */
const hasSavedCentreMarks = (): boolean =>
  ["replica", ...storage.keys("game:").filter((key) => !key.includes(":coop/"))].some((key) =>
    /"centre":\[[0,]*[1-9]/.test(JSON.stringify(storage.load(key))),
  );

/** Turns the expert's pens on for whoever has used them, on this board or in a game that the device keeps, and has not chosen. */
export function useAutoExpertPens({ centre, colour }: Board): void {
  const isUsed = centre.some(Boolean) || colour.some(Boolean);
  useEffect(() => {
    if (storedSettings().expertPens === null && (isUsed || hasSavedCentreMarks()))
      changeSettings({ expertPens: true });
  }, [isUsed]);
}
