import { useEffect, useEffectEvent } from "react";
import type { RoomConnection } from "@/lib/client/room-connection";
import type { Board } from "@/lib/room/board/board";
import { toastError } from "../_ui/toast";

export function usePositionInLink(
  connection: RoomConnection,
  board: Board,
  canPlay: boolean,
): void {
  const take = useEffectEvent(() => {
    const { hash, pathname, search } = location;
    if (!hash.startsWith("#position=")) return;
    // Otherwise a reload would import it again, over later moves.
    history.replaceState(null, "", pathname + search);
    import("./import-position")
      .then(({ importPosition }) => importPosition(connection, board, hash))
      .catch(toastError);
  });
  useEffect(() => {
    if (!canPlay) return;
    const look = (): void => take();
    look();
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, [canPlay]);
}
