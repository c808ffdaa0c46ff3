import type { RoomConnection, RoomState } from "@/lib/client/room-connection";
import type { RoomKey } from "@/lib/links/key";
import type { HelpCommand } from "@/lib/room/commands";
import { modeOf } from "@/lib/room/modes";
import type { Room } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";

/** What every component of a room's page gets. */
export interface RoomContext {
  readonly roomKey: RoomKey;
  readonly connection: RoomConnection;
  readonly state: RoomState;
  readonly visible: VisibleRoom;
  /** For an extra puzzle, the race that its player is waiting in. */
  readonly race?: RoomContext;
}

export type MenuAction = HelpCommand["type"] | "fill";

/** The props of those components. */
export interface RoomProps {
  readonly context: RoomContext;
}

/** The seed that makes a room's puzzle, as the Seed box takes it. A daily's is a secret. */
export const seedOf = (room: Room): string | null =>
  room.seed === null || modeOf(room).puzzle === "day" ? null : `${room.difficulty}/${room.seed}`;
