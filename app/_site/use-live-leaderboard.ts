import { useEffect, useEffectEvent } from "react";
import { io } from "socket.io-client";

const LONGEST_WAIT_MS = 60_000;
const RETRY_MS = 5000;

/**
 * Calls back whenever a day's leaderboard, or a club, may have changed. A leaderboard of many `players`
 * changes all the time and has many followers, so each of them waits a random while before asking again.
 */
export function useLiveLeaderboard(
  { difficulty, date, club }: { difficulty: string; date: string | undefined; club?: string },
  onChange: () => unknown,
  players = 0,
): void {
  const changed = useEffectEvent(onChange);
  const wait = useEffectEvent(() => Math.random() * Math.min(LONGEST_WAIT_MS, 10 * players));
  useEffect(() => {
    if (date === undefined) return;
    const socket = io("/leaderboard", {
      query: { difficulty, date, ...(club !== undefined && { club }) },
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      forceNew: true,
    });
    let timer: ReturnType<typeof setTimeout> | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const soon = (): void => {
      timer ??= setTimeout(() => {
        timer = undefined;
        changed();
      }, wait());
    };
    // On connecting too, for whatever happened while it was not listening.
    socket.on("connect", soon).on("changed", soon);
    // socket.io tries again when the server can't be reached, but not when it has said no.
    socket.on("connect_error", () => {
      if (!socket.active)
        retry = setTimeout(() => socket.connect(), RETRY_MS * (1 + Math.random()));
    });
    return () => {
      clearTimeout(timer);
      clearTimeout(retry);
      socket.close();
    };
  }, [difficulty, date, club]);
}
