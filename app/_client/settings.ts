import { Observable } from "@/lib/basics/observable";
import { storage } from "@/lib/client/storage";
import type { PlayerId } from "@/lib/room/room";
import { type Symbols, symbolsFor } from "@/lib/sudoku/pictures";
import { CLASSIC, type Rules } from "@/lib/sudoku/rules";
import { useObservable } from "../_ui/hooks";

interface Settings {
  readonly theme: "system" | "light" | "dark" | "contrast";
  readonly highlightHouses: boolean;
  readonly highlightDigit: boolean;
  readonly tidyMarks: boolean;
  readonly autoCandidates: boolean;
  readonly digitFirst: boolean;
  /** Null until it is chosen, or one of those pens is used. */
  readonly expertPens: boolean | null;
  readonly largePrint: boolean;
  /** In place of digits, on a grid that is small enough. */
  readonly pictures: boolean;
  readonly coordinates: boolean;
  readonly showImpossible: boolean;
  readonly showMistakes: boolean;
  readonly showClock: boolean;
  readonly sounds: boolean;
  readonly muted: readonly PlayerId[];
}

const DEFAULTS: Settings = {
  theme: "system",
  highlightHouses: true,
  highlightDigit: true,
  tidyMarks: true,
  autoCandidates: false,
  digitFirst: false,
  expertPens: null,
  largePrint: false,
  pictures: false,
  coordinates: false,
  showImpossible: false,
  showMistakes: false,
  showClock: true,
  sounds: true,
  muted: [],
};

export const storedSettings = (): Settings => ({
  ...DEFAULTS,
  ...(storage.load("settings") as Partial<Settings> | null),
});
const settings = new Observable(typeof window === "undefined" ? DEFAULTS : storedSettings());

function show(current: Settings): void {
  settings.set(current);
  dispatchEvent(new Event("settings"));
}

if (typeof window !== "undefined") storage.subscribe("settings", () => show(storedSettings()));

export const useSettings = (): Settings => useObservable(settings, DEFAULTS);

export const useSymbols = (rules: Rules = CLASSIC): Symbols =>
  symbolsFor(rules.size, useSettings().pictures);

export function changeSettings(change: Partial<Settings>): void {
  // Read storage first, in case another tab has changed it. Without storage, the settings last for this tab.
  const changed = {
    ...settings.get(),
    ...(storage.load("settings") as Partial<Settings> | null),
    ...change,
  };
  storage.save("settings", changed);
  show(changed);
}
