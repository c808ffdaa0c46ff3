import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";

/* A key press draws its cell first. All else that it changes follows as soon as that is on the screen. */

/** Gives the function that calls it off. */
export function afterPaint(act: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  // A page in the background is never painted.
  if (document.hidden) timer = setTimeout(act);
  const frame = document.hidden ? 0 : requestAnimationFrame(() => (timer = setTimeout(act)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/** The value as of the last paint. */
export function useAfterPaint<Value>(value: Value): Value {
  const [painted, setPainted] = useState(() => value);
  const latest = useRef({ value, isWaiting: false });
  useEffect(() => {
    const state = latest.current;
    state.value = value;
    // One wait serves every change meanwhile, so that a stream of them can't put it off for ever.
    if (state.isWaiting || value === painted) return;
    state.isWaiting = true;
    afterPaint(() => {
      state.isWaiting = false;
      setPainted(() => state.value);
    });
  }, [value, painted]);
  return painted;
}

/** A function that stays the same from render to render, and calls the latest one. */
export function useStableCallback<Args extends unknown[]>(
  act: (...args: Args) => void,
): (...args: Args) => void {
  const latest = useRef(act);
  useLayoutEffect(() => {
    latest.current = act;
  });
  return useCallback((...args: Args) => latest.current(...args), []);
}
