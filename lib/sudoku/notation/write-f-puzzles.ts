import lzString from "lz-string";
import { type DigitSet, digitsOf } from "../digit-set";
import type { Grid } from "../grid";
import type { Clues } from "../puzzle-text";
import { PLAIN_RULES } from "../rules";
import { shapeOf } from "../shape";

export interface Progress {
  readonly entries: Grid;
  readonly marks: readonly DigitSet[];
}

/** A link that f-puzzles opens. What follows `load=` opens in SudokuPad too, after `fpuzzles`. */
export function fPuzzlesLinkTo({ givens, rules, credit }: Clues, progress?: Progress): string {
  const shape = shapeOf(givens, rules);
  const { size, regions, diagonals, cages } = shape.rules;
  const fieldsOf = (cell: number): object => ({
    ...(progress?.entries[cell] && { value: progress.entries[cell] }),
    ...(progress?.marks[cell] && { centerPencilMarks: digitsOf(progress.marks[cell]) }),
    ...(givens[cell] !== 0 && { value: givens[cell], given: true }),
    ...(regions[cell] !== PLAIN_RULES[size].regions[cell] && { region: regions[cell] }),
  });
  const killercage = cages.map(({ cells, sum }) => ({
    cells: cells.map((cell) => shape.cellName(cell).toUpperCase()),
    ...(sum > 0 && { value: String(sum) }),
  }));
  const puzzle = {
    size,
    ...credit,
    grid: shape.rows.map((row) => shape.cellsOf[row].map(fieldsOf)),
    ...(diagonals && { "diagonal+": true, "diagonal-": true }),
    ...(cages.length > 0 && { killercage }),
  };
  return `https://www.f-puzzles.com/?load=${lzString.compressToBase64(JSON.stringify(puzzle))}`;
}
