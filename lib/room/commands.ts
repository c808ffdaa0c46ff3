import type { Instant } from "../basics/time";
import type { Difficulty } from "../sudoku/difficulty";
import type { Cell, Digit } from "../sudoku/grid";
import type { Layer, MarkLayer } from "./board/board";
import type { Options, PlayerId } from "./room";

export type CellValue = readonly [layer: Layer, cell: Cell, to: number];

/**
 * Commands that write on a board. A client can predict them, and they can wait offline. `over` is the digit
 * that the player saw: if a friend has changed it since, the command is refused.
 */
export type MoveCommand =
  | {
      readonly type: "set";
      readonly cell: Cell;
      readonly digit: Digit;
      readonly tidy?: boolean;
      readonly over?: Digit;
    }
  | {
      readonly type: "mark";
      readonly cells: readonly Cell[];
      readonly layer: MarkLayer;
      readonly digit: Digit;
      readonly on: boolean;
    }
  | { readonly type: "erase"; readonly cells: readonly Cell[]; readonly over?: readonly Digit[] }
  /** Any values in any layers, as one gesture. */
  | { readonly type: "write"; readonly values: readonly CellValue[] }
  /** Without `gesture`, the latest: which may be one that another tab has made meanwhile. */
  | { readonly type: "undo" | "redo"; readonly gesture?: string }
  | { readonly type: "restart" };

/** Commands that consult the solution. `unrank` accepts that a daily attempt stops counting. */
export interface HelpCommand {
  readonly type: "hint" | "check" | "rewind";
  readonly unrank?: boolean;
  /** Automatic candidates are shown, so hidden marks are ignored. */
  readonly autoCandidates?: boolean;
}

type RoomCommand =
  | { readonly type: "start" | "pause" | "resume" | "give-up" | "end" }
  | { readonly type: "rematch"; readonly difficulty?: Difficulty }
  | { readonly type: "chat"; readonly text: string }
  | { readonly type: "watch"; readonly on: boolean }
  | { readonly type: "team"; readonly member: PlayerId; readonly team: number }
  | { readonly type: "send-hint"; readonly member: PlayerId };

export type HostCommand =
  | { readonly type: "deal"; readonly difficulty: Difficulty; readonly seed?: string }
  | ({ readonly type: "options" } & Partial<Options>)
  | { readonly type: "head-start"; readonly member: PlayerId; readonly ms: number }
  | { readonly type: "handicap"; readonly member: PlayerId; readonly share: number }
  /** With teams, it deals them again. */
  | { readonly type: "level" }
  /** Without a pace, one that gives the room's players a close race. */
  | { readonly type: "add-computer"; readonly pace?: number }
  | { readonly type: "delete-line"; readonly line: number }
  | { readonly type: "remove" | "hand-over" | "replace-name"; readonly member: PlayerId };

export type Command = (MoveCommand | HelpCommand | RoomCommand | HostCommand) & {
  readonly round?: number;
  /** When the gesture was made, by the server's clock as the client knows it. */
  readonly madeAt?: Instant;
};

/** What makes a command apply exactly once. */
export interface Numbering {
  readonly client: string;
  readonly n: number;
  /** The client's previous number, if that is still unanswered. This one waits for it. */
  readonly after?: number;
}

export type NumberedCommand = Command & Numbering;

const MOVES: readonly Command["type"][] = [
  "set",
  "mark",
  "erase",
  "write",
  "undo",
  "redo",
  "restart",
];
export const isMove = <Given extends Command>(command: Given): command is Given & MoveCommand =>
  MOVES.includes(command.type);

/** Whether a player can do this while cut off, so that it may count from before it arrives. */
export const worksOffline = (command: Command): boolean =>
  isMove(command) || ["pause", "resume", "give-up"].includes(command.type);
