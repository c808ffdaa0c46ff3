import type { Grid } from "../sudoku/grid";
import { CLASSIC, type Rules } from "../sudoku/rules";
import { shapeOf } from "../sudoku/shape";
import { search } from "./search";
import { searchUnder, type Solutions } from "./variant-search/search";

/** Counts a grid's solutions, stopping at `limit`. A classic grid has a search of its own, which is far faster. */
export function solutionsOf(grid: Grid, limit: number, rules?: Rules): Solutions {
  const shape = shapeOf(grid, rules);
  return shape.rules === CLASSIC ? search(grid, limit) : searchUnder(shape, grid, limit);
}
