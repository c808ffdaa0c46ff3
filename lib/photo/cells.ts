import { CELLS, columnOf, rowOf } from "../sudoku/classic";
import type { Cell } from "../sudoku/grid";
import { type Mesh, pointOn } from "./geometry";
import { CELL_SIDE } from "./network";
import { blur, invert, type Picture, quantileOf, removeStrokes, shadeAt } from "./picture";

/* Extracts a grid's cells from a picture, and normalises their lighting for the network. */

/** A margin around the grid, so that a shadow at its edge is not taken for a stroke. */
const MARGIN = 8;
const SIDE = 9 * CELL_SIDE + 2 * MARGIN;
/** How far the grid's lines may reach into a cell. */
const RIM = 6;

function flattened(picture: Picture, mesh: Mesh): Picture {
  const shades = new Float32Array(SIDE * SIDE);
  for (let at = 0; at < shades.length; at++) {
    const column = ((at % SIDE) + 0.5 - MARGIN) / CELL_SIDE;
    const { x, y } = pointOn(mesh, column, (Math.floor(at / SIDE) + 0.5 - MARGIN) / CELL_SIDE);
    shades[at] = shadeAt(picture, x, y);
  }
  return { width: SIDE, height: SIDE, shades };
}

/** A cell's square of the flattened grid, less a rim. */
function cut(values: Float32Array, cell: Cell, rim = 0): Float32Array {
  const side = CELL_SIDE - 2 * rim;
  const [left, top] = [columnOf(cell), rowOf(cell)].map(
    (place) => MARGIN + place * CELL_SIDE + rim,
  );
  const square = new Float32Array(side * side);
  for (let row = 0, from = top * SIDE + left; row < side; row++, from += SIDE)
    square.set(values.subarray(from, from + side), row * side);
  return square;
}

/** Darkness relative to the local background, so that shadows and tints have no effect. */
function inkOf(flat: Picture): Float32Array {
  const paper = removeStrokes(blur(flat, 1), MARGIN).shades;
  const ink = new Float32Array(paper.length);
  for (let at = 0; at < ink.length; at++)
    ink[at] = (paper[at] - flat.shades[at]) / (paper[at] + 20);
  return ink;
}

/** The value for a typical digit. At least a fifth of a puzzle's cells hold one. */
const ofUsualDigit = (values: readonly number[]): number => quantileOf(values, 0.86);

/** For each cell, whether its digit would be lighter than its background. */
function lightOnDark({ shades }: Picture): boolean[] {
  const contrasts = CELLS.map((cell) => {
    const [usual, middle] = [quantileOf(cut(shades, cell, 3), 0.5), cut(shades, cell, RIM)];
    return { dark: usual - quantileOf(middle, 0.03), light: quantileOf(middle, 0.97) - usual };
  });
  const dark = ofUsualDigit(contrasts.map((each) => each.dark));
  const light = ofUsualDigit(contrasts.map((each) => each.light));
  // An app may draw the selected cell in inverted colours.
  return contrasts.map((own) =>
    light > dark
      ? own.dark < Math.max(3 * own.light, 0.7 * light)
      : own.light > Math.max(3 * own.dark, 0.7 * dark),
  );
}

export interface CellImage {
  readonly values: Float32Array;
  /** The darkness of its centre. A typical digit has 1. */
  readonly darkness: number;
}

export function extractCells(picture: Picture, mesh: Mesh): CellImage[] {
  const flat = flattened(picture, mesh);
  let darkInk: Float32Array | undefined;
  let lightInk: Float32Array | undefined;
  const cells = lightOnDark(flat).map((isLight, cell) => {
    const inks = isLight ? (lightInk ??= inkOf(invert(flat))) : (darkInk ??= inkOf(flat));
    const ink = cut(inks, cell);
    const paper = quantileOf(ink, 0.4);
    return { ink, paper, darkness: quantileOf(cut(inks, cell, RIM), 0.955) - paper };
  });
  const usual = Math.max(0.03, ofUsualDigit(cells.map(({ darkness }) => darkness)));
  return cells.map(({ ink, paper, darkness }) => {
    for (let at = 0; at < ink.length; at++)
      ink[at] = Math.min(2, Math.max(-1, (ink[at] - paper) / usual));
    return { values: ink, darkness: darkness / usual };
  });
}
