import { phrase } from "../words/words";
import { MAX_GUESSES } from "./variant-search/search";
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

/** Why some givens are no puzzle: how many solutions they have, or that the search gave up. */
export type Unsolved = "none" | "many" | "too-hard";

export const TOO_HARD = phrase(
  "That puzzle is too hard to check: the solver stops after {limit, number} guesses.",
  { limit: MAX_GUESSES },
);

export function toPuzzle(givens: Grid, rules?: Rules): Result<Puzzle, Unsolved> {
  const { count, solution, gaveUp } = solutionsOf(givens, 2, rules);
  if (gaveUp) return fail("too-hard");
  if (!solution) return fail("none");
  return count === 1 ? ok({ givens, solution, ...(rules && { rules }) }) : fail("many");
}
