import type { Instant } from "../../basics/time";
import { has, only } from "../../sudoku/digit-set";
import type { Cell, Digit, Grid } from "../../sudoku/grid";
import { type Shape, shapeFor } from "../../sudoku/shape";
import type { MoveCommand } from "../commands";
import { accept, type Decision, type Refusal, refuse } from "../decision";
import type { EventBody } from "../events";
import { LIMITS } from "../limits";
import {
  boardOf,
  givensFor,
  historyOf,
  isDone,
  type Gesture,
  type History,
  type Member,
  type Room,
} from "../room";
import { phaseOf } from "../time/clock";
import {
  blankBoard,
  type Board,
  type Change,
  changeEntry,
  changeMarks,
  changesBetween,
  gridOf,
  largestIn,
  type Layer,
  NOTE_LAYERS,
  undoChanges,
  withChanges,
} from "./board";
import { crossOutChanges, uncrossChanges } from "./ruled-out";

/** What `erase` takes once there is no entry. A cell's colours are not marks, and stay. */
const ERASED = NOTE_LAYERS.filter((layer) => layer !== "colour");

/** Clears a placed digit from its peers' marks, unless it conflicts and so is probably a slip. */
function clearPeerMarks(
  room: Room,
  givens: Grid,
  board: Board,
  cell: Cell,
  digit: Digit,
): Change[] {
  const peers = shapeFor(room.rules).peers[cell];
  if (peers.some((peer) => (givens[peer] || board.entry[peer]) === digit)) return [];
  return peers.flatMap((peer) =>
    (["corner", "centre"] as const).flatMap((layer) =>
      changeMarks(board, layer, peer, board[layer][peer] & ~only(digit)),
    ),
  );
}

/** A player's latest gesture that changed a cell's entry. Every overwrite searches a whole history, so these are plain loops. */
function lastEntryIn({ undo }: History, cell: Cell): Gesture | undefined {
  for (let index = undo.length - 1; index >= 0; index--)
    for (const change of undo[index].changes)
      if (change.cell === cell && change.layer === "entry") return undo[index];
  return undefined;
}

/** Gives back the marks that a player's digit cleared, as they take it out again, unless another now rules them out. */
function restorePeerMarks(room: Room, { id, seat }: Member, board: Board, cell: Cell): Change[] {
  const { entry, authors } = boardOf(room, id);
  const digit = entry[cell];
  if (digit === 0 || board.entry[cell] === digit || authors[cell] !== seat) return [];
  const isPlacing = (change: Change): boolean => change.layer === "entry" && change.cell === cell;
  const placing = lastEntryIn(historyOf(room, id), cell)?.changes ?? [];
  if (placing.length < 2 || placing.find(isPlacing)?.to !== digit) return [];
  const grid = gridOf(givensFor(room, id), board);
  const { arePeers, peers } = shapeFor(room.rules);
  return placing.flatMap(({ layer, cell: peer, from, to }) => {
    const wasCleared = layer !== "entry" && has(from & ~to, digit) && arePeers(cell, peer);
    return wasCleared && !peers[peer].some((each) => grid[each] === digit)
      ? changeMarks(board, layer, peer, board[layer][peer] | only(digit))
      : [];
  });
}

/** Entries, and what they do to marks. No value changes twice in the result, so that it can be undone in any order. */
function withMarkChanges(
  room: Room,
  member: Member,
  entries: readonly Change[],
  tidy: (board: Board) => Change[] = () => [],
): Change[] {
  const written = withChanges(boardOf(room, member.id), entries);
  const cleared = tidy(written);
  const touched = [...cleared];
  let mended = withChanges(written, cleared);
  for (const { cell } of entries) {
    const restored = restorePeerMarks(room, member, mended, cell);
    touched.push(...restored);
    mended = withChanges(mended, restored);
  }
  if (touched.length === cleared.length) return [...entries, ...cleared];
  const cells = [...new Set(touched.map(({ cell }) => cell))].sort((a, b) => a - b);
  return [...entries, ...changesBetween(written, mended, cells)];
}

type SentMove = MoveCommand & { readonly client?: string; readonly madeAt?: Instant };

/** Whether another of a player's devices has written in a cell since this move was made. */
function hasNewerEntry(
  room: Room,
  { id }: Member,
  { client, madeAt }: SentMove,
  cell: Cell,
): boolean {
  if (madeAt === undefined) return false;
  const latest = lastEntryIn(historyOf(room, id), cell);
  const isOwn = latest?.id?.startsWith(`${String(client)}/`) ?? true;
  return !isOwn && (latest?.at ?? 0) > madeAt;
}

