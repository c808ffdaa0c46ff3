import type { UncertainCell } from "@/lib/photo/photo-reading";
import { type Cell, cellsWhere, type Digit, type Grid } from "@/lib/sudoku/grid";
import type { Credit } from "@/lib/sudoku/puzzle-text";
import type { Rules } from "@/lib/sudoku/rules";
import { shapeFor, shapeOf } from "@/lib/sudoku/shape";

/* Typing a puzzle in, as one would read it out: each digit or blank moves on a cell. */

/** The state of a puzzle that is being entered. */
export interface PuzzleForm {
  readonly grid: Grid;
  /** Only for a variant. */
  readonly rules?: Rules;
  readonly credit?: Credit;
  readonly cursor: Cell;
  /** Whether typing brought the cursor here, so that Back means the cell before it. */
  readonly hasTyped: boolean;
  /** Whether all of it is here: it came whole, or has been typed to the end. */
  readonly isWhole: boolean;
  /** What was typed past the last cell, which comes back when a cell too many is removed. */
  readonly overflow: readonly Digit[];
  /** The entries and marks that came with the grid, as the end of a link. */
  readonly fragment: string;
  /** The straightened photo that it was read from, as a data URL. */
  readonly photo: string;
  readonly doubts: readonly UncertainCell[];
  /** The digits that the last fix moved. */
  readonly moved?: readonly Cell[];
  /** The file or paste that it was picked from, and which of its puzzles it is. */
  readonly source?: { readonly id: string; readonly picked: number };
}

export const formOf = (grid: Grid): PuzzleForm => ({
  grid,
  cursor: 0,
  hasTyped: false,
  isWhole: grid.some(Boolean),
  overflow: [],
  fragment: "",
  photo: "",
  doubts: [],
});
export const EMPTY_FORM = formOf(shapeFor().emptyGrid);

/** Whether the last cell has been typed. */
export const isAtEnd = ({ grid, cursor }: PuzzleForm): boolean => cursor === grid.length;

/** The cell that shows the cursor: the last one, once the cursor has gone past it. */
export const cursorCell = ({ grid, cursor }: PuzzleForm): Cell => Math.min(grid.length - 1, cursor);

/** Changing the grid drops its imported marks, and any doubt about the changed cells. */
function withGrid(form: PuzzleForm, grid: Grid): PuzzleForm {
  const isSame = (cell: Cell): boolean => grid[cell] === form.grid[cell];
  return {
    ...form,
    grid,
    moved: undefined,
    fragment: grid.every((_, cell) => isSame(cell)) ? form.fragment : "",
    doubts: form.doubts.filter(({ cell }) => isSame(cell)),
  };
}

export const selectCell = (form: PuzzleForm, cursor: Cell): PuzzleForm => ({
  ...form,
  cursor,
  hasTyped: false,
});

/** Settling a photo's doubtful cell leads on to the next. */
export function typeDigit(form: PuzzleForm, digit: Digit): PuzzleForm {
  const { grid, cursor } = form;
  if (digit > shapeOf(grid).size) return form;
  const isLast = cursor === grid.length - 1;
  if (isAtEnd(form)) return { ...form, overflow: [...form.overflow, digit].slice(0, 9) };
  const written = withGrid(form, grid.with(cursor, digit));
  if (!form.doubts.some(({ cell }) => cell === cursor))
    return {
      ...written,
      cursor: cursor + 1,
      hasTyped: true,
      isWhole: form.isWhole || isLast,
      overflow: isLast ? [] : form.overflow,
    };
  const doubts = form.doubts.filter(({ cell }) => cell !== cursor);
  return selectCell({ ...written, doubts }, doubts.at(0)?.cell ?? cursor);
}

export function eraseCell(form: PuzzleForm): PuzzleForm {
  const { grid, cursor, hasTyped } = form;
  if (isAtEnd(form) && form.overflow.length > 0)
    return { ...form, overflow: form.overflow.slice(0, -1) };
  const goesBack = hasTyped || isAtEnd(form) || grid[cursor] === 0;
  const cell = goesBack ? Math.max(0, cursor - 1) : cursor;
  return { ...withGrid(form, grid.with(cell, 0)), cursor: cell, hasTyped: goesBack };
}

/** Makes room for a blank that was skipped. Null if that would push a digit off the end. */
export function insertCell(form: PuzzleForm): PuzzleForm | null {
  const { grid, cursor } = form;
  if (isAtEnd(form) || grid.at(-1) !== 0) return null;
  return selectCell(withGrid(form, grid.toSpliced(cursor, 0, 0).slice(0, -1)), cursor);
}

/** Takes out a cell that was one too many. */
export function removeCell(form: PuzzleForm): PuzzleForm {
  const cursor = cursorCell(form);
  const grid = [...form.grid.toSpliced(cursor, 1), form.overflow.at(0) ?? 0];
  return selectCell({ ...withGrid(form, grid), overflow: form.overflow.slice(1) }, cursor);
}

/** Takes a grid whose digits have been moved into place. Anything that had overflowed is in it. */
export function applyFix(form: PuzzleForm, grid: Grid): PuzzleForm {
  const moved = cellsWhere(grid, (digit, cell) => digit !== 0 && digit !== form.grid[cell]);
  return { ...withGrid(form, grid), overflow: [], moved };
}

/** Whether more is likely to come: the last row is empty, or is being typed. */
export function isUnfinished({ grid, cursor, hasTyped, isWhole, rules }: PuzzleForm): boolean {
  const isEmptyFrom = (cell: Cell): boolean => !grid.slice(cell).some(Boolean);
  return (
    !isWhole && !rules && (isEmptyFrom(-shapeOf(grid).size) || (hasTyped && isEmptyFrom(cursor)))
  );
}
