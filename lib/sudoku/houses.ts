import { boxOf, type Cell, CELLS, columnOf, rowOf } from "./grid";

/** Rows are 0 to 8, columns 9 to 17, boxes 18 to 26. */
export type House = number;

const nineFrom = (first: House): readonly House[] => Array.from({ length: 9 }, (_, i) => first + i);
export const ROWS = nineFrom(0);
export const COLUMNS = nineFrom(9);
export const BOXES = nineFrom(18);
export const LINES: readonly House[] = [...ROWS, ...COLUMNS];
/** Boxes come first, because people look at them first. */
export const HOUSES: readonly House[] = [...BOXES, ...LINES];

/** For each cell: its row, its column, its box. */
export const HOUSES_OF: readonly (readonly [House, House, House])[] = CELLS.map((cell) => [
  rowOf(cell),
  9 + columnOf(cell),
  18 + boxOf(cell),
]);

export const CELLS_OF: readonly (readonly Cell[])[] = [...LINES, ...BOXES].map((house) =>
  CELLS.filter((cell) => HOUSES_OF[cell].includes(house)),
);

export const PEERS: readonly (readonly Cell[])[] = CELLS.map((cell) =>
  CELLS.filter((other) => arePeers(cell, other)),
);

export function arePeers(a: Cell, b: Cell): boolean {
  const [first, second] = [HOUSES_OF[a], HOUSES_OF[b]];
  return a !== b && (first[0] === second[0] || first[1] === second[1] || first[2] === second[2]);
}

const KINDS = ["row", "column", "box"] as const;
export const kindOf = (house: House): (typeof KINDS)[number] => KINDS[Math.floor(house / 9)];
