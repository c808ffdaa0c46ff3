import { fail, ok, type Result } from "../basics/result";
import type { Grid } from "../sudoku/grid";
import type { Rules } from "../sudoku/rules";
import { solutionsOf } from "./any-search";

/** Givens that have been shown to have exactly one solution. */
export interface Puzzle {
  readonly givens: Grid;
  readonly solution: Grid;
  /** Without them, it is plain sudoku of its size. */
  readonly rules?: Rules;
}

export function toPuzzle(givens: Grid, rules?: Rules): Result<Puzzle, "none" | "many"> {
  const { count, solution } = solutionsOf(givens, 2, rules);
  if (!solution) return fail("none");
  return count === 1 ? ok({ givens, solution, ...(rules && { rules }) }) : fail("many");
}
