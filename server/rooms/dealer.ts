import type { Dice } from "../../lib/basics/codes";
import { Problem } from "../../lib/protocol/errors";
import { drawSeed } from "../../lib/room/draw";
import { formatKey, type RoomKey } from "../../lib/room/key";
import { rulesOf } from "../../lib/room/modes";
import type { Deal, Ghost } from "../../lib/room/room";
import { type Difficulty, isGrade } from "../../lib/sudoku/difficulty";
import { fromLine } from "../../lib/sudoku/grid";
import type { Puzzles } from "./puzzles";

export type Recording = Deal & { readonly ghost: Ghost };

export const noSuchChallenge = (): Problem =>
  new Problem("not-found", "There is no such challenge. Its maker may have deleted it.");

/** Finds each round its puzzle. */
export interface Dealer {
  first(key: RoomKey): Promise<Deal | Recording>;
  /** Without a seed, one that nobody can have tried. */
  next(difficulty: Difficulty, seed?: string): Promise<Deal>;
}

export function createDealer(
  puzzles: Puzzles,
  dice: Dice,
  recordingFor: (id: string, key: string) => Promise<Recording | null>,
): Dealer {
  const seeded = async (difficulty: Difficulty, seed: string): Promise<Deal> => ({
    seed,
    difficulty,
    givens: (await puzzles.seeded(difficulty, seed)).givens,
  });

  async function first(key: RoomKey): Promise<Deal | Recording> {
    const { difficulty, name } = key;
    if (rulesOf(key).puzzle === "recording") {
      const recording = await recordingFor(name, formatKey(key));
      if (!recording) throw noSuchChallenge();
      return recording;
    }
    if (difficulty === "custom") {
      const puzzle = await puzzles.brought(fromLine(name));
      if (!puzzle.givens.includes(0)) throw new Problem("invalid", "That grid is already full.");
      return {
        seed: null,
        difficulty: (await puzzles.tools("grade", puzzle)).difficulty,
        givens: puzzle.givens,
      };
    }
    if (rulesOf(key).puzzle === "day" && isGrade(difficulty))
      return {
        seed: name,
        difficulty,
        givens: (await puzzles.daily({ difficulty, date: name })).givens,
      };
    return seeded(difficulty, rulesOf(key).puzzle === "drawn" ? drawSeed(dice) : name);
  }

  return { first, next: (difficulty, seed = drawSeed(dice)) => seeded(difficulty, seed) };
}
