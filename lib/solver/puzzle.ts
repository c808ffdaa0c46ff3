import { fail, ok, type Result } from "../basics/result";
import type { Grid } from "../sudoku/grid";
import { search } from "./search";

/** Givens that have been shown to have exactly one solution. */
export interface Puzzle {
  readonly givens: Grid;
  readonly solution: Grid;
}

export function toPuzzle(givens: Grid): Result<Puzzle, "none" | "many"> {
  const { count, solution } = search(givens, 2);
  if (!solution) return fail("none");
  return count === 1 ? ok({ givens, solution }) : fail("many");
}
