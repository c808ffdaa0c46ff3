import { useEffectEvent, useLayoutEffect } from "react";
import { gestureOf, isForPage, type KeyGesture } from "./keys";

/** Hears the board's keys wherever the focus is, so that typing works right after a tap on the pad. */
export function useKeys(onGesture: (gesture: KeyGesture) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const gesture = isForPage(event) ? gestureOf(event) : null;
    if (!gesture) return;
    event.preventDefault();
    onGesture(gesture);
  });
  useLayoutEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
