import { candidatesOf } from "../../candidates";
import { only } from "../../digit-set";
import { countFilled, fromLine } from "../../grid";
import { MIN_GIVENS, sizeWith } from "../../rules";
import { parseDigitSet } from "../candidate-cells";
import { withProgress } from "../filter-findings";
import { HEADING } from "../lines";
import {
  type Finding,
  linesWhile,
  type Lookahead,
  type Match,
  onOneLine,
  type Recogniser,
} from "../recogniser";

/* Other programs' games in progress. SudoCue's `.sdx` is a candidate grid. */

const MAX_SECTION_LINES = 100;

/** A line for each row, with a list for each cell between commas, any of which may be empty. */
function marksIn(texts: readonly string[], line: number): Finding[] {
  const rows = texts.map((text) => text.split(",")).filter(({ length }) => length > 1);
  const marks = rows.flat().map(parseDigitSet);
  const isGrid = sizeWith(marks.length) && rows.every(({ length }) => length === rows.length);
  return isGrid ? [{ line, grid: marks.map(() => 0), marks }] : [];
}

/** The `[State]` and `[PencilMarks]` that follow the puzzle in an `.sdk`. */
export function savedSection(ahead: Lookahead): Match | null {
  const { first } = ahead;
  if (!/state|pencil|candidates/i.test(first.section) || !HEADING.test(first.text)) return null;
  const lines = linesWhile(
    ahead,
    MAX_SECTION_LINES,
    (line) => line === first || !HEADING.test(line.text),
  );
  const texts = lines.slice(1).map(({ text }) => text);
  const marks = /state/i.test(first.section) ? [] : marksIn(texts, first.number);
  const states = marks.length > 0 ? marks : ahead.findWithin(texts.join("\n"));
  const state = states.find((finding) => "grid" in finding);
  return { length: lines.length, findings: state ? [{ ...state, role: "progress" }] : [] };
}

const HODOKU = /(?<![\d.+])((?:\+[1-9]|[\d.]){81})(?![\d.+])(?::([1-9 ]*))?/;

/** HoDoKu's `:0000:x:+6.3…:719 729::`, where a plus marks an entry and `719` takes the 7 from r1c9. */
export const hodokuLine: Recogniser = onOneLine(({ text, number }) => {
  const isInLibrary = /^\s{0,9}:\d{4}/.test(text);
  const found =
    text.length < 4000 && (isInLibrary || text.includes("+")) ? HODOKU.exec(text) : null;
  if (!found) return [];
  const struck = isInLibrary ? (found.at(2)?.match(/[1-9]{3}/g) ?? []) : [];
  // A single plus before the first cell may belong to the preceding text.
  if (struck.length === 0 && !found[1].includes("+", isInLibrary ? 0 : 1)) return [];
  const grid = fromLine(found[1].replace(/\+\d/g, "."));
  const digits = fromLine(found[1].replaceAll("+", ""));
  // Pluses may also be a link's spaces, between all the cells or all the rows.
  if (countFilled(grid) < MIN_GIVENS[9] || /^(?:[\d.]{9}\+){8}/.test(found[1])) return [];
  const marks = struck.length > 0 ? candidatesOf(digits) : [];
  for (const [digit, row, column] of struck.map((each) => Array.from(each, Number)))
    marks[9 * row + column - 10] &= ~only(digit);
  const entries = digits.map((digit, cell) => digit - grid[cell]);
  return [withProgress({ line: number, grid }, entries, marks)];
});
