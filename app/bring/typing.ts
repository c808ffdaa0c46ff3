import type { Doubt } from "@/lib/photo/sighting";
import { type Cell, CELLS, type Digit, EMPTY_GRID, type Grid } from "@/lib/sudoku/grid";

/* Typing a puzzle in, as one would read it out: each digit or blank moves on a cell. */

/** Where the cursor is once the last cell has been typed. */
export const END = 81;

/** A puzzle on its way in. */
export interface Draft {
  readonly grid: Grid;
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
  readonly doubts: readonly Doubt[];
  /** The digits that the last change, a mend, has moved. */
  readonly moved?: readonly Cell[];
  /** The file or paste that it was picked from, and which of its puzzles it is. */
  readonly source?: { readonly id: string; readonly picked: number };
}

export const draftOf = (grid: Grid): Draft => ({
  grid,
  cursor: 0,
  hasTyped: false,
  isWhole: grid.some(Boolean),
  overflow: [],
  fragment: "",
  photo: "",
  doubts: [],
});
export const EMPTY_DRAFT = draftOf(EMPTY_GRID);

/** The cell that shows the cursor: the last one, once the cursor has gone past it. */
export const cursorCell = ({ cursor }: Draft): Cell => Math.min(END - 1, cursor);

/** Marks belong to the grid that they came with, and a cell that has been written in is in no doubt. */
function withGrid(draft: Draft, grid: Grid): Draft {
  const isSame = (cell: Cell): boolean => grid[cell] === draft.grid[cell];
  return {
    ...draft,
    grid,
    moved: undefined,
    fragment: grid.every((_, cell) => isSame(cell)) ? draft.fragment : "",
    doubts: draft.doubts.filter(({ cell }) => isSame(cell)),
  };
}

export const selected = (draft: Draft, cursor: Cell): Draft => ({
  ...draft,
  cursor,
  hasTyped: false,
});

/** Settling a photo's doubtful cell leads on to the next. */
export function typed(draft: Draft, digit: Digit): Draft {
  const { grid, cursor } = draft;
  if (cursor === END) return { ...draft, overflow: [...draft.overflow, digit].slice(0, 9) };
  const written = withGrid(draft, grid.with(cursor, digit));
  if (!draft.doubts.some(({ cell }) => cell === cursor))
    return {
      ...written,
      cursor: cursor + 1,
      hasTyped: true,
      isWhole: draft.isWhole || cursor === 80,
      overflow: cursor === 80 ? [] : draft.overflow,
    };
  const doubts = draft.doubts.filter(({ cell }) => cell !== cursor);
  return selected({ ...written, doubts }, doubts.at(0)?.cell ?? cursor);
}

export function erased(draft: Draft): Draft {
  const { grid, cursor, hasTyped } = draft;
  if (cursor === END && draft.overflow.length > 0)
    return { ...draft, overflow: draft.overflow.slice(0, -1) };
  const goesBack = hasTyped || cursor === END || grid[cursor] === 0;
  const cell = goesBack ? Math.max(0, cursor - 1) : cursor;
  return { ...withGrid(draft, grid.with(cell, 0)), cursor: cell, hasTyped: goesBack };
}

/** Makes room for a blank that was skipped. Null if that would push a digit off the end. */
export function withCellInserted(draft: Draft): Draft | null {
  const { grid, cursor } = draft;
  if (cursor === END || grid[80] !== 0) return null;
  return selected(withGrid(draft, grid.toSpliced(cursor, 0, 0).slice(0, 81)), cursor);
}

/** Takes out a cell that was one too many. */
export function withCellRemoved(draft: Draft): Draft {
  const cursor = cursorCell(draft);
  const grid = [...draft.grid.toSpliced(cursor, 1), draft.overflow.at(0) ?? 0];
  return selected({ ...withGrid(draft, grid), overflow: draft.overflow.slice(1) }, cursor);
}

/** Takes a grid whose digits have been moved into place. Anything that had overflowed is in it. */
export function mendedTo(draft: Draft, grid: Grid): Draft {
  const moved = CELLS.filter((cell) => grid[cell] !== 0 && grid[cell] !== draft.grid[cell]);
  return { ...withGrid(draft, grid), overflow: [], moved };
}

/** Whether more is likely to come: the last row is empty, or is being typed. */
export function isUnfinished({ grid, cursor, hasTyped, isWhole }: Draft): boolean {
  const isEmptyFrom = (cell: Cell): boolean => !grid.slice(cell).some(Boolean);
  return !isWhole && (isEmptyFrom(72) || (hasTyped && isEmptyFrom(cursor)));
}
