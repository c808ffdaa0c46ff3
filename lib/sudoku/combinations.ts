import { digitsIn } from "./cages";
import { ALL_DIGITS, type DigitSet, digitsOf, sizeOf } from "./digit-set";
import type { Grid } from "./grid";
import type { Cage } from "./rules";

/** For each set of digits, what they add up to. */
export const TOTALS = Uint8Array.from({ length: ALL_DIGITS + 1 }, (_, set) =>
  digitsOf(set).reduce((total, digit) => total + digit, 0),
);

const asNumber = (set: DigitSet): number => Number(digitsOf(set).join(""));

const SETS = Array.from(TOTALS.keys()).sort((a, b) => asNumber(a) - asNumber(b));
const COMBINATIONS = Array.from({ length: 10 }, () =>
  Array.from({ length: 46 }, (): DigitSet[] => []),
);
for (const set of SETS) COMBINATIONS[sizeOf(set)][TOTALS[set]].push(set);

/** Every way to make a sum of so many different digits. */
export const combinationsOf = (count: number, sum: number): readonly DigitSet[] =>
  sum >= 0 && sum <= 45 ? COMBINATIONS[count][sum] : [];

/** The ways to make a cage's sum that have the digits already in it. */
export function combinationsIn(grid: Grid, { cells, sum }: Cage, allDigits: DigitSet): DigitSet[] {
  const held = digitsIn(grid, cells);
  return combinationsOf(cells.length, sum).filter(
    (set) => (set & held) === held && set <= allDigits,
  );
}
