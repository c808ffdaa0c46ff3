/** A handicap, as the share of the expected time that it leaves. */
export const describeHandicap = (share: number): string =>
  `${Math.max(1, Math.round(100 * share))}% of the work`;
