import { type Cell, CELLS, type Grid, toLine } from "../sudoku/grid";
import { effortIn } from "./grade";
import type { Puzzle } from "./puzzle";
import { seededRandom, shuffled } from "./random";

/*
 * One given can take away a puzzle's only hard step, and most of its effort with it. So givens are
 * tried one at a time, and kept only if the effort stays above its target. Where that ends on such
 * a cliff, another order may find a gentler way down.
 */

/** A descent stops within this factor of the target. */
const CLOSE = 1.12;
/** Within this one, no other descent is tried. */
const CLOSE_ENOUGH = 1.3;
const DESCENTS = 8;
const ROUGH_SOLVES = 3;
/** However small the share, there is something left to do. */
const FEWEST_EMPTY = 3;

interface Attempt {
  readonly grid: Grid;
  /** The factor by which its effort is above or below the target. */
  readonly miss: number;
}

function attemptOf(grid: Grid, effort: number, target: number): Attempt {
  // The smallest efforts round down to nothing.
  const ratio = Math.max(effort, 0.5) / target;
  return { grid, miss: Math.max(ratio, 1 / ratio) };
}

/** Tries these cells in turn, and gives the best attempt so far. */
function descend(
  { givens, solution }: Puzzle,
  cells: readonly Cell[],
  target: number,
  earlier: Attempt,
): Attempt {
  let [best, grid, left] = [earlier, givens, cells.length];
  for (const cell of cells) {
    if (best.miss <= CLOSE || left <= FEWEST_EMPTY) break;
    const tried = grid.with(cell, solution[cell]);
    const effort = effortIn(tried, ROUGH_SOLVES);
    const attempt = attemptOf(tried, effort, target);
    if (attempt.miss <= best.miss) best = attempt;
    if (effort >= target) [grid, left] = [tried, left - 1];
  }
  return best;
}

/** The puzzle's givens and some more, which leave about this share of its effort. */
export function easedGivens(puzzle: Puzzle, share: number): Grid {
  const { givens } = puzzle;
  const effort = effortIn(givens);
  const empty = CELLS.filter((cell) => givens[cell] === 0);
  const random = seededRandom(toLine(givens));
  let best = attemptOf(givens, effort, share * effort);
  for (let descent = 0; descent < DESCENTS; descent++) {
    best = descend(puzzle, shuffled(empty, random), share * effort, best);
    if (best.miss <= CLOSE_ENOUGH) break;
  }
  return best.grid;
}
