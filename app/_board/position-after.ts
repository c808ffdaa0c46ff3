import { candidatesOf } from "@/lib/sudoku/candidates";
import { type DigitSet, only } from "@/lib/sudoku/digit-set";
import type { Explanation } from "@/lib/sudoku/explanation";
import type { Grid } from "@/lib/sudoku/grid";
import type { Rules } from "@/lib/sudoku/rules";

/** The grid after these steps, and every candidate that is left. */
export function positionAfter(
  from: Grid,
  steps: readonly Explanation[],
  ruledOut: readonly DigitSet[] = from.map(() => 0),
  rules?: Rules,
): { grid: Grid; candidates: DigitSet[] } {
  const grid = steps.reduce(
    (before, { place }) => (place ? before.with(place.cell, place.digit) : before),
    from,
  );
  const candidates = candidatesOf(grid, rules).map((digits, cell) => digits & ~ruledOut[cell]);
  for (const { cell, digit } of steps.flatMap(({ eliminate }) => eliminate))
    candidates[cell] &= ~only(digit);
  return { grid, candidates };
}
