import { conflictsOf } from "../sudoku/candidates";
import { digitsOf, only, sizeOf } from "../sudoku/digit-set";
import type { Cell, Grid } from "../sudoku/grid";
import { CLASSIC, type Rules } from "../sudoku/rules";
import { shapeFor, shapeOf } from "../sudoku/shape";
import { search } from "./search";

interface Solutions {
  readonly count: number;
  /** The first that was found. */
  readonly solution: Grid | null;
}

/** A plain search under any rules: it always tries the cell with the fewest candidates. */
function searchUnder(rules: Rules, givens: Grid, limit: number): Solutions {
  if (conflictsOf(givens, rules).length > 0) return { count: 0, solution: null };
  const { houses, housesOf, allDigits } = shapeFor(rules);
  const grid = [...givens];
  const held = houses.map(() => 0);
  let count = 0;
  let solution: Grid | null = null;

  /** Puts a digit in its cell's houses, or takes it out again. */
  function toggle(cell: Cell): void {
    for (const house of housesOf[cell]) held[house] ^= only(grid[cell]);
  }
  function extend(): void {
    let best = -1;
    let choices = allDigits;
    for (let cell = 0; cell < grid.length && (best < 0 || sizeOf(choices) > 1); cell++) {
      if (grid[cell] !== 0) continue;
      let digits = allDigits;
      for (const house of housesOf[cell]) digits &= ~held[house];
      if (best >= 0 && sizeOf(digits) >= sizeOf(choices)) continue;
      best = cell;
      choices = digits;
    }
    if (best < 0) {
      count++;
      solution ??= [...grid];
      return;
    }
    for (const digit of digitsOf(choices)) {
      if (count >= limit) break;
      grid[best] = digit;
      toggle(best);
      extend();
      toggle(best);
    }
    grid[best] = 0;
  }

  grid.forEach((_, cell) => toggle(cell));
  extend();
  return { count, solution };
}

/** Counts a grid's solutions, stopping at `limit`. A classic grid has a search of its own, which is far faster. */
export function solutionsOf(grid: Grid, limit: number, rules?: Rules): Solutions {
  const shape = shapeOf(grid, rules);
  return shape.rules === CLASSIC ? search(grid, limit) : searchUnder(shape.rules, grid, limit);
}
