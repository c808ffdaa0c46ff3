import type { ReactNode } from "react";
import { secureDice } from "@/lib/basics/codes";
import { wordsFor } from "@/lib/client/wording";
import type { WireError } from "@/lib/protocol/errors";
import { pathOf, privateKey, type RoomKey } from "@/lib/room/key";
import { rulesOf } from "@/lib/room/modes";
import { DeadEnd } from "../_site/dead-end";
import { useGo } from "../_site/link";
import { ActionButton } from "../_ui/button";

export function PrivateRoomButton({
  roomKey,
  className,
}: {
  roomKey: RoomKey;
  className?: string;
}): ReactNode {
  const go = useGo();
  return (
    <ActionButton className={className} onAct={() => go(pathOf(privateKey(roomKey, secureDice)))}>
      Open a private room on this seed
    </ActionButton>
  );
}

export function Barred({ roomKey, error }: { roomKey: RoomKey; error: WireError }): ReactNode {
  const isTaken =
    rulesOf(roomKey).isShared && ["locked", "removed", "room-full"].includes(error.code);
  return (
    <DeadEnd
      title={isTaken ? "This room is closed to you" : "This game can’t be opened"}
      action={isTaken && <PrivateRoomButton roomKey={roomKey} className="primary" />}
    >
      {wordsFor(error)}
    </DeadEnd>
  );
}
