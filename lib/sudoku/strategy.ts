import type { Cell, Digit } from "./grid";

/** The ways of choosing the next cell that the time trial compares, from naive to informed. */
export const STRATEGIES = [
  "every-digit",
  "legal",
  "fewest-first",
  "fewest-random",
  "hidden-singles",
] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** A move of a depth-first search. */
export interface TraceStep {
  readonly cell: Cell;
  /** The digit tried; 0 takes the cell's digit back. */
  readonly digit: Digit;
  /** How many digits the cell had left to try, this one among them. Over 1, it is a guess. */
  readonly options: number;
}

export interface Trace {
  readonly steps: readonly TraceStep[];
  /** False if the trace was cut short. */
  readonly solved: boolean;
}
