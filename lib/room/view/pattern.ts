import { type Cell, CELLS, EMPTY_GRID, type Grid } from "../../sudoku/grid";

/** A grid with no digits: 81 characters, of which `.` is empty, `g` given, `x` filled in, and `n` newly filled in. */
export type Pattern = string;

export function patternOf(
  givens: Grid,
  grid: Grid = EMPTY_GRID,
  fresh: readonly Cell[] = [],
): Pattern {
  function markAt(cell: Cell): string {
    if (givens[cell] !== 0) return "g";
    if (grid[cell] === 0) return ".";
    return fresh.includes(cell) ? "n" : "x";
  }
  return CELLS.map(markAt).join("");
}

export const cellsMarked = (pattern: Pattern, marks: string): Cell[] =>
  CELLS.filter((cell) => marks.includes(pattern[cell]));
