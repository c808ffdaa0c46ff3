import type { Connection, RoomState } from "@/lib/client/connection";
import type { Mode, RoomKey } from "@/lib/room/key";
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

export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  solo: "Solo",
  race: "Race",
  coop: "Co-op",
  daily: "Daily",
  ghost: "Ghost race",
};
