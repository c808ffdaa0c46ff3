import { fromLine } from "../../grid";
import { BLANKS, isCell, readCells, type Reading } from "../cells";
import { withoutLeadingSolution } from "../filter-findings";
import type { Line } from "../lines";
import { onOneLine, type Recogniser } from "../recogniser";
import { splitLine } from "../split";

/** Shorter runs of digits are ids, dates and the like. */
const MIN_LENGTH = 60;
const RUNS = new RegExp(`[1-9${BLANKS}]+`, "g");

/** A game id from Simon Tatham's Solo: a letter stands for a run of empty cells. */
function tathamCells(line: string): string[] | undefined {
  const id = /\b[23]x[23]:([a-z1-9_]{6,200})/.exec(line)?.[1];
  return id
    ? Array.from(
        id.replaceAll("_", "").replace(/[a-z]/g, (run) => ".".repeat(run.charCodeAt(0) - 96)),
      )
    : undefined;
}

/** Where zeros are the blanks, a dot or a dash at either end belongs to the sentence. */
const unpunctuated = (run: string): string =>
  /^\D{0,3}(?=\d*0)(\d{81})\D{0,3}$/.exec(run)?.[1] ?? run;

const runsIn = (text: string): string[] =>
  (text.match(RUNS) ?? [])
    .map(unpunctuated)
    // A long line of dashes or dots is not a puzzle.
    .filter((run) => run.length >= MIN_LENGTH && /[1-9]|^[.0]{81}$/.test(run));

function readCompact({ text, number }: Line): Reading[] {
  // Most large files are of such lines.
  if (/^[\d.]{81}$/.test(text)) return [{ line: number, grid: fromLine(text) }];
  const tatham = tathamCells(text);
  if (tatham) return [readCells(tatham, number)];
  const runs = text.length < 81 ? [] : runsIn(text);
  return runs.some((run) => run.length === 81)
    ? withoutLeadingSolution(runs.map((run) => readCells(Array.from(run), number)))
    : [];
}

const mostlyCells = (cells: readonly string[]): boolean =>
  cells.length >= MIN_LENGTH &&
  cells.filter((cell) => !isCell(cell)).length <= 5 &&
  cells.some((cell) => /\d/.test(cell));

function readSeparated({ text, number }: Line): Reading[] {
  if (text.length < MIN_LENGTH) return [];
  if (/^[1-9 ]{81}$/.test(text))
    return [
      readCells(
        Array.from(text, (cell) => cell.trim()),
        number,
      ),
    ];
  const words = text
    .split(/[\s,;:="]/)
    .filter((word) => word.length >= MIN_LENGTH)
    .map((word) => Array.from(word));
  const { cells } = splitLine(text);
  const whole = [...words, cells].find((each) => each.length === 81 && mostlyCells(each));
  if (whole) return [readCells(whole, number)];
  const runs = runsIn(text);
  if (runs.length > 0) return runs.map((run) => readCells(Array.from(run), number));
  return mostlyCells(cells) ? [readCells(cells, number)] : [];
}

/** 81 consecutive cells anywhere in a line, or a Simon Tatham game id. */
export const compactLine: Recogniser = onOneLine(readCompact);

/** 81 separated cells on a line. A near miss gives an error. */
export const separatedLine: Recogniser = onOneLine(readSeparated);

export const hasWholePuzzle = (line: Line): boolean =>
  readCompact(line).length > 0 || readSeparated(line).length > 0;
