// npm run bench:hints FILE…: solves each puzzle by hints alone, with no marks to start from, and times every hint.
import { hint } from "../lib/solver/explain";
import { toPuzzle } from "../lib/solver/puzzle";
import { quantile } from "../lib/solver/trial/statistics";
import type { Grid } from "../lib/sudoku/grid";
import { puzzleSets } from "./puzzle-sets";

function measure([file, grids]: [string, Grid[]]): object {
  const [times, lengths]: number[][] = [[], []];
  let [puzzles, explained, unsound] = [0, 0, 0];
  for (const each of grids) {
    const puzzle = toPuzzle(each);
    if (!puzzle.ok) continue;
    const { givens, solution } = puzzle.value;
    let [grid, isExplained] = [givens, true];
    while (grid.includes(0)) {
      const began = performance.now();
      const { steps } = hint(puzzle.value, grid);
      times.push(performance.now() - began);
      lengths.push(steps.length);
      for (const { techniqueId, eliminate, place } of steps) {
        isExplained &&= techniqueId !== null;
        if (
          eliminate.some(({ cell, digit }) => solution[cell] === digit) ||
          (place && solution[place.cell] !== place.digit)
        )
          unsound++;
        if (place) grid = grid.with(place.cell, solution[place.cell]);
      }
    }
    puzzles++;
    explained += Number(isExplained);
  }
  return {
    ...{ file, puzzles, explained, unsound },
    "p99 ms": quantile(times, 0.99).toFixed(0),
    "slowest ms": quantile(times, 1).toFixed(0),
    "p99 steps": quantile(lengths, 0.99),
  };
}

if (process.argv.length < 3)
  throw new Error("Name a file with a puzzle at the start of each line.");
console.table(puzzleSets(process.argv.slice(2)).map(measure));
