import { LRUCache } from "lru-cache";
import { createHash } from "node:crypto";
import type { Board } from "@/lib/room/board/board";
import { boardOf, type Deal, givensFor, type PlayerId, type Room } from "@/lib/room/room";
import { type Puzzle, toPuzzle } from "@/lib/solver/puzzle";
import { type DigitSet, has } from "@/lib/sudoku/digit-set";
import { type Cell, cellsWhere, type Grid } from "@/lib/sudoku/grid";
import { toPuzzleText } from "@/lib/sudoku/puzzle-text";
import type { Rules } from "@/lib/sudoku/rules";

/* Where a room's solution comes from. None is stored, since solving takes a few milliseconds at most. */

type Dealt = Pick<Deal, "givens" | "rules">;

const solved = new WeakMap<Grid, Puzzle>();
/** The exception is a variant that somebody brought, which another thread solves beforehand. */
const solvedAhead = new LRUCache<string, Puzzle>({ max: 500 });

export function rememberSolved(puzzle: Puzzle): void {
  solvedAhead.set(toPuzzleText(puzzle), puzzle);
}

function solve(givens: Grid, rules?: Rules): Puzzle {
  const known = rules && solvedAhead.get(toPuzzleText({ givens, rules }));
  if (known) return { ...known, givens, rules };
  const puzzle = toPuzzle(givens, rules);
  if (!puzzle.ok) throw new Error(`A room's givens have no single solution: ${puzzle.error}.`);
  return puzzle.value;
}

export function puzzleOf({ givens, rules }: Dealt): Puzzle {
  if (!givens) throw new Error("The room has no puzzle yet.");
  const known = solved.get(givens);
  // Killers with no givens differ only in their rules.
  const puzzle = known && known.rules === rules ? known : solve(givens, rules);
  solved.set(givens, puzzle);
  return puzzle;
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
