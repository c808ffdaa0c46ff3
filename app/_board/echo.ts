import type { Cell, Digit } from "@/lib/sudoku/grid";

/*
 * Even the least render takes a slow phone as long as drawing a frame does. So the commonest keys show
 * their effect by an attribute that React doesn't own, and the real change follows once that is painted.
 */

/** What a key is about to do: move the cursor from a cell and to another, or put a digit in an empty one. */
export type Echo = readonly (readonly [cell: Cell, effect: "left" | "reached" | Digit])[];

/** Gives the function that takes it off again. */
export function showEcho(echo: Echo): () => void {
  const squares = echo.map(([cell, effect]) => {
    const square = document.querySelector(`[data-live] [data-cell="${cell}"]`);
    square?.setAttribute(typeof effect === "number" ? "data-typed" : "data-cursor", String(effect));
    return square;
  });
  return () => {
    for (const square of squares) {
      square?.removeAttribute("data-typed");
      square?.removeAttribute("data-cursor");
    }
  };
}
