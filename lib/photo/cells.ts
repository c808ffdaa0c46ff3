import { type Cell, CELLS, columnOf, rowOf } from "../sudoku/grid";
import { type Mesh, pointOn } from "./geometry";
import { CELL_SIDE } from "./network";
import { blurred, inverted, type Picture, valueAtShare, shadeAt, withoutStrokes } from "./picture";

/* Cuts a grid's cells out of a picture, and evens out their light, as the network wants them. */

/** Room round the grid, in which a shadow can be seen to go on. */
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

/** As a share of the paper's own shade there, so that a shadow or a tint changes nothing. */
function inkOf(flat: Picture): Float32Array {
  const paper = withoutStrokes(blurred(flat, 1), MARGIN).shades;
  const ink = new Float32Array(paper.length);
  for (let at = 0; at < ink.length; at++)
    ink[at] = (paper[at] - flat.shades[at]) / (paper[at] + 20);
  return ink;
}

/** A puzzle has digits in a fifth of its cells at least, so this finds the value of a usual digit. */
const ofUsualDigit = (values: readonly number[]): number => valueAtShare(values, 0.86);

/** For each cell, whether its digit would be lighter than its background. */
function lightOnDark({ shades }: Picture): boolean[] {
  const contrasts = CELLS.map((cell) => {
    const [usual, middle] = [valueAtShare(cut(shades, cell, 3), 0.5), cut(shades, cell, RIM)];
    return { dark: usual - valueAtShare(middle, 0.03), light: valueAtShare(middle, 0.97) - usual };
  });
  const dark = ofUsualDigit(contrasts.map((each) => each.dark));
  const light = ofUsualDigit(contrasts.map((each) => each.light));
  // An app may draw its selected cell the other way round from the rest.
  return contrasts.map((own) =>
    light > dark
      ? own.dark < Math.max(3 * own.light, 0.7 * light)
      : own.light > Math.max(3 * own.dark, 0.7 * dark),
  );
}

export interface CutCell {
  readonly values: Float32Array;
  /** How dark its middle gets, where a usual digit has 1. */
  readonly darkness: number;
}

export function cellsOf(picture: Picture, mesh: Mesh): CutCell[] {
  const flat = flattened(picture, mesh);
  let darkInk: Float32Array | undefined;
  let lightInk: Float32Array | undefined;
  const cells = lightOnDark(flat).map((isLight, cell) => {
    const inks = isLight ? (lightInk ??= inkOf(inverted(flat))) : (darkInk ??= inkOf(flat));
    const ink = cut(inks, cell);
    const paper = valueAtShare(ink, 0.4);
    return { ink, paper, darkness: valueAtShare(cut(inks, cell, RIM), 0.955) - paper };
  });
  const usual = Math.max(0.03, ofUsualDigit(cells.map(({ darkness }) => darkness)));
  return cells.map(({ ink, paper, darkness }) => {
    for (let at = 0; at < ink.length; at++)
      ink[at] = Math.min(2, Math.max(-1, (ink[at] - paper) / usual));
    return { values: ink, darkness: darkness / usual };
  });
}
