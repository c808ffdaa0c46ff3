import { useEffect } from "react";
import { storage } from "@/lib/client/storage";
import type { Board } from "@/lib/room/board/board";
import { changeSettings, storedSettings } from "../_client/settings";

/**
 * Searches the JSON text, since each release saves games in its own shape. Co-op games are skipped, since
 * their marks may be a friend's.
 */
const hasSavedCentreMarks = (): boolean =>
  ["replica", ...storage.keys("game:").filter((key) => !key.includes(":coop/"))].some((key) =>
    /"centre":\[[0,]*[1-9]/.test(JSON.stringify(storage.load(key))),
  );

/** Turns the expert's pens on for a player who has used them, here or in a saved game, and has not chosen a setting. */
export function useAutoExpertPens({ centre, colour }: Board): void {
  const isUsed = centre.some(Boolean) || colour.some(Boolean);
  useEffect(() => {
    if (storedSettings().expertPens === null && (isUsed || hasSavedCentreMarks()))
      changeSettings({ expertPens: true });
  }, [isUsed]);
}
