import { type Cell, cellsWhere, type Grid } from "../../sudoku/grid";

/** A grid with no digits: a character for each cell, of which `.` is empty, `g` given, `x` filled in, and `n` newly filled in. */
export type Pattern = string;

export function patternOf(givens: Grid, grid: Grid = givens, fresh: readonly Cell[] = []): Pattern {
  function markAt(cell: Cell): string {
    if (givens[cell] !== 0) return "g";
    if (grid[cell] === 0) return ".";
    return fresh.includes(cell) ? "n" : "x";
  }
  return givens.map((_, cell) => markAt(cell)).join("");
}

export const cellsMarked = (pattern: Pattern, marks: string): Cell[] =>
  cellsWhere(pattern.split(""), (mark) => marks.includes(mark));
