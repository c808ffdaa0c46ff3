import type { Clues, Credit } from "../puzzle-text";
import { t } from "../../words/words";
import type { DigitSet } from "../digit-set";
import type { Grid } from "../grid";
import { sizeWith, type Rules, type Size } from "../rules";
import { shapeOf } from "../shape";
import { detectOtherSize } from "./unsupported";

export interface PuzzleReading {
  readonly line: number;
  /** The givens. */
  readonly grid: Grid;
  /** Only for a variant. */
  readonly rules?: Rules;
  readonly credit?: Credit;
  /** A player's digits, if the text has any. */
  readonly entries?: Grid;
  /** Each cell's pencil marks, if the text has any. */
  readonly marks?: readonly DigitSet[];
  /** The Seedoku link that it came from, which may hold a whole position. */
  readonly link?: string;
  /** This repeats the previous puzzle, with progress that was found further down. */
  readonly continues?: true;
}

export const cluesIn = ({ grid, rules, credit }: PuzzleReading): Clues => ({
  givens: grid,
  rules,
  credit,
});

export interface ErrorReading {
  readonly line: number;
  readonly error: string;
}

/** A Seedoku link that refers to a puzzle without including its cells. It starts at the path. */
export interface LinkReading {
  readonly line: number;
  readonly link: string;
}

/** A puzzle, a link to a puzzle, or an error, with its line number. */
export type Reading = PuzzleReading | LinkReading | ErrorReading;

export const isLink = (reading: Reading): reading is LinkReading =>
  "link" in reading && !("grid" in reading);

/** The characters used for an empty cell, as the body of a regex character class. */
export const BLANKS = String.raw`0.\-_*xX?#·•∙⋅○◦□☐⬜×–—−`;
const BLANK = new RegExp(`^(?:[${BLANKS}]|null|none|nil|nan|)$`, "i");

export const isBlank = (text: string): boolean => BLANK.test(text);
export const isCell = (text: string): boolean => /^[1-9]$/.test(text) || isBlank(text);

const NOTHING = /^(?:NA|<NA>|missing|Nothing|undefined|-1(?:\.0*)?|false|#f)$/i;
const NUMBER = /^(\d)(?:\.0*|,0+)?(?:[eE][+-]?0+)?(?:[Lfu]|_?[ui](?:8|16|32|64|size))?$/;

/** Converts a value such as `'5'`, `5.0e+00` or `NA` to a cell's text. */
export function normaliseCell(value: string): string {
  if (value.length < 2) return value.trim();
  const bare = value
    .trim()
    .replace(/^(["'])(.*)\1$/, "$2")
    .trim();
  return NOTHING.test(bare) ? "." : (NUMBER.exec(bare)?.[1] ?? bare);
}

/** Whether these labels are 1 to 9, or 0 to 8. */
export const isNumbering = (labels: readonly (string | undefined)[]): boolean =>
  ["1,2,3,4,5,6,7,8,9", "0,1,2,3,4,5,6,7,8"].includes(labels.join());

/** Whether these cell counts look like nine rows with a typo, even if they total 81. */
export function isRagged(counts: readonly number[]): boolean {
  const nines = counts.filter((count) => count === 9).length;
  return counts.length === 9 && nines > 4 && nines < 9;
}

/** Whether these could be a small grid's cells. The start of a classic that was cut short has a larger digit, or too few. */
export function fitsSize(cells: readonly string[], size: number): boolean {
  const digits = cells.filter((text) => !isBlank(text));
  return (
    new Set(digits).size >= size - 1 && digits.every((text) => isCell(text) && Number(text) <= size)
  );
}

export function isSmallGrid(cells: readonly string[]): boolean {
  const size = sizeWith(cells.length);
  return size !== undefined && size !== 9 && fitsSize(cells, size);
}

/** Parses the cells of a grid whose size is known, or returns the first error. */
export function readSized(
  cells: readonly string[],
  size: Size,
  line: number,
): PuzzleReading | ErrorReading {
  if (cells.length !== size * size)
    return {
      line,
      error:
        detectOtherSize([cells]) ??
        t("There are {count} squares, not {wanted}.", { count: cells.length, wanted: size * size }),
    };
  const grid = cells.map((text) =>
    text.length === 1 && text >= "1" && text <= String(size) ? Number(text) : 0,
  );
  const stray = cells.findIndex((text, cell) => grid[cell] === 0 && text !== "." && !isBlank(text));
  if (stray === -1) return { line, grid };
  return {
    line,
    error: t("{text} at {cell} is neither a digit nor a blank.", {
      text: JSON.stringify(cells[stray].slice(0, 12)),
      cell: shapeOf(grid).cellName(stray),
    }),
  };
}

/** With a square or two too many or too few, the error names the size that was meant. */
export function readCells(cells: readonly string[], line: number): PuzzleReading | ErrorReading {
  const small = ([4, 6] as const).find(
    (size) => Math.abs(cells.length - size * size) <= 2 && fitsSize(cells, size),
  );
  return readSized(cells, small ?? 9, line);
}

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export const rowCountError = (count: number, wanted: number): string =>
  t("The grid has {count, plural, one {# row} other {# rows}}, not {wanted}.", { count, wanted });

export function readRows(rows: readonly Row[], line: number): PuzzleReading | ErrorReading {
  const all = rows.flatMap(({ cells }) => cells);
  if (rows.every(({ cells }) => cells.length === rows.length) && isSmallGrid(all))
    return readCells(all, line);
  if (rows.length !== 9)
    return {
      line,
      error: detectOtherSize(rows.map(({ cells }) => cells)) ?? rowCountError(rows.length, 9),
    };
  const odd = rows.findIndex(({ cells }) => cells.length !== 9);
  if (odd !== -1)
    return {
      line: rows[odd].line,
      error: t("Row {row} has {count} squares, not 9.", {
        row: odd + 1,
        count: rows[odd].cells.length,
      }),
    };
  const culprit = rows.find(({ cells }) => !cells.every(isCell));
  return readCells(all, culprit?.line ?? line);
}

/** Reads a 4×4 or a 6×6, as rows or as one row of all its cells. A larger grid gives an error, and anything else null. */
export function readOtherSize(rows: readonly (readonly string[])[], line: number): Reading | null {
  const isSquare = rows.length === 1 || rows.every(({ length }) => length === rows.length);
  if (isSquare && isSmallGrid(rows.flat())) return readCells(rows.flat(), line);
  const error = detectOtherSize(rows);
  return error === null ? null : { line, error };
}
