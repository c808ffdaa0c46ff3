import { cached } from "../basics/cached";
import type { DigitSet } from "./digit-set";
import type { Cell, Digit, Grid } from "./grid";
import { CLASSIC, plainRulesOf, type Rules } from "./rules";

/** Rows are numbered first, from 0. Then come the columns, the boxes, and any diagonals. */
export type House = number;

const HOUSE_KINDS = ["row", "column", "box", "diagonal"] as const;

const range = (length: number, first = 0): number[] =>
  Array.from({ length }, (_, index) => first + index);

/** The tables that follow from a set of rules. */
export class Shape {
  readonly size: number;
  readonly cells: readonly Cell[];
  readonly digits: readonly Digit[];
  readonly allDigits: DigitSet;
  readonly emptyGrid: Grid;
  readonly rows: readonly House[];
  readonly columns: readonly House[];
  readonly boxes: readonly House[];
  /** All the houses that are not boxes. */
  readonly lines: readonly House[];
  /** Boxes come first, because people look at them first. */
  readonly houses: readonly House[];
  /** For each cell: its row, its column, its box, and any diagonals. */
  readonly housesOf: readonly (readonly House[])[];
  readonly cellsOf: readonly (readonly Cell[])[];
  readonly peers: readonly (readonly Cell[])[];
  /** For each cell, its houses as bits. */
  readonly #houseBits: readonly number[];

  constructor(readonly rules: Rules) {
    const { size, regions, diagonals } = rules;
    this.size = size;
    this.cells = range(size * size);
    this.digits = range(size, 1);
    this.allDigits = 2 ** size - 1;
    this.emptyGrid = this.cells.map(() => 0);
    [this.rows, this.columns, this.boxes] = range(3).map((kind) => range(size, kind * size));
    this.lines = [...this.rows, ...this.columns, ...range(diagonals ? 2 : 0, 3 * size)];
    this.houses = [...this.boxes, ...this.lines];
    this.housesOf = this.cells.map((cell) => {
      const [row, column] = [this.rowOf(cell), this.columnOf(cell)];
      const houses = [row, size + column, 2 * size + regions[cell]];
      if (diagonals && row === column) houses.push(3 * size);
      if (diagonals && row + column === size - 1) houses.push(3 * size + 1);
      return houses;
    });
    this.#houseBits = this.housesOf.map((houses) =>
      houses.reduce((bits, each) => bits | (1 << each), 0),
    );
    this.cellsOf = range(this.houses.length).map((house) =>
      this.cells.filter((cell) => this.housesOf[cell].includes(house)),
    );
    this.peers = this.cells.map((cell) => this.cells.filter((other) => this.arePeers(cell, other)));
  }

  readonly rowOf = (cell: Cell): number => Math.floor(cell / this.size);
  readonly columnOf = (cell: Cell): number => cell % this.size;
  readonly cellAt = (row: number, column: number): Cell => this.size * row + column;
  readonly boxOf = (cell: Cell): House => this.housesOf[cell][2];
  readonly cellName = (cell: Cell): string => `r${this.rowOf(cell) + 1}c${this.columnOf(cell) + 1}`;
  readonly arePeers = (a: Cell, b: Cell): boolean =>
    a !== b && (this.#houseBits[a] & this.#houseBits[b]) !== 0;
  readonly kindOf = (house: House): (typeof HOUSE_KINDS)[number] =>
    HOUSE_KINDS[Math.floor(house / this.size)];
}

const shapes = cached((rules: Rules) => {
  // Rules that were stored or sent are a copy, which needs no tables of its own.
  const plain = plainRulesOf(rules.regions);
  const isCopy = rules !== plain && JSON.stringify(rules) === JSON.stringify(plain);
  return isCopy ? shapeFor(plain) : new Shape(rules);
});

/** A round that has no rules is classic. */
export const shapeFor = (rules: Rules = CLASSIC): Shape => shapes(rules);

export const shapeOf = (grid: Grid, rules: Rules = plainRulesOf(grid)): Shape => shapes(rules);
