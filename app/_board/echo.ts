import type { Cell, Digit } from "@/lib/sudoku/grid";

/*
 * A React render costs a slow phone a whole frame. So the commonest keys first show their effect through a
 * DOM attribute, and the real change follows after the paint.
 */

/** What a key is about to do: move the cursor from a cell and to another, or put a digit in an empty one. */
export type Echo = readonly (readonly [cell: Cell, effect: "left" | "reached" | Digit])[];

/** Returns the function that removes the echo. */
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
