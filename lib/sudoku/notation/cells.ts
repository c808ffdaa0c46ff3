import type { DigitSet } from "../digit-set";
import { cellName, type Grid } from "../grid";
import { otherSizeOf } from "./other-puzzles";

export interface PuzzleReading {
  readonly line: number;
  /** The givens. */
  readonly grid: Grid;
  /** A player's digits, if the text has any. */
  readonly entries?: Grid;
  /** Each cell's pencil marks, if the text has any. */
  readonly marks?: readonly DigitSet[];
  /** The link of our own that it stood in, which may hold a whole position. */
  readonly link?: string;
  /** This is the puzzle before it once more, with progress that stood further down. */
  readonly continues?: true;
}

export interface ErrorReading {
  readonly line: number;
  readonly error: string;
}

/** A link of our own that names a puzzle without spelling it out. It starts at its path. */
export interface LinkReading {
  readonly line: number;
  readonly link: string;
}

/** A puzzle, a link to one, or why what looked like one is not, with the line where it stands. */
export type Reading = PuzzleReading | LinkReading | ErrorReading;

export const isLink = (reading: Reading): reading is LinkReading =>
  "link" in reading && !("grid" in reading);

/** What people write for an empty cell, as the inside of a character class. */
export const BLANKS = String.raw`0.\-_*xX?#·•∙⋅○◦□☐⬜×–—−`;
const BLANK = new RegExp(`^(?:[${BLANKS}]|null|none|nil|nan|)$`, "i");

export const isBlank = (text: string): boolean => BLANK.test(text);
export const isCell = (text: string): boolean => /^[1-9]$/.test(text) || isBlank(text);

const NOTHING = /^(?:NA|<NA>|missing|Nothing|undefined|-1(?:\.0*)?|false|#f)$/i;
const NUMBER = /^(\d)(?:\.0*|,0+)?(?:[eE][+-]?0+)?(?:[Lfu]|_?[ui](?:8|16|32|64|size))?$/;

/** A value as a program or a spreadsheet writes it, such as `'5'`, `5.0e+00` or `NA`, as a cell's text. */
export function cellOf(value: string): string {
  if (value.length < 2) return value.trim();
  const bare = value
    .trim()
    .replace(/^(["'])(.*)\1$/, "$2")
    .trim();
  return NOTHING.test(bare) ? "." : (NUMBER.exec(bare)?.[1] ?? bare);
}

/** Whether these number nine rows or columns, from 1 or from 0. */
export const isNumbering = (labels: readonly (string | undefined)[]): boolean =>
  ["1,2,3,4,5,6,7,8,9", "0,1,2,3,4,5,6,7,8"].includes(labels.join());

/** Whether lines with these counts of cells are a grid's rows with a slip in them, even if they add up. */
export function isRagged(counts: readonly number[]): boolean {
  const nines = counts.filter((count) => count === 9).length;
  return counts.length === 9 && nines > 4 && nines < 9;
}

/** Makes a grid of cells' texts, or names the first thing wrong with them. */
export function readCells(cells: readonly string[], line: number): PuzzleReading | ErrorReading {
  if (cells.length !== 81)
    return { line, error: otherSizeOf([cells]) ?? `There are ${cells.length} cells, not 81.` };
  const grid = cells.map((text) =>
    text.length === 1 && text >= "1" && text <= "9" ? Number(text) : 0,
  );
  const stray = cells.findIndex((text, cell) => grid[cell] === 0 && text !== "." && !isBlank(text));
  if (stray === -1) return { line, grid };
  return {
    line,
    error: `${JSON.stringify(cells[stray].slice(0, 12))} at ${cellName(stray)} is neither a digit nor a blank.`,
  };
}

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export function readRows(rows: readonly Row[], line: number): PuzzleReading | ErrorReading {
  if (rows.length !== 9)
    return {
      line,
      error:
        otherSizeOf(rows.map(({ cells }) => cells)) ??
        `The grid has ${rows.length} ${rows.length === 1 ? "row" : "rows"}, not 9.`,
    };
  const odd = rows.findIndex(({ cells }) => cells.length !== 9);
  if (odd !== -1)
    return {
      line: rows[odd].line,
      error: `Row ${odd + 1} has ${rows[odd].cells.length} cells, not 9.`,
    };
  const culprit = rows.find(({ cells }) => !cells.every(isCell));
  return readCells(
    rows.flatMap(({ cells }) => cells),
    culprit?.line ?? line,
  );
}
