/** Kinds of typo: a wrong digit, a digit in the wrong cell, several shifted along, or one left out. */
export const TYPO_KINDS = ["mistyped", "misplaced", "shifted", "missing"] as const;
export type TypoKind = (typeof TYPO_KINDS)[number];
