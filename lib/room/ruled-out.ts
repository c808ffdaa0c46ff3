import { ALL_DIGITS, type DigitSet, sizeOf } from "../sudoku/digit-set";
import { CELLS, type Grid } from "../sudoku/grid";
import type { Layers } from "./board";

/**
 * For each empty cell, the digits that its marks rule out: those crossed out, and those missing from a list of its
 * candidates. Two or more centre marks are such a list. Corner marks are mere notes, unless the whole grid is pencilled in.
 */
export function ruledOutOn(grid: Grid, { corner, centre, struck }: Layers): DigitSet[] {
  const empty = CELLS.filter((cell) => grid[cell] === 0);
  const isPencilledIn =
    empty.every((cell) => corner[cell] !== 0) &&
    2 * empty.filter((cell) => sizeOf(corner[cell]) > 1).length > empty.length;
  return CELLS.map((cell) => {
    if (grid[cell] !== 0) return 0;
    const isListed = isPencilledIn || sizeOf(centre[cell]) > 1;
    // A mark that has been written since overrules a crossing out.
    return (
      (struck[cell] & ~centre[cell]) | (isListed ? ALL_DIGITS & ~corner[cell] & ~centre[cell] : 0)
    );
  });
}
