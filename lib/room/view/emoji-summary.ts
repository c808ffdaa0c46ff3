import type { Ghost } from "../room";
import { ghostAt } from "./replay";

const SLICES = 10;

/** By how many digits a slice of time had, as a multiple of the average. */
function squareFor(rate: number): string {
  if (rate >= 1.25) return "🟩";
  return rate >= 0.5 ? "🟨" : "⬜";
}

/** A solve from start to finish: green for a burst, yellow for steady, white for stuck. It says nothing of any cell. */
export function emojiSummary(solve: Ghost): string {
  const filledAfter = (slices: number): number =>
    slices === 0
      ? 0
      : ghostAt(solve, slices === SLICES ? Infinity : (solve.timeMs * slices) / SLICES).length;
  const average = filledAfter(SLICES) / SLICES;
  return Array.from({ length: SLICES }, (_, slice) =>
    squareFor((filledAfter(slice + 1) - filledAfter(slice)) / average),
  ).join("");
}