function changesFor(
  room: Room,
  member: Member,
  command: SentMove,
): Change[] | "given" | "overtaken" {
  const { id, seat } = member;
  const board = boardOf(room, id);
  const givens = givensFor(room, id);
  const isOpen = (cell: Cell): boolean => givens[cell] === 0;
  const isOvertaken = (cell: Cell, seen: Digit | undefined): boolean =>
    board.entry[cell] !== seen &&
    board.entry[cell] !== 0 &&
    (board.authors[cell] === seat
      ? hasNewerEntry(room, member, command, cell)
      : seen !== undefined);
  const takes = (layer: Layer, cell: Cell): boolean => layer === "colour" || isOpen(cell);
  const written = "layer" in command ? command.layer : "entry";
  if ("cells" in command && !command.cells.some((cell) => takes(written, cell))) return "given";

  switch (command.type) {
    case "set": {
      const { cell, digit, tidy, over } = command;
      if (!isOpen(cell)) return "given";
      if (board.entry[cell] !== digit && isOvertaken(cell, over)) return "overtaken";
      const entry = changeEntry(board, cell, digit, seat);
      const isTidy = tidy === true && digit !== 0;
      if (!isTidy && board.entry[cell] === 0) return entry;
      return withMarkChanges(room, member, entry, (after) =>
        isTidy ? clearPeerMarks(room, givens, after, cell, digit) : [],
      );
    }
    case "mark": {
      const { layer, digit, on } = command;
      const changes = [...new Set(command.cells)]
        .filter((cell) => takes(layer, cell))
        .flatMap((cell) => {
          const marks = board[layer][cell];
          return changeMarks(board, layer, cell, on ? marks | only(digit) : marks & ~only(digit));
        });
      if (layer !== "corner" && layer !== "centre") return changes;
      return [
        ...changes,
        ...(on
          ? uncrossChanges(board, digit, changes)
          : crossOutChanges(gridOf(givens, board), board, changes, room.rules)),
      ];
    }
    case "erase": {
      if (command.cells.some((cell, index) => isOvertaken(cell, command.over?.[index])))
        return "overtaken";
      const cells = [...new Set(command.cells)];
      // Entries go first, which uncovers the marks beneath; a second erase takes those.
      const entries = cells.flatMap((cell) => changeEntry(board, cell, 0, seat));
      return entries.length > 0
        ? withMarkChanges(room, member, entries)
        : cells.flatMap((cell) => ERASED.flatMap((marks) => changeMarks(board, marks, cell, 0)));
    }
    case "write": {
      const values = command.values.filter(([each, cell]) => takes(each, cell));
      const after = values.reduce(
        (before, [each, cell, to]) =>
          withChanges(
            before,
            each === "entry"
              ? changeEntry(before, cell, to, seat)
              : changeMarks(before, each, cell, to),
          ),
        board,
      );
      return changesBetween(
        board,
        after,
        [...new Set(values.map(([, cell]) => cell))].sort((a, b) => a - b),
      );
    }
    case "undo":
    case "redo": {
      const isMeant = (each: Gesture): boolean =>
        command.gesture === undefined || each.id === command.gesture;
      return undoChanges(board, historyOf(room, id)[command.type].findLast(isMeant)?.changes ?? []);
    }
    case "restart":
      return changesBetween(board, blankBoard(shapeFor(room.rules)));
  }
}

/** A command's schema allows for the largest grid, and this round's may be smaller. */
function fitsGrid(command: MoveCommand, { cells, size }: Shape): boolean {
  const fits = (layer: Layer, cell: Cell, value: number): boolean =>
    cell < cells.length && value <= largestIn(layer, size);
  switch (command.type) {
    case "set":
      return fits("entry", command.cell, command.digit);
    case "mark":
      return command.cells.every((cell) => fits(command.layer, cell, only(command.digit)));
    case "erase":
      return command.cells.every((cell) => fits("entry", cell, 0));
    case "write":
      return command.values.every((value) => fits(...value));
    default:
      return true;
  }
}

export const isAtMoveLimit = (room: Room, { id }: Member): boolean =>
  boardOf(room, id).moves >= LIMITS.movesOnBoard;

/** Why this member can't make a move at this time, or null if they can. */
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

export function decideMove(room: Room, member: Member, command: SentMove): Decision {
  const isSpent = isAtMoveLimit(room, member);
  if (isSpent && command.type !== "restart") return refuse("board-limit");
  if (!fitsGrid(command, shapeFor(room.rules))) return refuse("off-grid");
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
export function rewindChanges(
  room: Room,
  { id, seat }: Member,
  mistakesOn: (board: Board) => Cell[],
): Change[] {
  const isMine = (board: Board) => (cell: Cell) => board.authors[cell] === seat;
  const before = historyOf(room, id).undo.reduceRight(
    (board, { changes }) =>
      mistakesOn(board).some(isMine(board))
        ? withChanges(board, undoChanges(board, changes))
        : board,
    boardOf(room, id),
  );
  const mended = withChanges(
    before,
    mistakesOn(before).flatMap((cell) => changeEntry(before, cell, 0, seat)),
  );
  return changesBetween(boardOf(room, id), mended);
}
