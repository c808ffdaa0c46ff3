import { cached } from "../../../basics/cached";
import type { Cell } from "../../../sudoku/grid";
import type { Shape } from "../../../sudoku/shape";

/** Some of up to 81 cells, as three times 27 bits. */
export type CellSet = readonly [number, number, number];

export function toCellSet(cells: readonly Cell[]): CellSet {
  const set: [number, number, number] = [0, 0, 0];
  for (const cell of cells) set[Math.floor(cell / 27)] |= 1 << (cell % 27);
  return set;
}

export const intersection = (a: CellSet, b: CellSet): CellSet => [
  a[0] & b[0],
  a[1] & b[1],
  a[2] & b[2],
];
export const intersects = (a: CellSet, b: CellSet): boolean =>
  ((a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2])) !== 0;
export const isSubset = (a: CellSet, b: CellSet): boolean =>
  ((a[0] & ~b[0]) | (a[1] & ~b[1]) | (a[2] & ~b[2])) === 0;
const ANY_CELLS = Array.from({ length: 3 * 27 }, (_, cell) => cell);
export const cellsIn = (set: CellSet): Cell[] =>
  ANY_CELLS.filter((cell) => (set[Math.floor(cell / 27)] >> (cell % 27)) & 1);

const peerSetsOf = cached(({ peers }: Shape) => peers.map(toCellSet));

/** The cells of a set that see all of these cells. */
export const commonPeers = (set: CellSet, cells: readonly Cell[], shape: Shape): CellSet =>
  cells.reduce((seeing, cell) => intersection(seeing, peerSetsOf(shape)[cell]), set);
