import type { Cell, Digit, Grid } from "../sudoku/grid";
import { phrase } from "../words/words";
import type { Corners } from "./geometry";
import type { Pixels } from "./picture";

/* Types and constants shared with callers. Importing this adds none of the reader's code to a page. */

export const PICTURE_LIMITS = {
  bytes: 50 * 1024 * 1024,
  pixels: 120_000_000,
  /** A picture is shrunk to this on its longer side before it is read. */
  side: 1600,
};

export const PHOTO_TOO_LARGE = phrase(
  "That picture is too large. It can be {mebibytes} MiB and {megapixels} megapixels at most.",
  { mebibytes: PICTURE_LIMITS.bytes / 1024 / 1024, megapixels: PICTURE_LIMITS.pixels / 1e6 },
);
export const UNREADABLE = phrase(
  "That picture can’t be opened. It may be damaged, or of a kind other than JPEG or PNG.",
);
export const PHOTO_ADVICE = phrase(
  "Take it from straight above, in good light, with the whole grid in view.",
);

/** A cell that a person should check. */
export interface UncertainCell {
  readonly cell: Cell;
  /** Its possible digits, with 0 for empty. The first is the one in the grid. */
  readonly readings: readonly Digit[];
}

export interface PhotoReading {
  readonly grid: Grid;
  readonly doubts: readonly UncertainCell[];
  /** Whether the grid has exactly one solution. */
  readonly isProper: boolean;
}

/** To the worker: a picture, and its grid's corners if a person has pointed them out. */
export interface PhotoRequest {
  readonly pixels: Pixels;
  readonly corners?: Corners;
}

/** From the worker: null if the picture shows no puzzle. */
export type PhotoResponse =
  (PhotoReading & { readonly corners: Corners; readonly straightened: Pixels }) | null;
