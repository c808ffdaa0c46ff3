import { useEffect, useRef } from "react";
import type { Connection } from "@/lib/client/connection";
import { type Board, type Change, reversal, withChanges } from "@/lib/room/board";

/** A friend's move that is newer than this may have come while the finger was already on its way. */
const REACTION_MS = 1500;

/** Gives the board as the player has had time to take it in: without friends' latest moves. */
export function useNoticedBoard(connection: Connection, board: Board): () => Board {
  const moves = useRef<{ at: number; changes: readonly Change[] }[]>([]);
  const unnoticed = (): typeof moves.current =>
    moves.current.filter(({ at }) => performance.now() - at < REACTION_MS);
  useEffect(
    () =>
      connection.news.subscribe(() => {
        const news = connection.news.get();
        if (
          news?.type !== "event" ||
          news.event.type !== "move" ||
          news.event.member === news.visible.me
        )
          return;
        moves.current = [...unnoticed(), { at: performance.now(), changes: news.event.changes }];
      }),
    [connection],
  );
  return () =>
    unnoticed().reduceRight(
      (later, { changes }) => withChanges(later, reversal(later, changes)),
      board,
    );
}
