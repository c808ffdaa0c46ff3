import { formatList } from "../../../basics/format";
import { type DigitSet, digitsOf } from "../../../sudoku/digit-set";
import { type Cell, cellName } from "../../../sudoku/grid";
import { type House, houseName } from "../../../sudoku/houses";

export const listCells = (cells: readonly Cell[], last: "and" | "or" = "and"): string =>
  formatList(cells.map(cellName), last);
export const listHouses = (houses: readonly House[]): string => formatList(houses.map(houseName));
export const listDigits = (digits: DigitSet, last: "and" | "or" = "and"): string =>
  formatList(digitsOf(digits), last);
