import type { Doubt } from "@/lib/photo/sighting";
import { type Cell, type Digit, EMPTY_GRID, type Grid } from "@/lib/sudoku/grid";

/* Typing a puzzle in, as one would read it out: each digit or blank moves on a cell. */

/** Where the cursor is once the last cell has been typed. */
export const END = 81;

/** A puzzle on its way in. */
export interface Draft {
  readonly grid: Grid;
  readonly cursor: Cell;
  /** Whether typing brought the cursor here, so that Back means the cell before it. */
  readonly hasTyped: boolean;
  /** The entries and marks that came with the grid, as the end of a link. */
  readonly fragment: string;
  /** The straightened photo that it was read from, as a data URL. */
  readonly photo: string;
  readonly doubts: readonly Doubt[];
}

export const draftOf = (grid: Grid): Draft => ({
  grid,
  cursor: 0,
  hasTyped: false,
  fragment: "",
  photo: "",
  doubts: [],
});
export const EMPTY_DRAFT = draftOf(EMPTY_GRID);

/** Marks belong to the grid that they came with, and a cell that has been written in is in no doubt. */
export function withGrid(draft: Draft, grid: Grid): Draft {
  const isSame = (cell: Cell): boolean => grid[cell] === draft.grid[cell];
  return {
    ...draft,
    grid,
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
  if (cursor === END) return draft;
  const written = withGrid(draft, grid.with(cursor, digit));
  if (!draft.doubts.some(({ cell }) => cell === cursor))
    return { ...written, cursor: cursor + 1, hasTyped: true };
  const doubts = draft.doubts.filter(({ cell }) => cell !== cursor);
  return selected({ ...written, doubts }, doubts.at(0)?.cell ?? cursor);
}

export function erased(draft: Draft): Draft {
  const { grid, cursor, hasTyped } = draft;
  const goesBack = hasTyped || cursor === END || grid[cursor] === 0;
  const cell = goesBack ? Math.max(0, cursor - 1) : cursor;
  return { ...withGrid(draft, grid.with(cell, 0)), cursor: cell, hasTyped: goesBack };
}

/** Makes room for a blank that was skipped. Null if that would push a digit off the end. */
export function pushedOn(draft: Draft): Draft | null {
  const { grid, cursor } = draft;
  if (cursor === END || grid[80] !== 0) return null;
  return selected(withGrid(draft, grid.toSpliced(cursor, 0, 0).slice(0, 81)), cursor);
}

/** Takes out a cell that was one too many. */
export function pulledBack(draft: Draft): Draft {
  const cursor = Math.min(80, draft.cursor);
  return selected(withGrid(draft, [...draft.grid.toSpliced(cursor, 1), 0]), cursor);
}

/** Whether more is likely to come: the cursor is short of the end, with nothing beyond it. */
export const isUnfinished = ({ grid, cursor, hasTyped }: Draft): boolean =>
  grid.slice(63).every((digit) => digit === 0)
    ? cursor < END
    : hasTyped && cursor < END && grid.slice(cursor).every((digit) => digit === 0);
