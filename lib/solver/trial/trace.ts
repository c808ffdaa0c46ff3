import type { Grid } from "../../sudoku/grid";
import { SearchFollower } from "../../sudoku/search-follower";
import {
  type SearchState,
  type Strategy,
  type Trace,
  type TraceStep,
  UNSTARTED,
} from "../../sudoku/strategy";
import { type Random, seededRandom } from "../random";
import { type Frame, plainSearch } from "./plain-search";

/** All that a search needs in order to carry on, as plain data. */
export interface Bookmark {
  readonly state: SearchState;
  readonly solved: boolean;
  readonly stack: readonly Frame[];
  /** Random numbers used so far. */
  readonly draws: number;
}

export const FIRST_BOOKMARK: Bookmark = { state: UNSTARTED, solved: false, stack: [], draws: 0 };

/** Searches on for so many tries. `watch` hears of each move before the follower takes it. */
export function searchOn(
  grid: Grid,
  strategy: Strategy,
  from: Bookmark,
  tries: number,
  watch?: (step: TraceStep, before: SearchFollower) => void,
): Bookmark {
  const stream = seededRandom("trace");
  let draws = 0;
  const random: Random = (bound) => {
    draws++;
    return stream(bound);
  };
  while (draws < from.draws) random(1);
  const follower = new SearchFollower(from.state);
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
  const { solved } = searchOn(grid, strategy, FIRST_BOOKMARK, OPENING_TRIES, watch);
  return { steps, solved };
}

/** The moves after the first `from` and up to `to`, found by searching on from a bookmark before them. */
export function movesFrom(
  grid: Grid,
  strategy: Strategy,
  bookmark: Bookmark,
  [from, to]: readonly [number, number],
): { start: SearchState; steps: TraceStep[] } {
  // Each try is two moves, but for the 81 at most that are still on the board.
  const tries = Math.ceil((to + 81) / 2) - bookmark.state.tried;
  let start = bookmark.state;
  const steps: TraceStep[] = [];
  searchOn(grid, strategy, bookmark, tries, (step, before) => {
    if (before.moves === from) start = before.state;
    if (before.moves >= from && before.moves < to) steps.push(step);
  });
  return { start, steps };
}
