import { fillsGrid, LADDER, solveSteps } from "../ladder";
import { type Cell, cellsWhere, type Grid, toLine } from "../../sudoku/grid";
import { estimateMs } from "../../sudoku/work";
import type { Puzzle } from "../puzzle";
import { seededRandom, shuffled } from "../random";
import { workOf } from "./grade";

/*
 * One extra given can remove a puzzle's only hard step, and much of its time. So givens are added
 * one at a time, and kept only if the time stays above the target. If the result is too far from
 * the target, another random order is tried.
 */

/** A pass stops once it is within this factor of the target. */
const CLOSE = 1.04;
/** Within this factor, no further pass is tried. */
const CLOSE_ENOUGH = 1.1;
/** Beyond this factor, a rough estimate of the effort is enough. */
const ROUGHLY_CLOSE = 1.3;
const ROUGH_SOLVES = 3;
const MAX_PASSES = 24;
/** On a killer that is beyond the techniques, a pass takes a third of a second, and hints wait meanwhile. */
const MAX_SLOW_PASSES = 3;
/** Always leave this many cells to fill. */
const MIN_EMPTY = 2;

interface Attempt {
  readonly grid: Grid;
  /** Its time, as a multiple of the target. */
  readonly ratio: number;
}

const missOf = ({ ratio }: Attempt): number => Math.max(ratio, 1 / ratio);

/** Tries these cells in turn, and gives the best attempt so far. */
function runPass(
  { givens, solution }: Puzzle,
  cells: readonly Cell[],
  attemptOf: (grid: Grid) => Attempt,
  earlier: Attempt,
): Attempt {
  let [best, grid, left] = [earlier, givens, cells.length];
  for (const cell of cells) {
    if (missOf(best) <= CLOSE || left <= MIN_EMPTY) break;
    const attempt = attemptOf(grid.with(cell, solution[cell]));
    if (missOf(attempt) <= missOf(best)) best = attempt;
    if (attempt.ratio >= 1) [grid, left] = [attempt.grid, left - 1];
  }
  return best;
}

/** Adds givens until about this share of the expected time is left. See `estimateMs` for the bias. */
export function handicapGivens(puzzle: Puzzle, share: number, bias = 0): Grid {
  const { givens, rules } = puzzle;
  const msFor = (grid: Grid, solves?: number): number =>
    estimateMs(workOf(grid, solves, rules), bias);
  const target = share * msFor(givens);
  function attemptOf(grid: Grid): Attempt {
    const rough = { grid, ratio: msFor(grid, ROUGH_SOLVES) / target };
    return missOf(rough) > ROUGHLY_CLOSE ? rough : { grid, ratio: msFor(grid) / target };
  }
  const empty = cellsWhere(givens, (digit) => digit === 0);
  const random = seededRandom(toLine(givens));
  let best: Attempt = { grid: givens, ratio: 1 / share };
  const isSlow =
    Boolean(rules?.cages.length) && !fillsGrid(givens, [...solveSteps(givens, LADDER, rules)]);
  for (let pass = 0; pass < (isSlow ? MAX_SLOW_PASSES : MAX_PASSES); pass++) {
    best = runPass(puzzle, shuffled(empty, random), attemptOf, best);
    if (missOf(best) <= CLOSE_ENOUGH) break;
  }
  return best.grid;
}
