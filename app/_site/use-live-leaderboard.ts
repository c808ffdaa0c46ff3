import { useEffect, useEffectEvent } from "react";
import { noteStale } from "@/lib/client/api";
import { identity } from "@/lib/client/identity";
import { openSocket } from "@/lib/client/socket";
import type { Following, Pushed } from "@/lib/protocol/socket";
import { useObservable } from "../_ui/hooks";

const RETRY_MS = 5000;

/** Follows part of a day's leaderboard, or a club's. The server sends it whenever it has changed. */
export function useLiveLeaderboard(
  { difficulty, date }: { difficulty: string; date: string | undefined },
  shows: Following,
  onPushed: (pushed: Pushed) => void,
): void {
  const take = useEffectEvent(onPushed);
  const auth = JSON.stringify({ shows });
  // What is sent depends on who is looking, and that is settled on connecting.
  const viewer = useObservable(identity, null)?.id;
  useEffect(() => {
    if (date === undefined) return;
    const socket = openSocket("/leaderboard", {
      query: { difficulty, date },
      auth: JSON.parse(auth) as object,
    });
    let retry: ReturnType<typeof setTimeout> | undefined;
    socket.on("pushed", (pushed: Pushed) => take(pushed)).on("changed", noteStale);
    // socket.io tries again when the server can't be reached, but not when it has said no.
    socket.on("connect_error", () => {
      if (!socket.active)
        retry = setTimeout(() => socket.connect(), RETRY_MS * (1 + Math.random()));
    });
    return () => {
      clearTimeout(retry);
      socket.close();
    };
  }, [difficulty, date, auth, viewer]);
}
