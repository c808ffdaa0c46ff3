import { cached } from "../basics/cached";
import type { DigitSet } from "./digit-set";
import type { Cell, Digit, Grid } from "./grid";
import {
  type Cage,
  CLASSIC,
  isJigsaw,
  isVariant,
  PLAIN_RULES,
  plainRulesOf,
  type Rules,
} from "./rules";

/** Rows are numbered first, from 0. Then come the columns, the boxes, and any diagonals. */
export type House = number;

type HouseKind = "row" | "column" | "box" | "region" | "diagonal";

const range = (length: number, first = 0): number[] =>
  Array.from({ length }, (_, index) => first + index);

/** The tables that follow from a set of rules. */
export class Shape {
  readonly size: number;
  readonly isVariant: boolean;
  /** A jigsaw's regions are its `boxes`. */
  readonly isJigsaw: boolean;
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
  readonly cageOf: readonly (Cage | undefined)[];
  /** For each cell, those that share a house or a cage with it. */
  readonly peers: readonly (readonly Cell[])[];
  /** For each cell, its houses as bits. */
  readonly #houseBits: readonly number[];

  constructor(readonly rules: Rules) {
    const { size, regions, diagonals, cages } = rules;
    this.isVariant = isVariant(rules);
    this.isJigsaw = isJigsaw(rules);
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
    this.cageOf = this.cells.map((cell) => cages.find(({ cells }) => cells.includes(cell)));
    this.peers = this.cells.map((cell) => this.cells.filter((other) => this.arePeers(cell, other)));
  }

  readonly rowOf = (cell: Cell): number => Math.floor(cell / this.size);
  readonly columnOf = (cell: Cell): number => cell % this.size;
  readonly cellAt = (row: number, column: number): Cell => this.size * row + column;
  readonly boxOf = (cell: Cell): House => this.housesOf[cell][2];
  readonly cellName = (cell: Cell): string => `r${this.rowOf(cell) + 1}c${this.columnOf(cell) + 1}`;
  readonly arePeers = (a: Cell, b: Cell): boolean =>
    a !== b &&
    ((this.#houseBits[a] & this.#houseBits[b]) !== 0 ||
      (this.cageOf[a] !== undefined && this.cageOf[a] === this.cageOf[b]));
  readonly kindOf = (house: House): HouseKind =>
    (["row", "column", this.isJigsaw ? "region" : "box", "diagonal"] as const)[
      Math.floor(house / this.size)
    ];
}

// Rules that were stored or sent are a copy, which needs no tables of its own if they are plain.
const shapes = cached((rules: Rules): Shape => {
  const plain = PLAIN_RULES[rules.size];
  return rules === plain || isVariant(rules) ? new Shape(rules) : shapeFor(plain);
});

/** A round that has no rules is classic. */
export const shapeFor = (rules: Rules = CLASSIC): Shape => shapes(rules);

export const shapeOf = (grid: Grid, rules: Rules = plainRulesOf(grid)): Shape => shapes(rules);
