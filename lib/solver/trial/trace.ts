import type { Grid } from "../../sudoku/grid";
import { SearchPlayback } from "../../sudoku/search-playback";
import {
  type SearchState,
  type Strategy,
  type Trace,
  type TraceStep,
  INITIAL_SEARCH_STATE,
} from "../../sudoku/strategy";
import { type Random, seededRandom } from "../random";
import { type SearchFrame, plainSearch } from "./plain-search";

/** Everything needed to resume a search, as plain data. */
export interface Checkpoint {
  readonly state: SearchState;
  readonly solved: boolean;
  readonly stack: readonly SearchFrame[];
  /** Random numbers used so far. */
  readonly draws: number;
}

export const FIRST_CHECKPOINT: Checkpoint = {
  state: INITIAL_SEARCH_STATE,
  solved: false,
  stack: [],
  draws: 0,
};

/** Resumes a search for `tries` more tries. `watch` is called before each move is applied. */
export function resumeSearch(
  grid: Grid,
  strategy: Strategy,
  from: Checkpoint,
  tries: number,
  watch?: (step: TraceStep, before: SearchPlayback) => void,
): Checkpoint {
  const stream = seededRandom("trace");
  let draws = 0;
  const random: Random = (bound) => {
    draws++;
    return stream(bound);
  };
  while (draws < from.draws) random(1);
  const follower = new SearchPlayback(from.state);
  const { solution, stack } = plainSearch(grid, {
    strategy,
    backtracking: "trail",
    random,
    budget: tries,
    resume: from.stack,
    watch(step) {
      watch?.(step, follower);
      follower.take(step);
    },
  });
  return { state: follower.state, solved: solution !== null, stack, draws };
}

const OPENING_TRIES = 5000;

/** A search's first moves. */
export function trace(grid: Grid, strategy: Strategy): Trace {
  const steps: TraceStep[] = [];
  const watch = (step: TraceStep): void => void steps.push(step);
  const { solved } = resumeSearch(grid, strategy, FIRST_CHECKPOINT, OPENING_TRIES, watch);
  return { steps, solved };
}

/** Returns the moves from index `from` up to `to`, by resuming from an earlier bookmark. */
export function movesFrom(
  grid: Grid,
  strategy: Strategy,
  bookmark: Checkpoint,
  [from, to]: readonly [number, number],
): { start: SearchState; steps: TraceStep[] } {
  // Each try is two moves (place and undo), except for up to 81 digits still on the board.
  const tries = Math.ceil((to + 81) / 2) - bookmark.state.tried;
  let start = bookmark.state;
  const steps: TraceStep[] = [];
  resumeSearch(grid, strategy, bookmark, tries, (step, before) => {
    if (before.moves === from) start = before.state;
    if (before.moves >= from && before.moves < to) steps.push(step);
  });
  return { start, steps };
}
