import { type Board, gridOf } from "@/lib/room/board";
import type { MoveCommand } from "@/lib/room/commands";
import { candidatesOf, conflictsOf } from "@/lib/sudoku/candidates";
import { type DigitSet, has } from "@/lib/sudoku/digit-set";
import type { Cell, Digit, Grid } from "@/lib/sudoku/grid";
import type { Pen } from "../_board/keys";
import type { Content } from "../_board/square";

/* Between a board and the screen: what its cells show, and which commands a gesture makes. */

export interface Sheet {
  readonly givens: Grid;
  readonly board: Board;
  readonly autoCandidates: boolean;
  readonly tidyMarks: boolean;
}

/** Automatic candidates stand in for corner marks. Those that a player crosses out stay out. */
function cornersOf({ givens, board, autoCandidates }: Sheet): readonly DigitSet[] {
  if (!autoCandidates) return board.corner;
  return candidatesOf(gridOf(givens, board)).map(
    (candidates, cell) => (candidates & ~board.struck[cell]) | (board.corner[cell] & ~candidates),
  );
}

export function cellsOf(sheet: Sheet): Content[] {
  const grid = gridOf(sheet.givens, sheet.board);
  const conflicts = conflictsOf(grid);
  const corners = cornersOf(sheet);
  return grid.map((digit, cell) => ({
    digit,
    given: sheet.givens[cell] !== 0,
    conflict: conflicts.includes(cell),
    corner: corners[cell],
    centre: sheet.board.centre[cell],
  }));
}

/**
 * A digit goes in, or out if it is there already; across several cells it can only be a mark. What is
 * there already is read from the `noticed` board, so that two who make one move don't undo each other.
 */
export function written(
  sheet: Sheet,
  noticed: Board,
  selection: readonly Cell[],
  pen: Pen,
  digit: Digit,
): MoveCommand | null {
  const { givens, board, autoCandidates, tidyMarks } = sheet;
  const open = selection.filter((cell) => givens[cell] === 0);
  if (pen === "digit" && selection.length === 1) {
    const over = board.entry[selection[0]];
    return open.length === 0
      ? null
      : {
          type: "set",
          cell: selection[0],
          digit: noticed.entry[selection[0]] === digit ? 0 : digit,
          tidy: tidyMarks,
          over,
        };
  }
  const empty = open.filter((cell) => board.entry[cell] === 0);
  if (empty.length === 0) return null;
  const layer = pen === "corner" ? "corner" : "centre";
  const allShow = (marks: readonly DigitSet[], cells: readonly Cell[]): boolean =>
    cells.every((cell) => has(marks[cell], digit));
  const candidates = candidatesOf(gridOf(givens, board));
  const automatic =
    layer === "corner" && autoCandidates
      ? empty.filter((cell) => has(candidates[cell], digit))
      : [];
  if (automatic.length > 0)
    return {
      type: "mark",
      cells: automatic,
      layer: "struck",
      digit,
      on: !allShow(noticed.struck, automatic),
    };
  return { type: "mark", cells: empty, layer, digit, on: !allShow(noticed[layer], empty) };
}

export function erased({ givens, board }: Sheet, selection: readonly Cell[]): MoveCommand | null {
  const cells = selection.filter((cell) => givens[cell] === 0);
  return cells.length === 0
    ? null
    : { type: "erase", cells, over: cells.map((cell) => board.entry[cell]) };
}
