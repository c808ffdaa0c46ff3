import type { Instant } from "../basics/time";
import { only } from "../sudoku/digit-set";
import type { Cell, Digit, Grid } from "../sudoku/grid";
import { PEERS } from "../sudoku/houses";
import {
  BLANK_BOARD,
  type Board,
  type Change,
  changeEntry,
  changeMarks,
  changesBetween,
  MARK_LAYERS,
  reversal,
  withChanges,
} from "./board";
import { phaseOf } from "./clock";
import type { MoveCommand } from "./commands";
import { accept, type Decision, type Refusal, refuse } from "./decision";
import type { EventBody } from "./events";
import { LIMITS } from "./limits";
import {
  boardOf,
  type Gesture,
  givensFor,
  historyOf,
  isDone,
  type Member,
  type Room,
} from "./room";

/** Clears a placed digit from its peers' marks, unless it conflicts and so is probably a slip. */
function tidied(givens: Grid, board: Board, cell: Cell, digit: Digit): Change[] {
  if (PEERS[cell].some((peer) => (givens[peer] || board.entry[peer]) === digit)) return [];
  return PEERS[cell].flatMap((peer) =>
    (["corner", "centre"] as const).flatMap((layer) =>
      changeMarks(board, layer, peer, board[layer][peer] & ~only(digit)),
    ),
  );
}

function changesFor(
  room: Room,
  { id, seat }: Member,
  command: MoveCommand,
): Change[] | "given" | "overtaken" {
  const board = boardOf(room, id);
  const givens = givensFor(room, id);
  const isOpen = (cell: Cell): boolean => givens[cell] === 0;
  const isOvertaken = (cell: Cell, seen: Digit | undefined): boolean =>
    seen !== undefined &&
    board.entry[cell] !== seen &&
    board.entry[cell] !== 0 &&
    board.authors[cell] !== seat;
  if ("cells" in command && !command.cells.some(isOpen)) return "given";

  switch (command.type) {
    case "set": {
      const { cell, digit, tidy, over } = command;
      if (!isOpen(cell)) return "given";
      if (board.entry[cell] !== digit && isOvertaken(cell, over)) return "overtaken";
      const entry = changeEntry(board, cell, digit, seat);
      return tidy && digit !== 0 ? [...entry, ...tidied(givens, board, cell, digit)] : entry;
    }
    case "mark": {
      const { layer, digit, on } = command;
      return [...new Set(command.cells)].filter(isOpen).flatMap((cell) => {
        const marks = board[layer][cell];
        return changeMarks(board, layer, cell, on ? marks | only(digit) : marks & ~only(digit));
      });
    }
    case "erase": {
      if (command.cells.some((cell, index) => isOvertaken(cell, command.over?.[index])))
        return "overtaken";
      const cells = [...new Set(command.cells)];
      // Entries go first, which uncovers the marks beneath; a second erase takes those.
      const entries = cells.flatMap((cell) => changeEntry(board, cell, 0, seat));
      return entries.length > 0
        ? entries
        : cells.flatMap((cell) =>
            MARK_LAYERS.flatMap((layer) => changeMarks(board, layer, cell, 0)),
          );
    }
    case "undo":
    case "redo": {
      const isMeant = (each: Gesture): boolean =>
        command.gesture === undefined || each.id === command.gesture;
      return reversal(board, historyOf(room, id)[command.type].findLast(isMeant)?.changes ?? []);
    }
    case "restart":
      return changesBetween(board, BLANK_BOARD);
  }
}

export const isBoardSpent = (room: Room, { id }: Member): boolean =>
  boardOf(room, id).moves >= LIMITS.movesOnBoard;

/** Why this member can't touch a board at this time, if they can't. */
export function whyNotPlaying(room: Room, member: Member, time: Instant): Refusal | null {
  if (member.role !== "player") return "not-player";
  // Whoever was placed without finishing may go on, unscored.
  const isOpen = phaseOf(room, member.id, time) === "playing" || member.tally !== null;
  return isOpen && !isDone(member) ? null : "not-playing";
}

export function decidePause(room: Room, type: "pause" | "resume"): Decision & { ok: true } {
  const isPaused = room.stopwatch.pausedAt !== null;
  if (type === "pause") return isPaused ? accept() : accept({ type: "paused" });
  return isPaused ? accept({ type: "resumed" }) : accept();
}

export function decideMove(room: Room, member: Member, command: MoveCommand): Decision {
  const isSpent = isBoardSpent(room, member);
  if (isSpent && command.type !== "restart") return refuse("board-limit");
  const changes = changesFor(room, member, command);
  if (typeof changes === "string") return refuse(changes);
  const move: EventBody = {
    type: "move",
    member: member.id,
    kind: command.type,
    changes,
    ...("gesture" in command && { gesture: command.gesture }),
    ...(isSpent && { renews: true }),
  };
  return room.stopwatch.pausedAt === null ? accept(move) : accept({ type: "resumed" }, move);
}

/**
 * Undoes the player's gestures until no mistake of theirs is left, as one gesture. Mistakes that
 * their history doesn't reach, a friend's among them, are erased.
 */
export function rewound(
  room: Room,
  { id, seat }: Member,
  mistakesOn: (board: Board) => Cell[],
): Change[] {
  const isMine = (board: Board) => (cell: Cell) => board.authors[cell] === seat;
  const before = historyOf(room, id).undo.reduceRight(
    (board, { changes }) =>
      mistakesOn(board).some(isMine(board)) ? withChanges(board, reversal(board, changes)) : board,
    boardOf(room, id),
  );
  const mended = withChanges(
    before,
    mistakesOn(before).flatMap((cell) => changeEntry(before, cell, 0, seat)),
  );
  return changesBetween(boardOf(room, id), mended);
}
