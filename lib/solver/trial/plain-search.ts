import { candidatesOf, conflictsOf } from "../../sudoku/candidates";
import { type DigitSet, digitsOf, has, only, sizeOf } from "../../sudoku/digit-set";
import type { Cell, Grid } from "../../sudoku/grid";
import type { Strategy, Trace, TraceStep } from "../../sudoku/strategy";
import { type Random, seededRandom } from "../random";
import { type Backtracking, SCRIBES } from "./backtracking";
import { CHOOSERS, FILLED } from "./strategies";

interface Plan {
  readonly strategy: Strategy;
  readonly backtracking: Backtracking;
  readonly random: Random;
  /** The search gives up after trying this many digits. */
  readonly budget: number;
  readonly watch?: (step: TraceStep) => void;
}

interface Outcome {
  readonly solution: Grid | null;
  /** Digits tried. */
  readonly nodes: number;
  readonly peakBytes: number;
}

interface Frame {
  readonly cell: Cell;
  untried: DigitSet;
  placed: boolean;
}

/** Depth-first search to the first solution, written to be read and measured. */
export function plainSearch(
  grid: Grid,
  { strategy, backtracking, random, budget, watch }: Plan,
): Outcome {
  const slate = Uint16Array.from(candidatesOf(grid), (digits, cell) =>
    grid[cell] === 0 ? digits : FILLED + grid[cell],
  );
  const scribe = SCRIBES[backtracking](slate);
  const stack: Frame[] = [];
  let nodes = 0;
  let peakBytes = 0;
  if (conflictsOf(grid).length > 0) return { solution: null, nodes, peakBytes };

  for (let deeper = true; ;) {
    if (deeper) {
      const choice = CHOOSERS[strategy](slate, random);
      if (!choice)
        return { solution: Array.from(slate, (value) => value - FILLED), nodes, peakBytes };
      stack.push({ cell: choice.cell, untried: choice.digits, placed: false });
    }
    const frame = stack.at(-1);
    if (!frame || nodes === budget) return { solution: null, nodes, peakBytes };
    const { cell, untried } = frame;
    if (frame.placed) {
      scribe.takeBack();
      watch?.({ cell, digit: 0, options: 0 });
    }
    if (untried === 0) {
      stack.pop();
      deeper = false;
      continue;
    }
    const [digit] = digitsOf(untried);
    nodes++;
    frame.untried &= ~only(digit);
    frame.placed = deeper = has(slate[cell], digit);
    watch?.({ cell, digit, options: sizeOf(untried) });
    if (frame.placed) scribe.place(cell, digit);
    else watch?.({ cell, digit: 0, options: 0 });
    peakBytes = Math.max(peakBytes, scribe.bytes());
  }
}

const TRACE_NODES = 5000;

/** A search's moves, to be animated. */
export function trace(grid: Grid, strategy: Strategy): Trace {
  const steps: TraceStep[] = [];
  const plan = {
    strategy,
    backtracking: "trail",
    random: seededRandom("trace"),
    budget: TRACE_NODES,
  } as const;
  const { solution } = plainSearch(grid, { ...plan, watch: (step) => steps.push(step) });
  return { steps, solved: solution !== null };
}
