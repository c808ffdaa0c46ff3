import { formatKey, type RoomKey } from "@/lib/links/key";
import { randomSeed } from "@/lib/links/random-names";
import { Problem } from "@/lib/protocol/errors";
import { rulesOf } from "@/lib/room/modes";
import type { Deal, Recording } from "@/lib/room/room";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { fromLine } from "@/lib/sudoku/grid";
import { phrase } from "@/lib/words/words";
import type { RunJob } from "../engine/solver-thread";
import type { Puzzles } from "./puzzles";
import type { SecretPuzzles } from "./secret-puzzles";

export const noSuchChallenge = (): Problem =>
  new Problem("not-found", phrase("There is no such challenge. Its maker may have deleted it."));

export interface Dealer {
  first(key: RoomKey): Promise<Deal | Recording>;
  /** Without a seed, one that nobody can have tried. */
  next(difficulty: Difficulty, seed?: string): Promise<Deal>;
}

interface Dependencies {
  readonly puzzles: Puzzles;
  readonly secrets: SecretPuzzles;
  /** For grids that players bring, which may take the solver any time. */
  readonly tools: RunJob;
  readonly recordingFor: (id: string, key: string) => Promise<Recording | null>;
}

export function createDealer({ puzzles, secrets, tools, recordingFor }: Dependencies): Dealer {
  const seeded = async (difficulty: Difficulty, seed: string): Promise<Deal> => ({
    seed,
    difficulty,
    givens: (await puzzles.seeded(difficulty, seed)).givens,
  });

  async function next(difficulty: Difficulty, seed?: string): Promise<Deal> {
    if (seed === undefined)
      return { ...(await seeded(difficulty, randomSeed())), isSurprise: true };
    await secrets.assertSeedNotSecret(seed);
    return seeded(difficulty, seed);
  }

  async function first(key: RoomKey): Promise<Deal | Recording> {
    const { difficulty, name } = key;
    if (rulesOf(key).puzzle === "recording") {
      const recording = await recordingFor(name, formatKey(key));
      if (!recording) throw noSuchChallenge();
      return recording;
    }
    if (difficulty === "custom") {
      const puzzle = await secrets.requirePuzzle(fromLine(name), tools);
      if (!puzzle.givens.includes(0))
        throw new Problem("invalid", phrase("That grid is already full."));
      return {
        seed: null,
        difficulty: (await tools("grade", puzzle)).difficulty,
        givens: puzzle.givens,
      };
    }
    if (rulesOf(key).puzzle === "day")
      return {
        seed: name,
        difficulty,
        givens: (await puzzles.daily({ difficulty, date: name })).givens,
      };
    return next(difficulty, rulesOf(key).puzzle === "drawn" ? undefined : name);
  }

  return { first, next };
}
