// npm run bench:generator [SEEDS] [PATTERN]: checks and times that many seeds at each difficulty that matches.
import { explain } from "../lib/solver/explain";
import type { Explanation } from "../lib/sudoku/explanation";
import type { Grid } from "../lib/sudoku/grid";
import { solutionsOf } from "../lib/solver/any-search";
import { generate } from "../lib/solver/generator/generate";
import { grade } from "../lib/solver/grading/grade";
import { quantile } from "../lib/solver/trial/statistics";
import { DIFFICULTIES } from "../lib/sudoku/difficulty";

/** It comes from a technique, and agrees with the solution. */
const isSound = ({ techniqueId, place, eliminate }: Explanation, solution: Grid): boolean =>
  techniqueId !== null &&
  (!place || solution[place.cell] === place.digit) &&
  eliminate.every(({ cell, digit }) => solution[cell] !== digit);

const seeds = Number(process.argv[2] ?? 1000);
const wanted = DIFFICULTIES.filter((each) => new RegExp(process.argv[3] ?? "").test(each));
const rows = wanted.map((difficulty) => {
  const runs = Array.from({ length: seeds }, (_, n) => {
    const began = performance.now();
    const puzzle = generate(difficulty, `bench-${n}`);
    return {
      ms: performance.now() - began,
      unique: solutionsOf(puzzle.givens, 2, puzzle.rules).count === 1,
      isExplained: explain(puzzle).every((step) => isSound(step, puzzle.solution)),
      ...grade(puzzle),
    };
  });
  const expected = difficulty === "beginner" ? "easy" : difficulty;
  const right = runs.filter(
    (run) => run.unique && run.isExplained && run.difficulty === expected,
  ).length;
  if (right < seeds) process.exitCode = 1;
  const times = runs.map(({ ms }) => ms);
  return {
    difficulty,
    "unique, explained and exact": `${right}/${seeds}`,
    "median ms": quantile(times, 0.5).toFixed(1),
    "p95 ms": quantile(times, 0.95).toFixed(1),
    "p99 ms": quantile(times, 0.99).toFixed(0),
    "effort p5, p25, p50, p75, p95": [0.05, 0.25, 0.5, 0.75, 0.95]
      .map((share) =>
        quantile(
          runs.map(({ effort }) => effort),
          share,
        ),
      )
      .join(" "),
  };
});
console.table(rows);
