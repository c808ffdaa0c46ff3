import { fromLine } from "../../grid";
import { BLANKS, isCell, readCells, type Reading } from "../cells";
import type { Line } from "../lines";
import { onOneLine, type Recogniser } from "../recogniser";
import { withoutLeadingSolution } from "../sift";
import { splitLine } from "../split";

/** Shorter runs of digits are ids, dates and the like. */
const SHORTEST = 60;
const RUNS = new RegExp(`[1-9${BLANKS}]+`, "g");

/** A game id from Simon Tatham's Solo: a letter stands for a run of empty cells. */
function tathamCells(line: string): string[] | undefined {
  const id = /\b3x3:([a-z1-9_]{17,200})/.exec(line)?.[1];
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
    // A long rule of dashes or dots is no puzzle.
    .filter((run) => run.length >= SHORTEST && /[1-9]|^[.0]{81}$/.test(run));

function readUnbroken({ text, number }: Line): Reading[] {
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
  cells.length >= SHORTEST &&
  cells.filter((cell) => !isCell(cell)).length <= 5 &&
  cells.some((cell) => /\d/.test(cell));

function readLoose({ text, number }: Line): Reading[] {
  if (text.length < SHORTEST) return [];
  if (/^[1-9 ]{81}$/.test(text))
    return [
      readCells(
        Array.from(text, (cell) => cell.trim()),
        number,
      ),
    ];
  const words = text
    .split(/[\s,;:="]/)
    .filter((word) => word.length >= SHORTEST)
    .map((word) => Array.from(word));
  const { cells } = splitLine(text);
  const whole = [...words, cells].find((each) => each.length === 81 && mostlyCells(each));
  if (whole) return [readCells(whole, number)];
  const runs = runsIn(text);
  if (runs.length > 0) return runs.map((run) => readCells(Array.from(run), number));
  return mostlyCells(cells) ? [readCells(cells, number)] : [];
}

/** 81 cells in a run, among whatever else the line holds; or a game id of Simon Tatham's. */
export const unbrokenLine: Recogniser = onOneLine(readUnbroken);

/** 81 cells on a line with something between them, or what is nearly that. */
export const looseLine: Recogniser = onOneLine(readLoose);

export const holdsWholePuzzle = (line: Line): boolean =>
  readUnbroken(line).length > 0 || readLoose(line).length > 0;
