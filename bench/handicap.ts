// npm run bench:handicap [SEEDS] [PATTERN]: how near a handicap comes to the share of the time that was asked for, at each difficulty that matches.
import { generate } from "../lib/solver/generator/generate";
import { workOf } from "../lib/solver/grading/grade";
import { handicapGivens } from "../lib/solver/grading/handicap";
import { quantile } from "../lib/solver/trial/statistics";
import { DIFFICULTIES } from "../lib/sudoku/difficulty";
import type { Grid } from "../lib/sudoku/grid";
import { estimateMs } from "../lib/sudoku/work";

const SEEDS = Number(process.argv.at(2) ?? 200);
const PATTERN = new RegExp(process.argv.at(3) ?? "");
const SHARES = [0.5, 0.25, 0.1];
const FACTOR = 1.25;

const rows = DIFFICULTIES.filter((each) => PATTERN.test(each)).map((difficulty) => {
  const puzzles = Array.from({ length: SEEDS }, (_, n) => generate(difficulty, `handicap-${n}`));
  const times: number[] = [];
  const within = SHARES.map((share) => {
    const ratios = puzzles.map((puzzle) => {
      const began = performance.now();
      const eased = handicapGivens(puzzle, share);
      times.push(performance.now() - began);
      const timeOf = (grid: Grid): number => estimateMs(workOf(grid, undefined, puzzle.rules));
      return timeOf(eased) / (share * timeOf(puzzle.givens));
    });
    const count = ratios.filter((ratio) => ratio <= FACTOR && ratio >= 1 / FACTOR).length;
    return [`${share}, within ${FACTOR}×`, `${((100 * count) / SEEDS).toFixed(1)}%`] as const;
  });
  return {
    difficulty,
    ...Object.fromEntries(within),
    "median ms": quantile(times, 0.5).toFixed(0),
    "99% ms": quantile(times, 0.99).toFixed(0),
  };
});
console.table(rows);
