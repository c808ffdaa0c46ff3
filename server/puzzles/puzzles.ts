import { LRUCache } from "lru-cache";
import type { DailyKey } from "@/lib/room/daily";
import type { Puzzle } from "@/lib/solver/puzzle";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import type { DailyRules } from "../daily/daily-rules";
import type { RunJob } from "../engine/solver-thread";

const CACHED_PUZZLES = 2000;

export class Puzzles {
  readonly #generated = new LRUCache<string, Puzzle>({ max: CACHED_PUZZLES });

  constructor(
    private readonly games: RunJob,
    private readonly rules: DailyRules,
  ) {}

  isCached(difficulty: Difficulty, seed: string): boolean {
    return this.#generated.has(`${difficulty}/${seed}`);
  }

  async seeded(difficulty: Difficulty, seed: string, run: RunJob = this.games): Promise<Puzzle> {
    const key = `${difficulty}/${seed}`;
    const puzzle = this.#generated.get(key) ?? (await run("generate", difficulty, seed));
    this.#generated.set(key, puzzle);
    return puzzle;
  }

  daily({ difficulty, date }: DailyKey): Promise<Puzzle> {
    return this.seeded(difficulty, this.rules.seedOf(date));
  }
}
