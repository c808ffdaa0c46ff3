import { Mutex } from "async-mutex";
import { LRUCache } from "lru-cache";
import type { Puzzle } from "@/lib/solver/puzzle";
import { type Checkpoint, FIRST_CHECKPOINT } from "@/lib/solver/trial/trace";
import { type Grid, toLine } from "@/lib/sudoku/grid";
import {
  MOVES_PER_PAGE,
  type SearchEnd,
  type Strategy,
  type TracePage,
} from "@/lib/sudoku/strategy";
import type { Solver } from "./solver-thread";

/** Tries in one job, which take the solver 20 to 40 ms. Most of every-digit's fail at once. */
const CHUNK_SIZE: Readonly<Record<Strategy, number>> = {
  "every-digit": 200_000,
  legal: 20_000,
  "fewest-first": 20_000,
  "fewest-random": 20_000,
  "hidden-singles": 20_000,
};
const CHUNKS_PER_REQUEST = 10;
const MAX_CHUNKS = 100;
/** A search of more chunks than this counts as long. */
const FREE_CHUNKS = 5;
const CACHED_SEARCHES = 50;

/** A search's checkpoints, one for each chunk, the latest first. */
type Checkpoints = Checkpoint[];

function statusOf(checkpoints: Checkpoints): SearchEnd["status"] {
  if (checkpoints[0].solved) return "solved";
  return checkpoints.length > MAX_CHUNKS ? "stopped" : "searching";
}

function endOf(checkpoints: Checkpoints, { solution }: Puzzle): SearchEnd {
  const [{ state }] = checkpoints;
  const firstWrong = state.path.findIndex(({ cell, digit }) => solution[cell] !== digit);
  const settled = firstWrong === -1 ? state.path.length : firstWrong;
  return { ...state, status: statusOf(checkpoints), settled };
}

interface Search {
  readonly checkpoints: Checkpoints;
  /** Only one request at a time advances it. */
  readonly turns: Mutex;
}

interface Watcher extends Solver {
  /** Called when a search turns out to be long. Throwing stops it there. */
  readonly onLong: () => Promise<void>;
}

/** Searches for the Watch page. Each request advances one a little, and leaves checkpoints for paging. */
export class Searches {
  readonly #known = new LRUCache<string, Search>({ max: CACHED_SEARCHES });

  /** A `TracePage`, as JSON: its steps are too many to read and write again on the games' thread. */
  async page(puzzle: Puzzle, strategy: Strategy, from: number, watcher: Watcher): Promise<string> {
    const checkpoints = await this.#advance(puzzle.givens, strategy, watcher);
    const end = endOf(checkpoints, puzzle);
    const to = Math.min(from + MOVES_PER_PAGE, end.status === "searching" ? Infinity : end.moves);
    const rest = { solved: end.status === "solved" && to === end.moves, end };
    if (from >= end.moves)
      return JSON.stringify({
        steps: [],
        start: checkpoints[0].state,
        ...rest,
      } satisfies TracePage);

    const nearest = checkpoints.find(({ state }) => state.moves <= from) ?? FIRST_CHECKPOINT;
    const moves = await watcher.json("movesFrom", puzzle.givens, strategy, nearest, [from, to]);
    return `${moves.slice(0, -1)},${JSON.stringify(rest).slice(1)}`;
  }

  async #advance(givens: Grid, strategy: Strategy, { run, onLong }: Watcher): Promise<Checkpoints> {
    const key = `${strategy}/${toLine(givens)}`;
    const search = this.#known.get(key) ?? { checkpoints: [FIRST_CHECKPOINT], turns: new Mutex() };
    this.#known.set(key, search);
    const { checkpoints, turns } = search;
    const goal = checkpoints.length + CHUNKS_PER_REQUEST;
    const isShort = (): boolean =>
      statusOf(checkpoints) === "searching" && checkpoints.length < goal;
    while (isShort()) {
      await turns.runExclusive(async () => {
        // Another request may have taken it far enough while this one waited.
        if (!isShort()) return;
        if (checkpoints.length === FREE_CHUNKS + 1) await onLong();
        checkpoints.unshift(
          await run("resumeSearch", givens, strategy, checkpoints[0], CHUNK_SIZE[strategy]),
        );
      });
    }
    return checkpoints;
  }
}
