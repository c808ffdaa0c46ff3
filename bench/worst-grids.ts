// npm run bench:worst [SECONDS]: hunts for the grids that make the search guess most.
import { seededRandom } from "../lib/solver/random";
import { search } from "../lib/solver/search";
import { candidatesOf } from "../lib/sudoku/candidates";
import { EMPTY_GRID } from "../lib/sudoku/classic";
import { digitsOf } from "../lib/sudoku/digit-set";
import { type Grid, toLine } from "../lib/sudoku/grid";

const random = seededRandom(process.argv[3] ?? "worst");
const end = performance.now() + 1000 * Number(process.argv[2] ?? 60);
const costOf = (grid: Grid): number => search(grid, 2).guesses;

function withGiven(grid: Grid): Grid {
  const cell = random(81);
  const digits = digitsOf(candidatesOf(grid.with(cell, 0))[cell]);
  return digits.length === 0 ? grid : grid.with(cell, digits[random(digits.length)]);
}

function mutated(grid: Grid): Grid {
  const givens = grid.flatMap((digit, cell) => (digit === 0 ? [] : [cell]));
  const fewer = grid.with(givens[random(givens.length)] ?? 0, 0);
  return [fewer, withGiven(fewer), withGiven(grid)][random(3)];
}

/** Climbs from a random sparse grid until nothing worse turns up. */
function climb(): Grid {
  let grid = Array.from({ length: 12 + random(10) }).reduce<Grid>(withGiven, EMPTY_GRID);
  for (let cost = 0, idle = 0; idle < 4000 && performance.now() < end; idle++) {
    const next = mutated(grid);
    const nextCost = costOf(next);
    if (nextCost > cost) idle = 0;
    if (nextCost >= cost) [grid, cost] = [next, nextCost];
  }
  return grid;
}

const found: Grid[] = [];
while (performance.now() < end) found.push(climb());
const rows = found.map((grid) => {
  const began = performance.now();
  const { count, guesses } = search(grid, 2);
  return {
    grid: toLine(grid),
    solutions: count,
    guesses,
    ms: (performance.now() - began).toFixed(1),
  };
});
console.table(rows.sort((a, b) => b.guesses - a.guesses).slice(0, 6));
