import { isVariant, plainRulesOf, type Rules } from "@/lib/sudoku/rules";
import { candidatesOf, conflictsOf } from "../sudoku/candidates";
import { digitsOf } from "../sudoku/digit-set";
import { type Cell, cellsWhere, type Grid } from "../sudoku/grid";
import { shapeOf } from "../sudoku/shape";
import { solutionsOf } from "./any-search";
import { toPuzzle } from "./puzzle";

interface Diagnosis {
  readonly status: "unique" | "conflict" | "none" | "many";
  /**
   * With a conflict, the givens that repeat. With no solution, those whose removal would allow
   * one. With many, the cells in which the solutions differ.
   */
  readonly cells: readonly Cell[];
  /** The one solution of the grid, or of the grid without one of `cells`. */
  readonly implied: readonly Grid[];
  /** It has many solutions, but exactly one as a diagonal sudoku. */
  readonly isDiagonal?: true;
}

/** Each search may be long here, so there is only one. Null if it gave up. */
function diagnoseVariant(grid: Grid, rules: Rules): Diagnosis | null {
  const { solution, other, gaveUp } = solutionsOf(grid, 2, rules);
  if (gaveUp) return null;
  if (!solution) return { status: "none", cells: [], implied: [] };
  if (!other) return { status: "unique", cells: [], implied: [solution] };
  return {
    status: "many",
    cells: cellsWhere(solution, (digit, cell) => digit !== other[cell]),
    implied: [],
  };
}

/** Finds the cells that probably hold a typo, in a grid with no unique solution. Null if that takes too long. */
export function diagnose(grid: Grid, rules?: Rules): Diagnosis | null {
  const conflicts = conflictsOf(grid, rules);
  if (conflicts.length > 0) return { status: "conflict", cells: conflicts, implied: [] };
  if (isVariant(rules)) return diagnoseVariant(grid, rules);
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
  const many = { status: "many", cells: shapeOf(grid).cells.filter(varies), implied: [] } as const;
  const diagonal = toPuzzle(grid, { ...plainRulesOf(grid), diagonals: true });
  return diagonal.ok ? { ...many, isDiagonal: true, implied: [diagonal.value.solution] } : many;
}
