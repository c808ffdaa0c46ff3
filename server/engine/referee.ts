import { createHash } from "node:crypto";
import type { Board } from "@/lib/room/board/board";
import { boardOf, type Deal, givensFor, type PlayerId, type Room } from "@/lib/room/room";
import { type Puzzle, toPuzzle } from "@/lib/solver/puzzle";
import { type DigitSet, has } from "@/lib/sudoku/digit-set";
import { type Cell, cellsWhere, type Grid } from "@/lib/sudoku/grid";

/* Where a room's solution comes from. Solving takes microseconds, so none is stored. */

const solved = new WeakMap<Grid, Puzzle>();

export function puzzleOf({ givens, rules }: Pick<Deal, "givens" | "rules">): Puzzle {
  if (!givens) throw new Error("The room has no puzzle yet.");
  const known = solved.get(givens);
  if (known) return known;
  const puzzle = toPuzzle(givens, rules);
  if (!puzzle.ok)
    throw new Error(
      `A room's givens have ${puzzle.error === "none" ? "no solution" : "many solutions"}.`,
    );
  solved.set(givens, puzzle.value);
  return puzzle.value;
}

export function mistakesOn(room: Room, board: Board): Cell[] {
  const { solution } = puzzleOf(room);
  return cellsWhere(board.entry, (digit, cell) => digit !== 0 && digit !== solution[cell]);
}

export function wronglyRuledOut(room: Room, ruledOut: readonly DigitSet[]): Cell[] {
  const { solution } = puzzleOf(room);
  return cellsWhere(ruledOut, (digits, cell) => has(digits, solution[cell]));
}

export function isSolved(room: Room, player: PlayerId): boolean {
  const board = boardOf(room, player);
  const isFull = givensFor(room, player).every(
    (given, cell) => given !== 0 || board.entry[cell] !== 0,
  );
  return isFull && mistakesOn(room, board).length === 0;
}

/**
 * FROZEN: a puzzle's id. It reveals nothing, and is the same for a partly filled copy. But a 4×4 has only 288 solutions,
 * so there the givens count too.
 */
export function puzzleIdOf({ givens, solution }: Puzzle): string {
  const digits = solution.length === 16 ? [...givens, ...solution] : solution;
  return createHash("sha256").update(digits.join("")).digest("base64url").slice(0, 20);
}
