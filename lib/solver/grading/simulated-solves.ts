import type { Cell, Grid } from "../../sudoku/grid";
import type { Rules } from "../../sudoku/rules";
import { searchingMs, writingMs } from "../../sudoku/work";
import { LADDER, solveSteps } from "../ladder";
import { type Random, seededRandom } from "../random";
import { averageEffort, simulateSolve } from "./effort";
import { EFFORT } from "./grade";

/** A simulated casual player's solve: each cell in order, with the time at which it is filled. */
export type SimulatedSolve = readonly (readonly [ms: number, cell: Cell])[];

/** A whole solve takes up to this share more or less than expected. */
const LUCK = 0.15;
const ROUGH_SOLVES = 4;

const fraction = (random: Random): number => (1 + random(1000)) / 1000;

/** Simulates `count` solves of a puzzle. The same seed gives the same solves. */
export function simulateSolves(
  givens: Grid,
  count: number,
  seed: string,
  rules?: Rules,
): SimulatedSolve[] {
  const foundSteps = [...solveSteps(givens, LADDER, rules)];
  const effort = averageEffort(givens, foundSteps, { ...EFFORT, solves: ROUGH_SOLVES });
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const found: [searched: number, cell: Cell][] = [];
    let searched = 0;
    simulateSolve(givens, foundSteps, EFFORT, random, (cost, cell) => {
      // Randomise the cost: most steps are found sooner and a few much later, so moves come in
      // bursts.
      searched += cost * (0.1 - Math.log(fraction(random)));
      if (cell !== undefined) found.push([searched, cell]);
    });
    const luck = 1 + LUCK * (fraction(random) - fraction(random));
    const work = { cells: found.length, effort };
    return found.map(([until, cell], index) => {
      const ms =
        (writingMs(work) * (index + 1)) / found.length + (searchingMs(work) * until) / searched;
      return [luck * ms, cell] as const;
    });
  });
}
