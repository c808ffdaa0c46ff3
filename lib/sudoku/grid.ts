/** From 0, row by row. */
export type Cell = number;
/** From 1; in a grid, 0 is an empty cell. */
export type Digit = number;
/** A digit for each cell, row by row. */
export type Grid = readonly Digit[];
export interface Candidate {
  readonly cell: Cell;
  readonly digit: Digit;
}

export const countFilled = (grid: Grid): number =>
  grid.reduce((filled, digit) => (digit === 0 ? filled : filled + 1), 0);

export const countEmpty = (grid: Grid): number => grid.length - countFilled(grid);

/** The cells whose values pass a test. */
export const cellsWhere = <Value>(
  values: readonly Value[],
  passes: (value: Value, cell: Cell) => boolean,
): Cell[] => values.map((_, cell) => cell).filter((cell) => passes(values[cell], cell));

/** The form a grid takes on the wire and in the database: a character for each cell, `.` for empty. */
export const toLine = (grid: Grid): string => grid.join("").replaceAll("0", ".");

/** Reads a line that is known to be well formed. Text from people goes through `readPuzzles`. */
export const fromLine = (line: string): Grid =>
  line.split("").map((character) => Math.max(0, character.charCodeAt(0) - 48));
