import { useEffect, useEffectEvent } from "react";
import { io } from "socket.io-client";

/** Calls back whenever a day's leaderboard may have changed. */
export function useLiveBoard(difficulty: string, date: string, onChange: () => void): void {
  const changed = useEffectEvent(onChange);
  useEffect(() => {
    const socket = io("/leaderboard", {
      query: { difficulty, date },
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      forceNew: true,
    });
    // On connecting too, for whatever happened while it was not listening.
    for (const name of ["connect", "changed"]) socket.on(name, () => changed());
    return () => void socket.close();
  }, [difficulty, date]);
}
