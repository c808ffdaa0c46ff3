import { has } from "../../sudoku/digit-set";
import { type Digit, DIGITS } from "../../sudoku/grid";
import { CELLS_OF, COLUMNS, type House, ROWS } from "../../sudoku/houses";
import type { Position } from "../position";
import { bitsWhere } from "./locked-sets";

/** One digit as a fish sees it: along the rows, or along the columns. */
interface LineView {
  readonly digit: Digit;
  readonly lines: readonly House[];
  readonly crossLines: readonly House[];
  /** For each line, nine bits: the crossing lines in which it has a place. */
  readonly places: readonly number[];
}

export function* lineViews({ candidates }: Position): Iterable<LineView> {
  for (const digit of DIGITS) {
    for (const [lines, crossLines] of [
      [ROWS, COLUMNS],
      [COLUMNS, ROWS],
    ]) {
      const places = lines.map((line) =>
        bitsWhere(CELLS_OF[line], (cell) => has(candidates[cell], digit)),
      );
      yield { digit, lines, crossLines, places };
    }
  }
}
