import type { Cell } from "./grid";
import { shapeFor } from "./shape";

/* The classic grid's tables, for the code that serves no other: the classic generator, the readers and the typo finder. */

const shape = shapeFor();

export const CELLS = shape.cells;
export const DIGITS = shape.digits;
export const EMPTY_GRID = shape.emptyGrid;
export const ROWS = shape.rows;
export const HOUSES = shape.houses;
export const HOUSES_OF = shape.housesOf;
export const CELLS_OF = shape.cellsOf;
export const PEERS = shape.peers;

export const rowOf = shape.rowOf;
export const columnOf = shape.columnOf;
export const cellName = shape.cellName;
export const arePeers = shape.arePeers;
/** From 0 to 8. */
export const boxOf = (cell: Cell): number => shape.rules.regions[cell];
