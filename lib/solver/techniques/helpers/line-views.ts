import { type Digit, DIGITS } from "../../../sudoku/grid";
import { COLUMNS, type House, ROWS } from "../../../sudoku/houses";
import { placeBits, type Position } from "../../position";

/** One digit's places, by row or by column, for finding fish. */
interface LineView {
  readonly digit: Digit;
  readonly lines: readonly House[];
  readonly crossLines: readonly House[];
  /** For each line, nine bits: the crossing lines in which it has a place. */
  readonly places: readonly number[];
}

export function* lineViews(position: Position): Iterable<LineView> {
  for (const digit of DIGITS) {
    for (const [lines, crossLines] of [
      [ROWS, COLUMNS],
      [COLUMNS, ROWS],
    ]) {
      const places = lines.map((line) => placeBits(position, line, digit));
      yield { digit, lines, crossLines, places };
    }
  }
}
