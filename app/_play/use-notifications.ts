import { useEffect, useEffectEvent } from "react";
import type { RoomConnection, RoomNotification } from "@/lib/client/room-connection";

/** Calls `handle` for each of a room's events, refusals, points and reactions. */
export function useNotifications(
  connection: RoomConnection,
  handle: (notification: RoomNotification) => void,
): void {
  const onNotification = useEffectEvent(handle);
  useEffect(
    () => connection.notifications.subscribe((each) => each && onNotification(each)),
    [connection],
  );
}
