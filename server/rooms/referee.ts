import type { Instant } from "../../lib/basics/time";
import { type Board, gridOf } from "../../lib/room/board";
import { elapsedOf, isTooFast } from "../../lib/room/clock";
import type { EventBody } from "../../lib/room/events";
import { boardOf, givensOf, type PlayerId, type Room } from "../../lib/room/room";
import { type Puzzle, toPuzzle } from "../../lib/solver/puzzle";
import { type Cell, CELLS, type Grid } from "../../lib/sudoku/grid";

/* The only code that looks at a room's solution. Solving takes microseconds, so none is stored. */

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

export const gridFor = (room: Room, player: PlayerId): Grid =>
  gridOf(givensOf(room), boardOf(room, player));

/** The event that completes a player's board, if it is the solution. */
export function verify(room: Room, player: PlayerId, now: Instant): EventBody | null {
  const board = boardOf(room, player);
  const givens = givensOf(room);
  if (
    givens.some((given, cell) => given === 0 && board.entry[cell] === 0) ||
    mistakesOn(room, board).length > 0
  )
    return null;
  const timeMs = elapsedOf(room, player, now);
  const isAlone = room.mode === "daily" || room.mode === "solo";
  return { type: "solved", member: player, timeMs, flagged: isAlone && isTooFast(givens, timeMs) };
}
