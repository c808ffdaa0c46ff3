import type { CSSProperties } from "react";
import { type DigitSet, digitsOf } from "@/lib/sudoku/digit-set";
import { phrase, t } from "@/lib/words/words";

/* Each colour also has a pattern or a shape, for colour-blind players. */

export const COLOUR_NAMES = [
  phrase("plain yellow"),
  phrase("blue with rising stripes"),
  phrase("green with rings"),
  phrase("pink with falling stripes"),
  phrase("orange with level stripes"),
  phrase("purple with upright stripes"),
  phrase("teal with squares"),
  phrase("lime with diamonds"),
  phrase("grey with rays"),
];
export const describeTint = (digit: number, tint: number): string =>
  t(
    "{tint, select, 1 {{digit} in a green circle} 2 {{digit} in a purple square} other {{digit} on an orange bar}}",
    { digit, tint },
  );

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
