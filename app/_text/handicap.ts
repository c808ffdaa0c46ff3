import { t } from "@/lib/words/words";

/** A handicap, as the share of the expected time that it leaves. */
export const describeHandicap = (share: number): string =>
  t("{percent}% of the work", { percent: Math.max(1, Math.round(100 * share)) });
