import { BLANKS, isCell, readCells, type Reading } from "./cells";
import { splitLine } from "./split";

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

/** The puzzles that are written whole on a line, among whatever else it holds. */
export function readLine(text: string, line: number): Reading[] {
  const tatham = tathamCells(text);
  if (tatham) return [readCells(tatham, line)];
  if (text.length < SHORTEST) return [];
  if (/^[1-9 ]{81}$/.test(text))
    return [
      readCells(
        Array.from(text, (cell) => cell.trim()),
        line,
      ),
    ];

  // A long rule of dashes or dots is no puzzle.
  const runs = (text.match(RUNS) ?? [])
    .map(unpunctuated)
    .filter((run) => run.length >= SHORTEST && /[1-9]|^[.0]{81}$/.test(run));
  if (runs.some((run) => run.length === 81))
    return runs.map((run) => readCells(Array.from(run), line));

  const mostlyCells = (cells: readonly string[]): boolean =>
    cells.length >= SHORTEST &&
    cells.filter((cell) => !isCell(cell)).length <= 5 &&
    cells.some((cell) => /\d/.test(cell));
  const words = text
    .split(/[\s,;:="]/)
    .map((word) => Array.from(word))
    .filter(mostlyCells);
  const { cells } = splitLine(text);
  const misspelt = [...words, cells].find((each) => each.length === 81 && mostlyCells(each));
  if (misspelt) return [readCells(misspelt, line)];
  if (runs.length > 0) return runs.map((run) => readCells(Array.from(run), line));
  return mostlyCells(cells) ? [readCells(cells, line)] : [];
}
