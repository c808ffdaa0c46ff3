import { formatKey, type RoomKey } from "@/lib/links/key";
import { randomSeed } from "@/lib/links/random-names";
import { Problem } from "@/lib/protocol/errors";
import { modeOf } from "@/lib/room/modes";
import type { Deal, Recording } from "@/lib/room/room";
import type { Puzzle } from "@/lib/solver/puzzle";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { fromPuzzleText } from "@/lib/sudoku/puzzle-text";
import { CLASSIC, isVariant } from "@/lib/sudoku/rules";
import { shapeOf } from "@/lib/sudoku/shape";
import { phrase } from "@/lib/words/words";
import { rememberSolved } from "@/server/engine/referee";
import type { RunJob } from "../engine/solver-thread";
import type { Puzzles } from "./puzzles";
import type { SecretPuzzles } from "./secret-puzzles";

export const noSuchChallenge = (): Problem =>
  new Problem("not-found", phrase("There is no such challenge. Its maker may have deleted it."));

export interface Dealer {
  first(key: RoomKey): Promise<Deal | Recording>;
  /** Without a seed, one that nobody can have tried. */
  next(difficulty: Difficulty, seed?: string): Promise<Deal>;
  /** Solves a brought variant in another thread, so that the referee never keeps the games waiting. */
  solveAhead(deal: Pick<Deal, "seed" | "givens" | "rules">): Promise<void>;
}

interface Dependencies {
  readonly puzzles: Puzzles;
  readonly secrets: SecretPuzzles;
  /** For grids that players bring, which may take the solver any time. */
  readonly tools: RunJob;
  readonly recordingFor: (id: string, key: string) => Promise<Recording | null>;
}

/** Never the solution, and no rules for a classic puzzle. */
function dealt({ givens, rules }: Puzzle): Pick<Deal, "givens" | "rules"> {
  const shape = shapeOf(givens, rules);
  return shape.rules === CLASSIC ? { givens } : { givens, rules: shape.rules };
}

export function createDealer({ puzzles, secrets, tools, recordingFor }: Dependencies): Dealer {
  const seeded = async (difficulty: Difficulty, seed: string): Promise<Deal> => ({
    seed,
    difficulty,
    ...dealt(await puzzles.seeded(difficulty, seed)),
  });

  async function next(difficulty: Difficulty, seed?: string): Promise<Deal> {
    if (seed === undefined)
      return { ...(await seeded(difficulty, randomSeed())), isSurprise: true };
    await secrets.assertSeedNotSecret(seed);
    return seeded(difficulty, seed);
  }

  const solveAhead: Dealer["solveAhead"] = async ({ seed, givens, rules }) => {
    if (seed !== null || !givens || !isVariant(rules)) return;
    const puzzle = await tools("toPuzzle", givens, rules);
    if (puzzle.ok) rememberSolved(puzzle.value);
  };

  async function first(key: RoomKey): Promise<Deal | Recording> {
    const { difficulty, name } = key;
    if (modeOf(key).puzzle === "recording") {
      const recording = await recordingFor(name, formatKey(key));
      if (!recording) throw noSuchChallenge();
      await solveAhead(recording);
      return recording;
    }
    if (difficulty === "custom") {
      const clues = fromPuzzleText(name);
      if (!clues) throw new Problem("invalid", phrase("That link's puzzle can't be read."));
      const puzzle = await secrets.requirePuzzle(clues, tools);
      if (puzzle.rules) rememberSolved(puzzle);
      if (!puzzle.givens.includes(0))
        throw new Problem("invalid", phrase("That grid is already full."));
      return {
        seed: null,
        difficulty: (await tools("grade", puzzle)).difficulty,
        ...dealt(puzzle),
        credit: clues.credit,
      };
    }
    if (modeOf(key).puzzle === "day")
      return {
        seed: name,
        difficulty,
        ...dealt(await puzzles.daily({ difficulty, date: name })),
      };
    return next(difficulty, modeOf(key).puzzle === "drawn" ? undefined : name);
  }

  return { first, next, solveAhead };
}
