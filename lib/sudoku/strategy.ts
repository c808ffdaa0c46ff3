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

/** The state of a search. Each move either tries a digit or takes one back. */
export interface SearchState {
  readonly moves: number;
  readonly tried: number;
  readonly guesses: number;
  /** The tries that are on the board, in order. */
  readonly path: readonly TraceStep[];
}

/** A search that would take too long is `stopped`. One that is `searching` goes on when asked again. */
export const SEARCH_STATUSES = ["solved", "stopped", "searching"] as const;

/** The state after the last move computed so far. */
export interface SearchEnd extends SearchState {
  readonly status: (typeof SEARCH_STATUSES)[number];
  /** How many of the path's first digits are right, and so would never be taken back. */
  readonly settled: number;
}

export interface Trace {
  readonly steps: readonly TraceStep[];
  /** Whether the steps end in the solution. */
  readonly solved: boolean;
}

/** A page of moves from any point in a search. */
export interface TracePage extends Trace {
  /** Before the first of the steps. */
  readonly start: SearchState;
  readonly end: SearchEnd;
}

export const MOVES_PER_PAGE = 5000;

export const INITIAL_SEARCH_STATE: SearchState = { moves: 0, tried: 0, guesses: 0, path: [] };
