import { type DigitSet, only } from "./digit-set";
import type { Cell, Grid } from "./grid";
import type { Cage } from "./rules";

/* A cage's two rules: no digit repeats in it, and its digits make its sum. */

export const digitsIn = (grid: Grid, cells: readonly Cell[]): DigitSet =>
  cells.reduce((digits, cell) => digits | only(grid[cell]), 0);

export const totalIn = (grid: Grid, cells: readonly Cell[]): number =>
  cells.reduce((total, cell) => total + grid[cell], 0);

/** The digits that repeat; or all of them, if they pass the sum or fill the cage and miss it. */
export function conflictsInCage(grid: Grid, { cells, sum }: Cage): Cell[] {
  const filled = cells.filter((cell) => grid[cell] !== 0);
  const total = totalIn(grid, filled);
  if (sum > 0 && (total > sum || (filled.length === cells.length && total < sum))) return filled;
  return filled.filter((cell) =>
    filled.some((other) => other !== cell && grid[other] === grid[cell]),
  );
}
