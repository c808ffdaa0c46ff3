import { useEffect, useEffectEvent } from "react";
import { retryLater } from "@/lib/basics/retry";
import { invalidateCache } from "@/lib/client/api";
import { identity } from "@/lib/client/identity";
import { openSocket } from "@/lib/client/socket";
import type { LeaderboardSubscription, LeaderboardUpdate } from "@/lib/protocol/socket";
import { useObservable } from "../_ui/hooks";

/** Follows part of a day's leaderboard, or a club's. The server sends it whenever it has changed. */
export function useLiveLeaderboard(
  { difficulty, date }: { difficulty: string; date: string | undefined },
  shows: LeaderboardSubscription,
  onUpdate: (update: LeaderboardUpdate) => void,
): void {
  const take = useEffectEvent(onUpdate);
  const auth = JSON.stringify({ shows });
  // Updates depend on who is signed in, so a new player needs a new connection.
  const viewer = useObservable(identity, null)?.id;
  useEffect(() => {
    if (date === undefined) return;
    const socket = openSocket("/leaderboard", {
      query: { difficulty, date },
      auth: JSON.parse(auth) as object,
    });
    let failures = 0;
    let cancelRetry: (() => void) | undefined;
    socket.on("changed", (update?: LeaderboardUpdate) =>
      update ? take(update) : invalidateCache(),
    );
    // socket.io retries when the server can't be reached, but not when it refuses.
    socket.on("connect_error", () => {
      if (!socket.active) cancelRetry = retryLater(() => socket.connect(), ++failures);
    });
    return () => {
      cancelRetry?.();
      socket.close();
    };
  }, [difficulty, date, auth, viewer]);
}
