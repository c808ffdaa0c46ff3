/** What can go wrong in copying a puzzle: a wrong digit, one in the wrong cell, several moved along, or one left out. */
export const SLIP_KINDS = ["mistyped", "misplaced", "shifted", "missing"] as const;
export type SlipKind = (typeof SLIP_KINDS)[number];
