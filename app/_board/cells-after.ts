import { candidatesOf } from "@/lib/sudoku/candidates";
import { type DigitSet, only } from "@/lib/sudoku/digit-set";
import type { Explanation } from "@/lib/sudoku/explanation";
import { EMPTY_GRID, type Grid } from "@/lib/sudoku/grid";
import type { CellContent } from "./square";

/** The cells after these steps, with every candidate that is left as a corner mark. */
export function cellsAfter(
  givens: Grid,
  from: Grid,
  steps: readonly Explanation[],
  ruledOut: readonly DigitSet[] = EMPTY_GRID,
): CellContent[] {
  const grid = steps.reduce(
    (before, { place }) => (place ? before.with(place.cell, place.digit) : before),
    from,
  );
  const candidates = candidatesOf(grid);
  for (const { cell, digit } of steps.flatMap(({ eliminate }) => eliminate))
    candidates[cell] &= ~only(digit);
  return grid.map((digit, cell) => ({
    digit,
    given: givens[cell] !== 0,
    corner: candidates[cell] & ~ruledOut[cell],
  }));
}
