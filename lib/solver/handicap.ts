import { type Cell, CELLS, type Grid, toLine } from "../sudoku/grid";
import { timeFor } from "../sudoku/work";
import { workOf } from "./grade";
import type { Puzzle } from "./puzzle";
import { seededRandom, shuffled } from "./random";

/*
 * One given can take away a puzzle's only hard step, and much of its time with it. So givens are
 * tried one at a time, and kept only if the time stays above its target. Where that ends on such
 * a cliff, another order may find a gentler way down.
 */

/** A descent stops within this factor of the target. */
const CLOSE = 1.04;
/** Within this one, no other descent is tried. */
const CLOSE_ENOUGH = 1.1;
/** Further off than this, a few solves tell enough of a grid's effort. */
const ROUGHLY_CLOSE = 1.3;
const ROUGH_SOLVES = 3;
const DESCENTS = 24;
/** However small the share, there is something left to do. */
const FEWEST_EMPTY = 2;

interface Attempt {
  readonly grid: Grid;
  /** Its time, as a multiple of the target. */
  readonly ratio: number;
}

const missOf = ({ ratio }: Attempt): number => Math.max(ratio, 1 / ratio);

/** Tries these cells in turn, and gives the best attempt so far. */
function descend(
  { givens, solution }: Puzzle,
  cells: readonly Cell[],
  attemptOf: (grid: Grid) => Attempt,
  earlier: Attempt,
): Attempt {
  let [best, grid, left] = [earlier, givens, cells.length];
  for (const cell of cells) {
    if (missOf(best) <= CLOSE || left <= FEWEST_EMPTY) break;
    const attempt = attemptOf(grid.with(cell, solution[cell]));
    if (missOf(attempt) <= missOf(best)) best = attempt;
    if (attempt.ratio >= 1) [grid, left] = [attempt.grid, left - 1];
  }
  return best;
}

/** The puzzle's givens and some more, which leave about this share of its expected time. See `timeFor` for the bias. */
export function easedGivens(puzzle: Puzzle, share: number, bias = 0): Grid {
  const { givens } = puzzle;
  const target = share * timeFor(workOf(givens), bias);
  function attemptOf(grid: Grid): Attempt {
    const rough = { grid, ratio: timeFor(workOf(grid, ROUGH_SOLVES), bias) / target };
    return missOf(rough) > ROUGHLY_CLOSE
      ? rough
      : { grid, ratio: timeFor(workOf(grid), bias) / target };
  }
  const empty = CELLS.filter((cell) => givens[cell] === 0);
  const random = seededRandom(toLine(givens));
  let best: Attempt = { grid: givens, ratio: 1 / share };
  for (let descent = 0; descent < DESCENTS; descent++) {
    best = descend(puzzle, shuffled(empty, random), attemptOf, best);
    if (missOf(best) <= CLOSE_ENOUGH) break;
  }
  return best.grid;
}
