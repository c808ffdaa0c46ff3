import { LRUCache } from "lru-cache";
import { Problem } from "../../lib/protocol/errors";
import type { Puzzle } from "../../lib/solver/puzzle";
import type { Difficulty } from "../../lib/sudoku/difficulty";
import type { Grid } from "../../lib/sudoku/grid";
import type { Run } from "../engine/solver-thread";
import type { DailyKey, DailyRules } from "./daily";

const CACHED_PUZZLES = 2000;

/** Where puzzles come from: generated off the main thread, behind a bounded cache. */
export class Puzzles {
  readonly #generated = new LRUCache<string, Promise<Puzzle>>({ max: CACHED_PUZZLES });
  readonly #fingerprints = new WeakMap<Puzzle, string>();

  /** Games have a worker of their own, so that no flood of `tools` requests can hold them up. */
  constructor(
    private readonly games: Run,
    readonly tools: Run,
    private readonly rules: DailyRules,
  ) {}

  isCached(difficulty: Difficulty, seed: string): boolean {
    return this.#generated.has(`${difficulty}/${seed}`);
  }

  seeded(difficulty: Difficulty, seed: string, run: Run = this.games): Promise<Puzzle> {
    const key = `${difficulty}/${seed}`;
    const cached = this.#generated.get(key);
    if (cached) return cached;
    const puzzle = run("generate", difficulty, seed);
    this.#generated.set(key, puzzle);
    puzzle.catch(() => this.#generated.delete(key));
    return puzzle;
  }

  daily({ difficulty, date }: DailyKey): Promise<Puzzle> {
    return this.seeded(difficulty, this.rules.seedOf(date));
  }

  /** Throws if any of these solutions is that of a daily that is still open, in any disguise. */
  async refuseOpenDaily(solutions: readonly Grid[]): Promise<void> {
    if (solutions.length === 0) return;
    const open: string[] = [];
    for (const daily of await this.rules.open()) {
      const puzzle = await this.daily(daily);
      const print =
        this.#fingerprints.get(puzzle) ?? (await this.games("fingerprint", puzzle.solution));
      this.#fingerprints.set(puzzle, print);
      open.push(print);
    }
    for (const solution of solutions) {
      if (open.includes(await this.tools("fingerprint", solution))) {
        throw new Problem(
          "daily-open",
          "That is a daily puzzle that is still being played. The solver takes it once its leaderboard has closed.",
        );
      }
    }
  }

  /** A grid from outside, if it has one solution and the site may work on it. */
  async brought(givens: Grid): Promise<Puzzle> {
    const puzzle = await this.tools("toPuzzle", givens);
    if (!puzzle.ok) {
      throw puzzle.error === "none"
        ? new Problem("no-solution", "That puzzle has no solution.")
        : new Problem("many-solutions", "That puzzle has more than one solution.");
    }
    await this.refuseOpenDaily([puzzle.value.solution]);
    return puzzle.value;
  }
}
