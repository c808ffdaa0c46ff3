import type { Instant } from "../basics/time";
import type { Cell } from "../sudoku/grid";
import type { Change, Seat } from "./board";
import type { HelpCommand, MoveCommand } from "./commands";
import type { Deal, Ghost, Options, PlayerId, Role } from "./room";

/** What can happen in a room. These are stored for ever: add to them, and change none. */
export type EventBody =
  | ({ readonly type: "round"; readonly round: number; readonly ghost?: Ghost } & Deal)
  | {
      readonly type: "start";
      readonly startsAt: Instant;
      readonly ranked: boolean;
      readonly headStarts?: Readonly<Partial<Record<PlayerId, number>>>;
    }
  | {
      readonly type: "move";
      readonly member: PlayerId;
      readonly kind: MoveCommand["type"] | "rewind";
      readonly changes: readonly Change[];
    }
  | { readonly type: "helped"; readonly member: PlayerId; readonly kind: HelpCommand["type"] }
  | {
      readonly type: "solved";
      readonly member: PlayerId;
      readonly timeMs: number;
      readonly flagged: boolean;
    }
  | { readonly type: "gave-up"; readonly member: PlayerId }
  | { readonly type: "ended" | "paused" | "resumed" }
  | { readonly type: "absent"; readonly ms: number }
  | {
      readonly type: "joined";
      readonly member: PlayerId;
      readonly name: string;
      readonly seat: Seat;
      readonly role: Role;
      readonly watching: boolean;
    }
  | { readonly type: "renamed"; readonly member: PlayerId; readonly name: string }
  | {
      readonly type: "role";
      readonly member: PlayerId;
      readonly role: Role;
      readonly watching: boolean;
    }
  | { readonly type: "host" | "left" | "forgotten"; readonly member: PlayerId }
  | { readonly type: "head-start"; readonly member: PlayerId; readonly ms: number }
  | { readonly type: "options"; readonly options: Options }
  | { readonly type: "chat"; readonly member: PlayerId; readonly text: string };

/** An event's place in the log, and the command that caused it, if one did. */
export interface Stamp {
  readonly seq: number;
  readonly at: Instant;
  readonly player?: PlayerId;
  readonly client?: string;
  readonly n?: number;
}

export type RoomEvent = EventBody & Stamp;

/** A rival's move, as the others see it. */
export interface Progress extends Stamp {
  readonly type: "progress";
  readonly member: PlayerId;
  readonly filled: readonly Cell[];
  readonly emptied: readonly Cell[];
}

export type VisibleEvent = RoomEvent | Progress;

/** What is left of the name of a player who has deleted their data. */
export const FORGOTTEN_NAME = "Former player";
