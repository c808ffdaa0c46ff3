import type { Cell, Grid } from "../sudoku/grid";
import { searchingMs, writingMs } from "../sudoku/work";
import { effortOf, solveAsPerson } from "./effort";
import { EFFORT } from "./grade";
import { climb } from "./ladder";
import { type Random, seededRandom } from "./random";

/** One solve as a casual player might go about it: each cell in turn, with how long after the start it is filled. */
export type Performance = readonly (readonly [ms: number, cell: Cell])[];

/** A whole solve takes up to this share more or less than expected. */
const LUCK = 0.15;
const ROUGH_SOLVES = 4;

const fraction = (random: Random): number => (1 + random(1000)) / 1000;

/** So many solves of one puzzle, the same ones for the same seed. */
export function performances(givens: Grid, count: number, seed: string): Performance[] {
  const rungs = [...climb(givens)];
  const effort = effortOf(givens, rungs, { ...EFFORT, solves: ROUGH_SOLVES });
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const found: [searched: number, cell: Cell][] = [];
    let searched = 0;
    solveAsPerson(givens, rungs, EFFORT, random, (cost, cell) => {
      // A step's cost is an average. Most are seen sooner and a few much later, which makes the bursts.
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
