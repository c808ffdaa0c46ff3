import type { Connection, RoomState } from "@/lib/client/connection";
import type { RoomKey } from "@/lib/room/key";
import { type Mode, rulesOf } from "@/lib/room/modes";
import type { Room } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/visible-room";
import type { Question } from "../_ui/dialog";

/** A room that has been entered: what every part of its page works from. */
export interface RoomContext {
  readonly roomKey: RoomKey;
  readonly connection: Connection;
  readonly state: RoomState;
  readonly visible: VisibleRoom;
  readonly confirm: (question: Question) => void;
}

/** The props of such a part. */
export interface InRoom {
  readonly context: RoomContext;
}

export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  solo: "Solo",
  race: "Race",
  coop: "Co-op",
  daily: "Daily",
  ghost: "Ghost race",
};

/** The seed that makes a room's puzzle, as the Seed box takes it. A daily's is a secret. */
export const seedOf = (room: Room): string | null =>
  room.seed === null || rulesOf(room).puzzle === "day" ? null : `${room.difficulty}/${room.seed}`;
