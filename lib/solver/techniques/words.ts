import { formatList } from "../../basics/format";
import { type DigitSet, digitsOf } from "../../sudoku/digit-set";
import { type Cell, cellName } from "../../sudoku/grid";
import { type House, houseName } from "../../sudoku/houses";

export const theCells = (cells: readonly Cell[], last: "and" | "or" = "and"): string =>
  formatList(cells.map(cellName), last);
export const theHouses = (houses: readonly House[]): string => formatList(houses.map(houseName));
export const theDigits = (digits: DigitSet, last: "and" | "or" = "and"): string =>
  formatList(digitsOf(digits), last);
