import type { Mode } from "@/lib/room/modes";
import { phrase, type Phrase, say } from "@/lib/words/words";

const NAMES: Readonly<Record<Mode, Phrase>> = {
  solo: phrase("Play alone"),
  race: phrase("Race"),
  coop: phrase("Solve together"),
  daily: phrase("a game|Daily"),
  ghost: phrase("Challenge"),
  quick: phrase("Race now"),
};

export const modeName = (mode: Mode): string => say(NAMES[mode]);
