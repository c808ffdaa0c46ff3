import type { ReactNode } from "react";
import { wordsFor } from "@/lib/client/wording";
import type { WireError } from "@/lib/protocol/errors";
import type { RoomKey } from "@/lib/room/key";
import { rulesOf } from "@/lib/room/modes";
import { DeadEnd } from "../_site/dead-end";
import { PrivateRoomButton } from "./private-room-button";

export function TurnedAway({ roomKey, error }: { roomKey: RoomKey; error: WireError }): ReactNode {
  const isTaken =
    rulesOf(roomKey).isHosted && ["locked", "removed", "room-full"].includes(error.code);
  return (
    <DeadEnd
      title={isTaken ? "This room is closed to you" : "This game can’t be opened"}
      action={isTaken && <PrivateRoomButton roomKey={roomKey} className="primary" />}
    >
      {wordsFor(error)}
    </DeadEnd>
  );
}
