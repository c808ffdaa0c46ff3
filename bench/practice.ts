// npm run bench:practice: how long a practice position takes to find, over every technique.
import { exercise } from "../lib/solver/practice";
import { quantile } from "../lib/solver/trial/statistics";
import { TECHNIQUES } from "../lib/sudoku/technique";

const SEEDS = 20;

const times = TECHNIQUES.flatMap((technique) =>
  Array.from({ length: SEEDS }, (_, seed) => {
    const began = performance.now();
    exercise(technique, `bench-${seed}`);
    return performance.now() - began;
  }),
);
console.table({
  positions: times.length,
  "median ms": quantile(times, 0.5).toFixed(0),
  "slowest ms": quantile(times, 1).toFixed(0),
});
