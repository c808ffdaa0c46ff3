import type { Digit } from "./grid";

/** Nine bits: the lowest stands for 1. */
export type DigitSet = number;

export const ALL_DIGITS: DigitSet = 0b111111111;
export const only = (digit: Digit): DigitSet => (1 << digit) >> 1;
export const has = (set: DigitSet, digit: Digit): boolean => (set & only(digit)) !== 0;

const MEMBERS: readonly (readonly Digit[])[] = Array.from({ length: ALL_DIGITS + 1 }, (_, set) =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => has(set, digit)),
);
const SIZES = Uint8Array.from(MEMBERS, ({ length }) => length);

export const digitsOf = (set: DigitSet): readonly Digit[] => MEMBERS[set];
export const sizeOf = (set: DigitSet): number => SIZES[set];
