/** 0 to 80, row by row. */
export type Cell = number;
/** 1 to 9; in a grid, 0 is an empty cell. */
export type Digit = number;
/** 81 digits, row by row. */
export type Grid = readonly Digit[];
export interface Candidate {
  readonly cell: Cell;
  readonly digit: Digit;
}

export const CELLS: readonly Cell[] = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS: readonly Digit[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const EMPTY_GRID: Grid = CELLS.map(() => 0);

export const rowOf = (cell: Cell): number => Math.floor(cell / 9);
export const columnOf = (cell: Cell): number => cell % 9;
export const boxOf = (cell: Cell): number => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
export const cellName = (cell: Cell): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

export const countFilled = (grid: Grid): number =>
  grid.reduce((filled, digit) => (digit === 0 ? filled : filled + 1), 0);

/** The form a grid takes on the wire and in the database: 81 characters, `.` for empty. */
export const toLine = (grid: Grid): string => grid.join("").replaceAll("0", ".");

/** Reads a line that is known to be well formed. Text from people goes through `readPuzzles`. */
export const fromLine = (line: string): Grid =>
  CELLS.map((cell) => Math.max(0, line.charCodeAt(cell) - 48));

/** A grid with fewer givens never has a unique solution. */
export const MIN_GIVENS = 17;
