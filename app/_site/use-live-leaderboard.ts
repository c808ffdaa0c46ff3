import { useEffect, useEffectEvent } from "react";
import { io } from "socket.io-client";

const LONGEST_WAIT_MS = 60_000;

/**
 * Calls back whenever a day's leaderboard may have changed. A leaderboard of many `players` changes all
 * the time and has many watchers, so each of them waits a random while before asking again.
 */
export function useLiveLeaderboard(
  difficulty: string,
  date: string,
  onChange: () => void,
  players = 0,
): void {
  const changed = useEffectEvent(onChange);
  const wait = useEffectEvent(() => Math.random() * Math.min(LONGEST_WAIT_MS, 10 * players));
  useEffect(() => {
    const socket = io("/leaderboard", {
      query: { difficulty, date },
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      forceNew: true,
    });
    let timer: ReturnType<typeof setTimeout> | undefined;
    const soon = (): void => {
      timer ??= setTimeout(() => {
        timer = undefined;
        changed();
      }, wait());
    };
    // On connecting too, for whatever happened while it was not listening.
    socket.on("connect", soon).on("changed", soon);
    return () => {
      clearTimeout(timer);
      socket.close();
    };
  }, [difficulty, date]);
}
