import { fail, type Result } from "@/lib/basics/result";
import { isRandomSeed } from "@/lib/links/random-names";
import { Problem } from "@/lib/protocol/errors";
import { TOO_HARD, type Puzzle } from "@/lib/solver/puzzle";
import { type Grid, toLine } from "@/lib/sudoku/grid";
import type { Clues } from "@/lib/sudoku/puzzle-text";
import { phrase } from "@/lib/words/words";
import type { DailyRules } from "../daily/daily-rules";
import type { RunJob } from "../engine/solver-thread";
import type { StoredSurprises } from "../store/games/surprises";
import type { Puzzles } from "./puzzles";

/** Always the same, since any difference would tell a right guess from a wrong one. */
const refusal = (): Problem =>
  new Problem(
    "daily-open",
    phrase(
      "That puzzle is being played for a place, as a daily or in a race. The solver takes it once that is over.",
    ),
  );

export const tooHard = (): Problem => new Problem("too-hard", TOO_HARD);

/** Keeps the site from helping with a puzzle that nobody chose, while it is being played for a place. */
export class SecretPuzzles {
  constructor(
    private readonly puzzles: Puzzles,
    private readonly daily: DailyRules,
    private readonly surprises: StoredSurprises,
  ) {}

  /**
   * Throws if any of these grids holds a secret puzzle's givens in any symmetry, or most of them unchanged.
   * That includes its solution.
   */
  async assertNotSecret(grids: readonly Grid[], run: RunJob): Promise<void> {
    const secret = await this.surprises.givens();
    for (const daily of await this.daily.inPlay())
      secret.push(toLine((await this.puzzles.daily(daily)).givens));
    for (const grid of grids) if (await run("holdsAny", grid, secret)) throw refusal();
  }

  /** A racer is shown the seed, and another room on it would give hints. */
  async assertSeedNotSecret(seed: string): Promise<void> {
    if (isRandomSeed(seed) && (await this.surprises.hasSeed(seed))) throw refusal();
  }

  /** Solves a grid from outside, if the site may. */
  async solve({ givens, rules }: Clues, run: RunJob): Promise<Result<Puzzle, "none" | "many">> {
    // Check first, so that the time taken reveals nothing.
    await this.assertNotSecret([givens], run);
    const puzzle = await run("toPuzzle", givens, rules);
    if (!puzzle.ok) {
      if (puzzle.error === "too-hard") throw tooHard();
      return fail(puzzle.error);
    }
    await this.assertNotSecret([puzzle.value.solution], run);
    return puzzle;
  }

  /** The same, and throws unless it has one solution. */
  async requirePuzzle(clues: Clues, run: RunJob): Promise<Puzzle> {
    const puzzle = await this.solve(clues, run);
    if (puzzle.ok) return puzzle.value;
    throw puzzle.error === "none"
      ? new Problem("no-solution", phrase("That puzzle has no solution."))
      : new Problem("many-solutions", phrase("That puzzle has more than one solution."));
  }
}
