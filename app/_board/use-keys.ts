import { useEffectEvent, useLayoutEffect } from "react";
import { flushSync } from "react-dom";
import { afterPaint } from "../_ui/after-paint";
import { type Echo, showEcho } from "./echo";
import { gestureOf, isForPage, type KeyGesture } from "./keys";

/** Before any of these events, a pending key press must be applied. */
const FLUSH_ON = ["keydown", "pointerdown", "pagehide", "visibilitychange"];

/**
 * Listens for the board's keys wherever the focus is, so that typing works right after a tap on the pad. A
 * key with an echo shows at once, and is applied after the paint.
 */
export function useKeys(
  onGesture: (gesture: KeyGesture) => void,
  echoOf?: (gesture: KeyGesture) => Echo | null,
): void {
  const act = useEffectEvent(onGesture);
  const echoFor = useEffectEvent((gesture: KeyGesture) => echoOf?.(gesture));
  useLayoutEffect(() => {
    let echoed: { gesture: KeyGesture; hide: () => void; cancel: () => void } | null = null;
    function flush(): void {
      if (!echoed) return;
      const { gesture, hide, cancel } = echoed;
      echoed = null;
      cancel();
      hide();
      flushSync(() => act(gesture));
    }
    function onKey(event: KeyboardEvent): void {
      const gesture = isForPage(event) ? gestureOf(event) : null;
      if (!gesture) return;
      event.preventDefault();
      const echo = echoFor(gesture);
      if (echo) echoed = { gesture, hide: showEcho(echo), cancel: afterPaint(flush) };
      else act(gesture);
    }

    const stop = new AbortController();
    const { signal } = stop;
    for (const name of FLUSH_ON) addEventListener(name, flush, { capture: true, signal });
    document.addEventListener("keydown", onKey, { signal });
    return () => {
      stop.abort();
      echoed?.cancel();
    };
  }, []);
}
