import type { CSSProperties } from "react";
import { type DigitSet, digitsOf } from "@/lib/sudoku/digit-set";

/* Each colour also has a pattern or a shape, for colour-blind players. */

export const COLOUR_NAMES = [
  "plain yellow",
  "blue with rising stripes",
  "green with rings",
  "pink with falling stripes",
  "orange with level stripes",
  "purple with upright stripes",
  "teal with squares",
  "lime with diamonds",
  "grey with rays",
];
export const TINT_NAMES = ["in a green circle", "in a purple square", "on an orange bar"];

/** A cell's colours side by side, as its background. The patterns are in `theme.css`. */
export function colourBackground(colours: DigitSet): CSSProperties {
  const all = digitsOf(colours);
  const offsetOf = (index: number): number =>
    all.length > 1 ? (100 * index) / (all.length - 1) : 0;
  const bands = all.map((colour, index) => {
    const band = `${offsetOf(index)}% 0 / ${100 / all.length}% 100% no-repeat`;
    return `var(--pattern-${colour}) ${band}, var(--weave-${colour}, none) ${band}, linear-gradient(var(--paint-${colour}) 0 0) ${band}`;
  });
  return { background: bands.join(", ") };
}
