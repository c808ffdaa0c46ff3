import type { Day } from "../../lib/basics/dates";
import type { Instant } from "../../lib/basics/time";
import type { Attendee } from "../../lib/protocol/socket";
import type { RoomEvent } from "../../lib/room/events";
import type { PlayerId, Room } from "../../lib/room/room";
import type { Puzzle } from "../../lib/solver/puzzle";
import type { Hint } from "../../lib/sudoku/explanation";
import type { Cell, Grid } from "../../lib/sudoku/grid";
import type { Dealer } from "./dealer";
import type { RoomId, RoomLog } from "./log";

/** What one node has to tell the others about a room. */
export type NodeMessage =
  | { readonly type: "events"; readonly events: readonly RoomEvent[] }
  | {
      readonly type: "presence";
      readonly attendees: readonly Attendee[];
      readonly isGreeting?: true;
    }
  | { readonly type: "point"; readonly player: PlayerId; readonly cell: Cell };

/** All that rooms need from outside. */
export interface Services {
  readonly log: RoomLog;
  readonly dealer: Dealer;
  readonly hint: (puzzle: Puzzle, grid: Grid) => Promise<Hint>;
  readonly now: () => Instant;
  readonly dayAt: (instant: Instant) => Day;
  readonly spread: (id: RoomId, message: NodeMessage) => void;
  readonly onCommitted: (room: Room, events: readonly RoomEvent[]) => void;
  readonly onError: (error: unknown) => void;
}
