import type { Instant } from "../../lib/basics/time";
import type { RoomEvent } from "../../lib/room/events";
import type { Paces } from "../../lib/room/pace";
import type { Reaction } from "../../lib/room/reactions";
import type { PlayerId, Room } from "../../lib/room/room";
import type { Performance } from "../../lib/solver/performance";
import type { Puzzle } from "../../lib/solver/puzzle";
import type { DigitSet } from "../../lib/sudoku/digit-set";
import type { Hint } from "../../lib/sudoku/explanation";
import type { Cell, Grid } from "../../lib/sudoku/grid";
import type { Work } from "../../lib/sudoku/work";
import type { Broadcast } from "./connection";
import type { DailyRules } from "./daily";
import type { Dealer } from "./dealer";
import type { Experience } from "./finish";
import type { RoomId, RoomLog } from "./log";
import type { Nodes } from "./nodes";

/** What one node has to tell the others about a room. */
export type NodeMessage =
  | { readonly type: "events"; readonly events: readonly RoomEvent[] }
  | { readonly type: "cursor"; readonly player: PlayerId; readonly cell: Cell | null }
  | { readonly type: "point"; readonly player: PlayerId; readonly cell: Cell }
  | { readonly type: "react"; readonly player: PlayerId; readonly reaction: Reaction };

export interface OtherNodes {
  /** Until `unfollow`, what they spread about this room is to reach its `hear`. */
  follow(id: RoomId): void;
  unfollow(id: RoomId): void;
  spread(id: RoomId, message: NodeMessage): void;
}

/** All that rooms need from outside. */
export interface Services {
  readonly log: RoomLog;
  readonly dealer: Dealer;
  readonly daily: Pick<DailyRules, "isRanked" | "closeIfOverdue">;
  readonly experience: Experience;
  readonly nodes: Nodes;
  readonly hint: (puzzle: Puzzle, grid: Grid, ruledOut: readonly DigitSet[]) => Promise<Hint>;
  /** A puzzle's givens, and enough more to leave this share of its expected time. */
  readonly ease: (puzzle: Puzzle, share: number, bias: number) => Promise<Grid>;
  readonly workOf: (givens: Grid) => Promise<Work>;
  /** So many different solves of these givens, for computers to follow. */
  readonly perform: (givens: Grid, count: number) => Promise<Performance[]>;
  readonly pacesOf: (players: readonly PlayerId[]) => Promise<Paces>;
  readonly drawName: () => string;
  /** Those who have deleted their data are left out. */
  readonly namesOf: (players: readonly PlayerId[]) => Promise<ReadonlyMap<PlayerId, string>>;
  /** The games' clock, which never jumps. */
  readonly now: () => Instant;
  readonly otherNodes: OtherNodes;
  readonly broadcast: Broadcast;
  readonly onCommitted: (room: Room, events: readonly RoomEvent[]) => void;
  readonly onError: (error: unknown) => void;
}
