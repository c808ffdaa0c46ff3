import { candidatesOf, conflictsOf } from "../../sudoku/candidates";
import { type DigitSet, digitsOf, has, only, sizeOf } from "../../sudoku/digit-set";
import type { Cell, Digit, Grid } from "../../sudoku/grid";
import type { Strategy, TraceStep } from "../../sudoku/strategy";
import type { Random } from "../random";
import { type Backtracking, BACKTRACKERS } from "./backtracking";
import { CHOOSERS, FILLED } from "./strategies";

interface Plan {
  readonly strategy: Strategy;
  readonly backtracking: Backtracking;
  readonly random: Random;
  /** The search gives up after trying this many digits. */
  readonly budget: number;
  readonly watch?: (step: TraceStep) => void;
  /** Carries on from where an earlier search of the same grid ran out of budget. */
  readonly resume?: readonly SearchFrame[];
}

interface Outcome {
  readonly solution: Grid | null;
  /** Digits tried. */
  readonly nodes: number;
  readonly peakBytes: number;
  readonly stack: readonly SearchFrame[];
}

export interface SearchFrame {
  readonly cell: Cell;
  untried: DigitSet;
  /** 0 while the cell is empty. */
  placed: Digit;
}

/** Depth-first search to the first solution, written to be read and measured. */
export function plainSearch(
  grid: Grid,
  { strategy, backtracking, random, budget, watch, resume = [] }: Plan,
): Outcome {
  const searchGrid = Uint16Array.from(candidatesOf(grid), (digits, cell) =>
    grid[cell] === 0 ? digits : FILLED + grid[cell],
  );
  const backtracker = BACKTRACKERS[backtracking](searchGrid);
  const stack = resume.map((frame) => ({ ...frame }));
  for (const { cell, placed } of stack) if (placed !== 0) backtracker.place(cell, placed);
  let nodes = 0;
  let peakBytes = 0;
  if (conflictsOf(grid).length > 0) return { solution: null, nodes, peakBytes, stack };

  for (let deeper = stack.length === 0; ;) {
    if (deeper) {
      const choice = CHOOSERS[strategy](searchGrid, random);
      if (!choice)
        return {
          solution: Array.from(searchGrid, (value) => value - FILLED),
          nodes,
          peakBytes,
          stack,
        };
      stack.push({ cell: choice.cell, untried: choice.digits, placed: 0 });
    }
    const frame = stack.at(-1);
    if (!frame || nodes === budget) return { solution: null, nodes, peakBytes, stack };
    const { cell, untried } = frame;
    if (frame.placed !== 0) {
      backtracker.undo();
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
    deeper = has(searchGrid[cell], digit);
    frame.placed = deeper ? digit : 0;
    watch?.({ cell, digit, options: sizeOf(untried) });
    if (deeper) backtracker.place(cell, digit);
    else watch?.({ cell, digit: 0, options: 0 });
    peakBytes = Math.max(peakBytes, backtracker.bytes());
  }
}
