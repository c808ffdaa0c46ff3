import type { Digit } from "../../../sudoku/grid";
import type { House } from "../../../sudoku/shape";
import { placeBits, type Position, shapeIn } from "../../position";

/** One digit's places, by row or by column, for finding fish. */
interface LineView {
  readonly digit: Digit;
  readonly lines: readonly House[];
  readonly crossLines: readonly House[];
  /** For each line, as bits: the crossing lines in which it has a place. */
  readonly places: readonly number[];
}

export function* lineViews(position: Position): Iterable<LineView> {
  const shape = shapeIn(position);
  for (const digit of shape.digits) {
    for (const [lines, crossLines] of [
      [shape.rows, shape.columns],
      [shape.columns, shape.rows],
    ]) {
      const places = lines.map((line) => placeBits(position, line, digit));
      yield { digit, lines, crossLines, places };
    }
  }
}
