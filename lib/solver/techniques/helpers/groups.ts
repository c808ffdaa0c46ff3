import { has } from "../../../sudoku/digit-set";
import type { Candidate, Cell, Digit } from "../../../sudoku/grid";
import { type Position, shapeIn } from "../../position";
import { type CellSet, commonPeers, toCellSet } from "./cell-set";

/** One or more places for a digit, taken together: it is true if the digit is in any of them. */
export interface Group {
  readonly digit: Digit;
  readonly cells: readonly Cell[];
  readonly set: CellSet;
  /** The digit's other places that it rules out if it is true. */
  readonly rivals: CellSet;
}

/** Returns a function that makes groups for this position. */
export function createGroupFactory(
  position: Position,
): (digit: Digit, cells: readonly Cell[]) => Group {
  const shape = shapeIn(position);
  const { candidates } = position;
  const places = shape.digits.map((digit) =>
    toCellSet(shape.cells.filter((cell) => has(candidates[cell], digit))),
  );
  return (digit, cells) => ({
    digit,
    cells,
    set: toCellSet(cells),
    rivals: commonPeers(places[digit - 1], cells, shape),
  });
}

export const membersOf = ({ digit, cells }: Group): Candidate[] =>
  cells.map((cell) => ({ cell, digit }));
