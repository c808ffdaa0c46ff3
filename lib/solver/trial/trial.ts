import type { Grid } from "../../sudoku/grid";
import { STRATEGIES, type Strategy } from "../../sudoku/strategy";
import { seededRandom, shuffled } from "../random";
import { scrambled } from "../symmetry";
import { BACKTRACKING, type Backtracking } from "./backtracking";
import { plainSearch } from "./plain-search";
import { type Estimate, mean, median, pairedRatio, quantile } from "./statistics";

interface TrialSettings {
  /** How many shuffled copies of each puzzle to run. 0 runs the puzzles unchanged. */
  readonly shuffles: number;
  readonly budget: number;
  /** In milliseconds. */
  readonly now: () => number;
  readonly onProgress?: (puzzlesDone: number) => void;
}

export interface Spread {
  readonly median: Estimate;
  readonly p90: number;
  readonly p99: number;
  /** Paired ratio to the fewest-first strategy with an undo trail. */
  readonly ratio: Estimate;
}

export interface TrialRow {
  readonly strategy: Strategy;
  readonly backtracking: Backtracking;
  readonly runs: number;
  readonly overBudget: number;
  readonly nodes: Spread;
  readonly microseconds: Spread;
  readonly stackBytes: Spread;
}

/** One measurement, by puzzle and then by shuffle. */
type Series = number[][];

function spreadOf(series: Series, baseline: Series): Spread {
  // Shuffles of one puzzle are not independent, so the intervals count puzzles.
  const typical = (runs: number[]): number =>
    Math.exp(mean(runs.map((run) => Math.log(Math.max(1, run)))));
  const all = series.flat();
  return {
    median: median(series.map((runs) => quantile(runs, 0.5))),
    p90: quantile(all, 0.9),
    p99: quantile(all, 0.99),
    ratio: pairedRatio(series.map(typical), baseline.map(typical)),
  };
}

/** Runs every strategy, with both kinds of backtracking, on the same shuffles of the same puzzles. */
export function runTrial(
  puzzles: readonly Grid[],
  { shuffles, budget, now, onProgress }: TrialSettings,
): TrialRow[] {
  const series = (): Series => puzzles.map(() => []);
  const entrants = STRATEGIES.flatMap((strategy) =>
    BACKTRACKING.map((backtracking) => ({
      strategy,
      backtracking,
      overBudget: 0,
      nodes: series(),
      time: series(),
      bytes: series(),
    })),
  );
  const random = seededRandom("trial");
  puzzles.forEach((puzzle, index) => {
    const grids =
      shuffles === 0 ? [puzzle] : Array.from({ length: shuffles }, () => scrambled(puzzle, random));
    for (const grid of grids) {
      // Use a new order each time, so that no strategy always runs with a cold cache.
      for (const entrant of shuffled(entrants, random)) {
        const plan = { ...entrant, budget, random: seededRandom(grid.join("")) };
        const began = now();
        const { solution, nodes, peakBytes } = plainSearch(grid, plan);
        entrant.time[index].push(1000 * (now() - began));
        entrant.nodes[index].push(nodes);
        entrant.bytes[index].push(peakBytes);
        if (!solution && nodes === budget) entrant.overBudget++;
      }
    }
    onProgress?.(index + 1);
  });
  const [baseline] = entrants.filter(
    ({ strategy, backtracking }) => strategy === "fewest-first" && backtracking === "trail",
  );
  return entrants.map(({ strategy, backtracking, overBudget, nodes, time, bytes }) => ({
    strategy,
    backtracking,
    runs: nodes.flat().length,
    overBudget,
    nodes: spreadOf(nodes, baseline.nodes),
    microseconds: spreadOf(time, baseline.time),
    stackBytes: spreadOf(bytes, baseline.bytes),
  }));
}
