import type { Mode } from "@/lib/room/modes";

export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  solo: "Solo",
  race: "Race",
  coop: "Co-op",
  daily: "Daily",
  ghost: "Ghost race",
  quick: "Quick race",
};
