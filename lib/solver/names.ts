import { type DigitSet, digitsOf } from "../sudoku/digit-set";
import type { Cell } from "../sudoku/grid";
import type { House, Shape } from "../sudoku/shape";
import { type List, list, type Phrase, phrase } from "../words/words";

/** How a step's phrases name the parts of its grid. */
export interface Names {
  readonly cell: (cell: Cell) => string;
  readonly cells: (cells: readonly Cell[], last?: List["last"]) => List;
  readonly house: (house: House) => Phrase;
  readonly houses: (houses: readonly House[]) => List;
}

export function namesIn(shape: Shape): Names {
  const house = (each: House): Phrase =>
    phrase(
      "{kind, select, row {row} column {column} region {region} diagonal {diagonal} other {box}} {number}",
      {
        kind: shape.kindOf(each),
        number: (each % shape.size) + 1,
      },
    );
  return {
    cell: shape.cellName,
    cells: (cells, last) => list(cells.map(shape.cellName), last),
    house,
    houses: (houses) => list(houses.map(house)),
  };
}

export const listDigits = (digits: DigitSet, last?: List["last"]): List =>
  list(digitsOf(digits), last);
