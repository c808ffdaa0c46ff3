import { type MouseEvent, type PointerEvent, useEffect, useRef } from "react";
import type { Cell } from "@/lib/sudoku/grid";

/**
 * - `press`: a mouse button going down, or a finger lifting from the cell that it landed on.
 * - `add`: a mouse's press with Shift, Ctrl or Cmd.
 * - `sweep`: the cell that a finger landed on, once it moves to another.
 * - `drag`: each cell that is reached after the first.
 * - `hold`: a finger that stays.
 * - `double`: a double click, after its two presses.
 */
export type PointerGesture = "press" | "add" | "sweep" | "drag" | "hold" | "double";

const HOLD_MS = 550;
/** As a share of a cell. */
const DRAG_MARGIN = 0.18;

/** Near an edge a drag takes no cell, so that it can run diagonally and a wobbly tap stays a tap. */
function cellUnder(
  { currentTarget, clientX, clientY }: MouseEvent,
  size: number,
  margin: number,
): Cell | null {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const [x, y] = [(size * (clientX - left)) / width, (size * (clientY - top)) / height];
  const isInside = (at: number): boolean =>
    at >= 0 && at < size && Math.abs((at % 1) - 0.5) <= 0.5 - margin;
  return isInside(x) && isInside(y) ? size * Math.floor(y) + Math.floor(x) : null;
}

type Handler = (event: PointerEvent) => void;

interface Pointer {
  readonly onPointerDown: Handler;
  readonly onPointerMove: Handler;
  readonly onPointerUp: Handler;
  readonly onPointerCancel: Handler;
  readonly onDoubleClick: (event: MouseEvent) => void;
  readonly onContextMenu: (event: MouseEvent) => void;
  readonly isPointing: () => boolean;
}

/** Turns a mouse or a finger on the board into gestures. A pinch or a scroll makes none. */
export function usePointer(
  size: number,
  onCell: ((cell: Cell, gesture: PointerGesture) => void) | undefined,
): Pointer {
  /** A touch is not reported at once, since it may be the start of a pinch. */
  const stroke = useRef<{ cell: Cell; isTold: boolean } | null>(null);
  const byMouse = useRef(true);
  const latest = useRef(onCell);
  useEffect(() => void (latest.current = onCell));
  const end = (): void => void (stroke.current = null);

  // The second finger may land anywhere on the page.
  useEffect(() => {
    const onAnyPointer = ({ isPrimary }: globalThis.PointerEvent): void =>
      isPrimary ? undefined : end();
    addEventListener("pointerdown", onAnyPointer, true);
    return () => removeEventListener("pointerdown", onAnyPointer, true);
  }, []);

  return {
    onPointerDown(event) {
      const cell = event.button === 0 && event.isPrimary ? cellUnder(event, size, 0) : null;
      const isTold = event.pointerType === "mouse";
      stroke.current = cell === null ? null : { cell, isTold };
      if (cell !== null && isTold)
        onCell?.(cell, event.shiftKey || event.ctrlKey || event.metaKey ? "add" : "press");
      byMouse.current = isTold;
      const began = stroke.current;
      if (began && !isTold)
        setTimeout(() => {
          if (stroke.current !== began) return;
          began.isTold = true;
          latest.current?.(began.cell, "hold");
        }, HOLD_MS);
    },
    onDoubleClick(event) {
      const cell = byMouse.current ? cellUnder(event, size, 0) : null;
      if (cell !== null) onCell?.(cell, "double");
    },
    // Some phones would answer a long press with a menu.
    onContextMenu: (event) => (byMouse.current ? undefined : event.preventDefault()),
    onPointerMove(event) {
      if (event.buttons === 0) end();
      const before = stroke.current;
      const cell = before && cellUnder(event, size, DRAG_MARGIN);
      if (!before || cell === null || cell === before.cell) return;
      stroke.current = { cell, isTold: true };
      if (!before.isTold) onCell?.(before.cell, "sweep");
      onCell?.(cell, "drag");
    },
    onPointerUp() {
      if (stroke.current?.isTold === false) onCell?.(stroke.current.cell, "press");
      end();
    },
    onPointerCancel: end,
    isPointing: () => stroke.current !== null,
  };
}
