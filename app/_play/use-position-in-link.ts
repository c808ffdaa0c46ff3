import { useEffect, useEffectEvent } from "react";
import type { Connection } from "@/lib/client/connection";
import type { Board } from "@/lib/room/board";
import { toastError } from "../_ui/toast";

/** Brings in the position that the page's link holds, once there is a board to put it on. */
export function usePositionInLink(connection: Connection, board: Board, canPlay: boolean): void {
  const take = useEffectEvent(() => {
    const { hash, pathname, search } = location;
    if (!hash.startsWith("#position=")) return;
    // Or a reload would bring it in again, over what has been done since.
    history.replaceState(null, "", pathname + search);
    import("./bring-position")
      .then(({ bringPosition }) => bringPosition(connection, board, hash))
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
