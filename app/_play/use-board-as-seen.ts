import { useRef } from "react";
import type { RoomConnection } from "@/lib/client/room-connection";
import { type Board, type Change, undoChanges, withChanges } from "@/lib/room/board/board";
import { useNotifications } from "./use-notifications";

/** A friend's move that is newer than this may not have been seen yet. */
const REACTION_MS = 1500;

/** The board as the player has seen it, without friends' very latest moves. */
export function useBoardAsSeen(connection: RoomConnection, board: Board): () => Board {
  const moves = useRef<{ at: number; changes: readonly Change[] }[]>([]);
  const unnoticed = (): typeof moves.current =>
    moves.current.filter(({ at }) => performance.now() - at < REACTION_MS);
  useNotifications(connection, (notification) => {
    if (
      notification.type !== "event" ||
      notification.event.type !== "move" ||
      notification.event.member === notification.visible.me
    )
      return;
    moves.current = [
      ...unnoticed(),
      { at: performance.now(), changes: notification.event.changes },
    ];
  });
  return () =>
    unnoticed().reduceRight(
      (later, { changes }) => withChanges(later, undoChanges(later, changes)),
      board,
    );
}
