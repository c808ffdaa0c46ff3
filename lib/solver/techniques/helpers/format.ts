import { type DigitSet, digitsOf } from "../../../sudoku/digit-set";
import { type Cell, cellName } from "../../../sudoku/grid";
import { type House, kindOf } from "../../../sudoku/houses";
import { type List, list, type Phrase, phrase } from "../../../words/words";

/* The values of a step's phrases. */

export const houseName = (house: House): Phrase =>
  phrase("{kind, select, row {row} column {column} other {box}} {number}", {
    kind: kindOf(house),
    number: (house % 9) + 1,
  });

export const listCells = (cells: readonly Cell[], last?: List["last"]): List =>
  list(cells.map(cellName), last);
export const listHouses = (houses: readonly House[]): List => list(houses.map(houseName));
export const listDigits = (digits: DigitSet, last?: List["last"]): List =>
  list(digitsOf(digits), last);
