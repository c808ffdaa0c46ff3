import { candidatesOf } from "../../sudoku/candidates";
import { digitsOf } from "../../sudoku/digit-set";
import type { Grid } from "../../sudoku/grid";
import type { PuzzleReading } from "../../sudoku/notation/cells";
import { inFrame } from "../../sudoku/notation/write";
import { type Shape, shapeOf } from "../../sudoku/shape";
import { phrase } from "../../words/words";
import { blankBoard, gridOf, largestIn, LAYERS, type Layers } from "./board";
import { ruledOutOn } from "./ruled-out";

/* A game as it stands, as text to take elsewhere: a grid of candidates as forums post them, and a link that holds everything. */

interface Position {
  readonly givens: Grid;
  readonly layers: Layers;
}

const FRAGMENT = "#position=";

/** FROZEN: each layer in turn, up to its last value, in base 36. */
export const formatFragment = (layers: Layers): string =>
  FRAGMENT +
  LAYERS.map((layer) =>
    layers[layer]
      .map((value) => (value === 0 ? "" : value.toString(36)))
      .join("-")
      .replace(/-+$/, ""),
  ).join("_") +
  "_x";

export const UNREADABLE_LINK = phrase(
  "The link’s notes and digits can’t be read. It may have been cut short.",
);

/** Null unless the text has a whole and sound fragment. */
export function parseFragment(text: string, shape: Shape): Layers | null {
  const parts = new RegExp(`${FRAGMENT}([0-9a-z_-]*)_x(?![0-9a-z_-])`).exec(text)?.[1].split("_");
  if (parts?.length !== LAYERS.length) return null;
  const entries = LAYERS.map((layer, index) => {
    const values = parts[index].split("-");
    return [layer, shape.cells.map((cell) => parseInt(`0${values.at(cell) ?? ""}`, 36))] as const;
  });
  const isSound = entries.every(([layer, values]) =>
    values.every((value) => value <= largestIn(layer, shape.size)),
  );
  return isSound ? { ...blankBoard(shape), ...Object.fromEntries(entries) } : null;
}

export function formatCandidateGrid({ givens, layers }: Position): string {
  const grid = gridOf(givens, layers);
  const [candidates, ruledOut] = [candidatesOf(grid), ruledOutOn(grid, layers)];
  const texts = grid.map((digit, cell) =>
    digit === 0 ? digitsOf(candidates[cell] & ~ruledOut[cell]).join("") || "." : String(digit),
  );
  return inFrame(texts);
}

/** The entries and marks that came with an imported puzzle, if any. */
export function layersOf({ grid, link, entries, marks }: PuzzleReading): Layers | undefined {
  if (link !== undefined) return parseFragment(link, shapeOf(grid)) ?? undefined;
  if (!entries && !marks) return undefined;
  return {
    ...blankBoard(shapeOf(grid)),
    ...(entries && { entry: entries }),
    ...(marks && { centre: marks }),
  };
}
