import { type Cell, CELLS } from "../../../sudoku/grid";
import { PEERS } from "../../../sudoku/houses";

/** Some of the 81 cells, as 27 bits for each band. */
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
export const cellsIn = (set: CellSet): Cell[] =>
  CELLS.filter((cell) => (set[Math.floor(cell / 27)] >> (cell % 27)) & 1);

const PEER_SETS = PEERS.map(toCellSet);

/** The cells of a set that see all of these cells. */
export const commonPeers = (set: CellSet, cells: readonly Cell[]): CellSet =>
  cells.reduce((seeing, cell) => intersection(seeing, PEER_SETS[cell]), set);
