import { type Board, gridOf, LAYERS } from "@/lib/room/board/board";
import { tintOf, TINTS, withTint } from "@/lib/room/board/tints";
import type { CellValue, MoveCommand } from "@/lib/room/commands";
import { candidatesOf, conflictsOf } from "@/lib/sudoku/candidates";
import { type DigitSet, has, only } from "@/lib/sudoku/digit-set";
import { type Candidate, type Cell, cellsWhere, type Digit, type Grid } from "@/lib/sudoku/grid";
import type { Rules } from "@/lib/sudoku/rules";
import type { Pen } from "../_board/keys";
import type { CellContent } from "../_board/square";

/* Between a board and the screen: what its cells show, and which commands a gesture makes. */

/** A board and its givens, with the settings that change what is shown and written on it. */
export interface EditableBoard {
  readonly givens: Grid;
  readonly rules: Rules;
  readonly board: Board;
  readonly autoCandidates: boolean;
  readonly tidyMarks: boolean;
  readonly showImpossible: boolean;
  readonly expertPens: boolean | null;
}

/** Automatic candidates stand in for corner marks. Those that a player crosses out stay out. */
function cornersOf({ givens, rules, board, autoCandidates }: EditableBoard): readonly DigitSet[] {
  if (!autoCandidates) return board.corner;
  return candidatesOf(gridOf(givens, board), rules).map(
    (candidates, cell) => (candidates & ~board.struck[cell]) | (board.corner[cell] & ~candidates),
  );
}

export function cellsOf(sheet: EditableBoard): CellContent[] {
  const grid = gridOf(sheet.givens, sheet.board);
  const conflicts = conflictsOf(grid, sheet.rules);
  const corners = cornersOf(sheet);
  const { centre, colour, tint } = sheet.board;
  const possible = sheet.showImpossible ? candidatesOf(grid, sheet.rules) : null;
  return grid.map((digit, cell) => ({
    digit,
    given: sheet.givens[cell] !== 0,
    conflict: conflicts.includes(cell),
    corner: corners[cell],
    centre: centre[cell],
    impossible: possible && digit === 0 ? (corners[cell] | centre[cell]) & ~possible[cell] : 0,
    colours: colour[cell],
    tints: tint[cell],
  }));
}

/** Without the expert's pens there is one kind of mark. */
const layerFor = ({ expertPens }: EditableBoard, pen: Pen): "corner" | "centre" =>
  pen === "centre" || (pen !== "corner" && expertPens) ? "centre" : "corner";

const writeCommand = (values: readonly CellValue[]): MoveCommand | null =>
  values.length > 0 ? { type: "write", values } : null;

/** Takes a digit's mark on to its next colour, or to none. A cell without that mark gets one. */
function tintCommand(
  sheet: EditableBoard,
  cells: readonly Cell[],
  digit: Digit,
): MoveCommand | null {
  const { centre, tint } = sheet.board;
  const corners = cornersOf(sheet);
  const marked = cells.filter((cell) => has(corners[cell] | centre[cell], digit));
  const chosen = marked.length > 0 ? marked : cells;
  const next = (tintOf(tint[chosen[0]], digit) + 1) % (TINTS + 1);
  return writeCommand(
    chosen.flatMap((cell): CellValue[] => [
      ["tint", cell, withTint(tint[cell], digit, marked.length > 0 ? next : 1)],
      ...(marked.length > 0 ? [] : [["centre", cell, centre[cell] | only(digit)] as const]),
    ]),
  );
}

/**
 * A digit goes in, or out if it is there already; across several cells it can only be a mark. What is
 * there already is read from the `noticed` board, so that two who make one move don't undo each other.
 */
export function digitCommand(
  sheet: EditableBoard,
  noticed: Board,
  selection: readonly Cell[],
  pen: Pen,
  digit: Digit,
): MoveCommand | null {
  const { givens, board, autoCandidates, tidyMarks } = sheet;
  if (pen === "colour")
    return {
      type: "mark",
      cells: selection,
      layer: pen,
      digit,
      on: !selection.every((cell) => has(noticed.colour[cell], digit)),
    };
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
  if (pen === "tint") return tintCommand(sheet, empty, digit);
  const layer = layerFor(sheet, pen);
  const allShow = (marks: readonly DigitSet[], cells: readonly Cell[]): boolean =>
    cells.every((cell) => has(marks[cell], digit));
  const candidates = candidatesOf(gridOf(givens, board), sheet.rules);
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

/** Entries go first, then marks, then colours. The colour pen takes colours first. */
export function eraseCommand(
  { givens, board }: EditableBoard,
  selection: readonly Cell[],
  pen: Pen,
): MoveCommand | null {
  const cells = selection.filter((cell) => givens[cell] === 0);
  const isWritten = cells.some((cell) =>
    LAYERS.some((layer) => layer !== "colour" && board[layer][cell] !== 0),
  );
  const coloured = selection.filter((cell) => board.colour[cell] !== 0);
  if (coloured.length > 0 && (pen === "colour" || !isWritten))
    return writeCommand(coloured.map((cell) => ["colour", cell, 0]));
  return cells.length === 0
    ? null
    : { type: "erase", cells, over: cells.map((cell) => board.entry[cell]) };
}

/** Marks every candidate of every empty cell, but for those that the player has crossed out. */
export function fillCandidatesCommand(sheet: EditableBoard, pen: Pen): MoveCommand | null {
  const { givens, board } = sheet;
  const grid = gridOf(givens, board);
  const layer = layerFor(sheet, pen);
  const candidates = candidatesOf(grid, sheet.rules);
  const marksOf = (cell: Cell): DigitSet => candidates[cell] & ~board.struck[cell];
  return writeCommand(
    cellsWhere(grid, (digit, cell) => digit === 0 && marksOf(cell) !== board[layer][cell]).map(
      (cell) => [layer, cell, marksOf(cell)],
    ),
  );
}

/** Takes candidates out of the marks, and crosses them out so that later hints know. */
export function eliminateCommand(
  board: Board,
  candidates: readonly Candidate[],
): MoveCommand | null {
  return writeCommand(
    [...new Set(candidates.map(({ cell }) => cell))].flatMap((cell): CellValue[] => {
      const gone = candidates.reduce(
        (set, each) => (each.cell === cell ? set | only(each.digit) : set),
        0,
      );
      return [
        ["struck", cell, board.struck[cell] | gone],
        ["corner", cell, board.corner[cell] & ~gone],
        ["centre", cell, board.centre[cell] & ~gone],
      ];
    }),
  );
}

/** The cells that have the same digit as this one; or else the same colours, or all of its marks. */
export function similarCells(sheet: EditableBoard, cell: Cell): Cell[] {
  const cells = cellsOf(sheet);
  const marksOf = ({ digit, corner = 0, centre = 0 }: CellContent): DigitSet =>
    digit === 0 ? corner | centre : 0;
  const { digit, colours = 0 } = cells[cell];
  const marks = marksOf(cells[cell]);
  function isAlike(other: CellContent): boolean {
    if (digit !== 0) return other.digit === digit;
    if (colours !== 0) return ((other.colours ?? 0) & colours) === colours;
    return marks !== 0 && (marksOf(other) & marks) === marks;
  }
  return [...cellsWhere(cells, (content, other) => other !== cell && isAlike(content)), cell];
}
