import { listed } from "../../basics/prose";
import { type DigitSet, digitsOf } from "../../sudoku/digit-set";
import { type Cell, cellName } from "../../sudoku/grid";
import { type House, houseName } from "../../sudoku/houses";

export const theCells = (cells: readonly Cell[], last = "and"): string =>
  listed(cells.map(cellName), last);
export const theHouses = (houses: readonly House[]): string => listed(houses.map(houseName));
export const theDigits = (digits: DigitSet, last = "and"): string => listed(digitsOf(digits), last);
