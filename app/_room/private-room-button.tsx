import type { ReactNode } from "react";
import { secureDice } from "@/lib/basics/codes";
import { pathOf, privateKey, type RoomKey } from "@/lib/room/key";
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
