import { candidatesOf } from "../sudoku/candidates";
import { ALL_DIGITS, type DigitSet, only, sizeOf } from "../sudoku/digit-set";
import { type Cell, CELLS, type Digit, type Grid } from "../sudoku/grid";
import { type Board, type Change, changeMarks, type Layers } from "./board";

/* What a player's marks say that a cell can't be. */

/**
 * Gives the test of whether a cell's marks are a list of all its candidates. Two or more centre marks are.
 * Corner marks are mere notes, unless the whole grid is pencilled in.
 */
function listTest(grid: Grid, { corner, centre }: Layers): (cell: Cell) => boolean {
  const empty = CELLS.filter((cell) => grid[cell] === 0);
  const isPencilledIn =
    empty.every((cell) => corner[cell] !== 0) &&
    2 * empty.filter((cell) => sizeOf(corner[cell]) > 1).length > empty.length;
  return (cell) => isPencilledIn || sizeOf(centre[cell]) > 1;
}

/** For each empty cell, the digits that are crossed out, or missing from its list. */
export function ruledOutOn(grid: Grid, layers: Layers): DigitSet[] {
  const { corner, centre, struck } = layers;
  const isListed = listTest(grid, layers);
  return CELLS.map((cell) =>
    grid[cell] === 0
      ? struck[cell] | (isListed(cell) ? ALL_DIGITS & ~corner[cell] & ~centre[cell] : 0)
      : 0,
  );
}

/** A mark that is written is no longer crossed out. */
export const uncrossed = (board: Board, digit: Digit, written: readonly Change[]): Change[] =>
  written.flatMap(({ cell }) =>
    changeMarks(board, "struck", cell, board.struck[cell] & ~only(digit)),
  );

/** Taking a mark off a list crosses out what it now lacks, which is then known even once it no longer looks like a list. */
export function crossedOut(grid: Grid, board: Board, removed: readonly Change[]): Change[] {
  const [isListed, candidates] = [listTest(grid, board), candidatesOf(grid)];
  return removed.flatMap(({ layer, cell, to }) => {
    const left = to | board[layer === "corner" ? "centre" : "corner"][cell];
    // Taking the last mark away is clearing the cell.
    if (left === 0) return changeMarks(board, "struck", cell, 0);
    return isListed(cell)
      ? changeMarks(board, "struck", cell, board.struck[cell] | (candidates[cell] & ~left))
      : [];
  });
}
