import type { Mode } from "@/lib/room/modes";

export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  solo: "Play alone",
  race: "Race",
  coop: "Solve together",
  daily: "Daily",
  ghost: "Challenge",
  quick: "Race now",
};
