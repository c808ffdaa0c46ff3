import type { ReactNode } from "react";
import { messageForPlayer } from "@/lib/client/error-messages";
import type { RoomKey } from "@/lib/links/key";
import type { WireError } from "@/lib/protocol/errors";
import { modeOf } from "@/lib/room/modes";
import { t } from "@/lib/words/words";
import { ErrorPage } from "../_shell/error-page";
import { PrivateRoomButton } from "./private-room-button";

export function JoinError({ roomKey, error }: { roomKey: RoomKey; error: WireError }): ReactNode {
  const isTaken =
    modeOf(roomKey).isHosted && ["locked", "removed", "room-full"].includes(error.code);
  return (
    <ErrorPage
      title={isTaken ? t("This room is closed to you") : t("This game can’t be opened")}
      action={isTaken && <PrivateRoomButton roomKey={roomKey} className="primary" />}
    >
      {messageForPlayer(error)}
    </ErrorPage>
  );
}
