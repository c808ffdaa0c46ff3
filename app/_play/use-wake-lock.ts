import { useEffect } from "react";
import { useIsHidden } from "../_ui/hooks";

/** Keeps the screen on while somebody is thinking. Browsers allow that only over HTTPS or on localhost. */
export function useWakeLock(isWanted: boolean): void {
  // A lock ends when its page is hidden.
  const isHidden = useIsHidden();
  useEffect(() => {
    if (!isWanted || isHidden || !("wakeLock" in navigator)) return;
    // A phone in battery-saving mode refuses.
    const lock = navigator.wakeLock.request("screen").catch(() => null);
    return () => void lock.then((held) => held?.release());
  }, [isWanted, isHidden]);
}
