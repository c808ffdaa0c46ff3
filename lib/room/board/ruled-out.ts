import { candidatesOf } from "../../sudoku/candidates";
import { type DigitSet, only, sizeOf } from "../../sudoku/digit-set";
import type { Digit, Grid } from "../../sudoku/grid";
import type { Rules } from "../../sudoku/rules";
import { shapeOf } from "../../sudoku/shape";
import { type Board, type Change, changeMarks, type Layers } from "./board";

/* The digits that a cell's own marks rule out. */

/**
 * For each empty cell, the digits that were crossed out or taken off. Two or more centre marks are a list, and so rule
 * out whatever the cell doesn't show. Automatic candidates show all that is not crossed out.
 */
export function ruledOutOn(
  grid: Grid,
  { corner, centre, struck }: Layers,
  autoCandidates = false,
): DigitSet[] {
  const { cells, allDigits } = shapeOf(grid);
  return cells.map((cell) => {
    const isList = !autoCandidates && sizeOf(centre[cell]) > 1;
    const unlisted = isList ? allDigits & ~corner[cell] & ~centre[cell] : 0;
    return grid[cell] === 0 ? struck[cell] | unlisted : 0;
  });
}

/** A mark that is written is no longer crossed out. */
export const uncrossChanges = (board: Board, digit: Digit, written: readonly Change[]): Change[] =>
  written.flatMap(({ cell }) =>
    changeMarks(board, "struck", cell, board.struck[cell] & ~only(digit)),
  );

/**
 * Removing a mark crosses that candidate out. Digits missing from a list of centre marks are crossed out
 * too, since the list may now be too short to count as one.
 */
export function crossOutChanges(
  grid: Grid,
  board: Board,
  removed: readonly Change[],
  rules?: Rules,
): Change[] {
  const [before, candidates] = [ruledOutOn(grid, board), candidatesOf(grid, rules)];
  return removed.flatMap(({ layer, cell, from, to }) => {
    const left = to | board[layer === "corner" ? "centre" : "corner"][cell];
    // Taking the last mark away is clearing the cell.
    if (left === 0) return changeMarks(board, "struck", cell, 0);
    const gone = (from | before[cell]) & ~left & candidates[cell];
    return changeMarks(board, "struck", cell, board.struck[cell] | gone);
  });
}
