import { createHash } from "node:crypto";
import type { Board } from "@/lib/room/board/board";
import { boardOf, givensFor, givensOf, type PlayerId, type Room } from "@/lib/room/room";
import { type Puzzle, toPuzzle } from "@/lib/solver/puzzle";
import { type DigitSet, has } from "@/lib/sudoku/digit-set";
import { type Cell, CELLS, type Grid } from "@/lib/sudoku/grid";

/* Where a room's solution comes from. Solving takes microseconds, so none is stored. */

const solved = new WeakMap<Grid, Puzzle>();

export function puzzleOf(givens: Grid): Puzzle {
  const known = solved.get(givens);
  if (known) return known;
  const puzzle = toPuzzle(givens);
  if (!puzzle.ok)
    throw new Error(
      `A room's givens have ${puzzle.error === "none" ? "no solution" : "many solutions"}.`,
    );
  solved.set(givens, puzzle.value);
  return puzzle.value;
}

export function mistakesOn(room: Room, board: Board): Cell[] {
  const { solution } = puzzleOf(givensOf(room));
  return CELLS.filter((cell) => board.entry[cell] !== 0 && board.entry[cell] !== solution[cell]);
}

export function wronglyRuledOut(room: Room, ruledOut: readonly DigitSet[]): Cell[] {
  const { solution } = puzzleOf(givensOf(room));
  return CELLS.filter((cell) => has(ruledOut[cell], solution[cell]));
}

export function isSolved(room: Room, player: PlayerId): boolean {
  const board = boardOf(room, player);
  const isFull = givensFor(room, player).every(
    (given, cell) => given !== 0 || board.entry[cell] !== 0,
  );
  return isFull && mistakesOn(room, board).length === 0;
}

/** FROZEN: a puzzle's id. It is the same for a partly filled copy, and reveals nothing. */
export const puzzleIdOf = ({ solution }: Puzzle): string =>
  createHash("sha256").update(solution.join("")).digest("base64url").slice(0, 20);
