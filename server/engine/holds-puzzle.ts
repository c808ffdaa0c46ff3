import { containsPuzzle } from "@/lib/solver/symmetry";
import { countFilled, fromLine, type Grid } from "@/lib/sudoku/grid";
import { isClassic } from "@/lib/sudoku/rules";

/** With a given or two changed, a puzzle's solution is still mostly the same. No unrelated grid shares so many. */
const MOST = 2 / 3;

function holds(grid: Grid, givens: Grid): boolean {
  if (grid.length !== givens.length) return false;
  const share =
    givens.filter((digit, cell) => digit !== 0 && digit === grid[cell]).length /
    countFilled(givens);
  // There are so few small grids that one in disguise can't be told from an honest one, nor one that is merely alike.
  return isClassic(grid) ? share >= MOST || containsPuzzle(grid, givens) : share === 1;
}

/** Whether a grid holds the givens of any of these puzzles. */
export const holdsAny = (grid: Grid, puzzles: readonly string[]): boolean =>
  puzzles.map(fromLine).some((givens) => holds(grid, givens));
