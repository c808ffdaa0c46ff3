import { candidatesOf, conflictsOf } from "../sudoku/candidates";
import { digitsOf } from "../sudoku/digit-set";
import { type Cell, cellsWhere, type Grid } from "../sudoku/grid";
import { shapeOf } from "../sudoku/shape";
import { solutionsOf } from "./any-search";

interface Diagnosis {
  readonly status: "unique" | "conflict" | "none" | "many";
  /**
   * With a conflict, the givens that repeat. With no solution, those whose removal would allow
   * one. With many, the cells in which the solutions differ.
   */
  readonly cells: readonly Cell[];
  /** The one solution of the grid, or of the grid without one of `cells`. */
  readonly implied: readonly Grid[];
}

/** Finds the cells that probably hold a typo, in a grid with no unique solution. */
export function diagnose(grid: Grid): Diagnosis {
  const conflicts = conflictsOf(grid);
  if (conflicts.length > 0) return { status: "conflict", cells: conflicts, implied: [] };
  const { count, solution } = solutionsOf(grid, 2);
  if (!solution) {
    const mends = cellsWhere(grid, Boolean)
      .map((cell) => ({ cell, ...solutionsOf(grid.with(cell, 0), 2) }))
      .filter((mend) => mend.count > 0);
    const implied = mends.flatMap((mend) =>
      mend.count === 1 && mend.solution ? [mend.solution] : [],
    );
    return { status: "none", cells: mends.map(({ cell }) => cell), implied };
  }
  if (count === 1) return { status: "unique", cells: [], implied: [solution] };
  const candidates = candidatesOf(grid);
  const varies = (cell: Cell): boolean =>
    digitsOf(candidates[cell]).some(
      (digit) => digit !== solution[cell] && solutionsOf(grid.with(cell, digit), 1).count > 0,
    );
  return { status: "many", cells: shapeOf(grid).cells.filter(varies), implied: [] };
}
