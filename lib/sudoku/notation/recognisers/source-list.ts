import {
  isCell,
  isRagged,
  normaliseCell,
  readCells,
  readOtherSize,
  readRows,
  type Reading,
  type Row,
} from "../cells";
import type { Lookahead, Match } from "../recogniser";
import { isValidSplit, splitLine } from "../split";

/* Reads bracketed lists in any programming language. */

const MAX_LINES = 400;
const MAX_DEPTH = 16;
/** A list with more values than the largest sudoku is something else. */
const MAX_VALUES = 625;

const COMMENT = String.raw`//.*|/\*.{0,200}?\*/|(?:#|%|--|;;|!) .*|;\s?(?!nan|none)[a-z]{3}.*`;
const STRING = String.raw`"[^"]{0,40}"|'[^'()[\]]{0,20}'`;
const WORD = String.raw`[^\s,;|[\](){}"']+(\s?[[({])?`;
const TOKEN = new RegExp(String.raw`(${COMMENT})|${STRING}|[[\](){}]|${WORD}`, "gi");
/** Keywords and operators to skip inside a list. */
const FILLER = /^(?:new|list|vector|quote|Just|Some|\.\.\.|[&\\+])$/;

interface Value {
  readonly line: number;
  readonly cell: string;
}

interface List {
  /** Its own values, and those of the lists in it. */
  readonly values: Value[];
  readonly rows: Row[];
}

/** Brackets and values. A name before a bracket, such as `array(` or `vec![`, is dropped. */
function* tokensIn(text: string): Generator<string> {
  for (const match of text.matchAll(TOKEN)) {
    const [token, comment, bracket] = [match[0], match.at(1), match.at(2)];
    if (comment !== undefined || FILLER.test(token)) continue;
    if (bracket === undefined) yield token;
    else {
      const word = token.slice(0, -bracket.length);
      if (/^\d$/.test(word)) yield word;
      yield bracket.trim();
    }
  }
}

/** A row may be one string, as in `"53..7...."`. */
function cellsInString(token: string): string[] | null {
  if (token.length < 11 || !/^["']/.test(token)) return null;
  const text = token.slice(1, -1).replace(/\\n$/, "");
  const cells = Array.from(text.length === 9 ? text : text.replace(/[\s|,]/g, ""), normaliseCell);
  return cells.length === 9 ? cells : null;
}

const countsByLine = (values: readonly Value[]): number[] =>
  [...new Set(values.map(({ line }) => line))].map(
    (line) => values.filter((value) => value.line === line).length,
  );

/** Null if the list is nothing like a grid. */
function readList({ values, rows }: List): Reading | null {
  if (values.length < 16) return null;
  const cells = values.map(({ cell }) => cell);
  const line = rows.at(0)?.line ?? values[0].line;
  const other = readOtherSize(rows.length > 0 ? rows.map((row) => row.cells) : [cells], line);
  if (other) return other;
  if (cells.filter(isCell).length < 70) return null;
  const fullRows = rows.filter((row) => row.cells.length === 9);
  if (rows.length === 9 && fullRows.length > 6) return readRows(rows, line);
  const isFlat = rows.length === 0 && cells.length === 81 && !isRagged(countsByLine(values));
  return isFlat ? readCells(cells, line) : null;
}

/** A list with one item, such as `Some(5)`, counts as a value and not a row. */
function addTo(list: List | undefined, values: readonly Value[]): void {
  if (!list || list.values.length > MAX_VALUES) return;
  list.values.push(...values);
  if (values.length > 1)
    list.rows.push({ line: values[0].line, cells: values.map(({ cell }) => cell) });
}

/** A grid in a program's source or output: nine lists of nine, or one of 81, laid out in any way. */
export function sourceList(ahead: Lookahead): Match | null {
  if (!/[[({]/.test(ahead.first.text)) return null;
  const open: List[] = [];
  const findings: Reading[] = [];
  let [begins, ends] = [Infinity, 0];
  for (let index = 0; index < MAX_LINES; index++) {
    const { text, number: line } = ahead.at(index) ?? {};
    if (text === undefined || line === undefined) break;
    for (const token of tokensIn(text)) {
      if ("[({".includes(token)) {
        if (open.push({ values: [], rows: [] }) > MAX_DEPTH) return null;
      } else if ("])}".includes(token)) {
        const list = open.pop();
        const reading = list && readList(list);
        if (reading) {
          findings.push(reading);
          begins = Math.min(begins, list.rows.at(0)?.line ?? list.values[0].line);
          ends = list.values[list.values.length - 1].line;
        } else addTo(open.at(-1), list?.values ?? []);
      } else if (open.length > 0) {
        const cells = cellsInString(token) ?? [normaliseCell(token)];
        addTo(
          open.at(-1),
          cells.map((cell) => ({ line, cell })),
        );
      }
    }
    // A line that only closes the list may go on to something else.
    const length = ends - ahead.first.number + 1;
    if (findings.length > 0) return matchOf(ahead, begins, { length, findings });
    if (open.length === 0) break;
  }
  return null;
}

/** `begins` is the line of the first value. The code before it may hold puzzles in other forms. */
function matchOf(ahead: Lookahead, begins: number, { length, findings }: Match): Match | null {
  const lead = begins - ahead.first.number;
  // If the lines are valid rows, leave them to the `rows` recogniser.
  const beginsAsRows = isValidSplit(splitLine(ahead.at(lead)?.text.slice(0, 400) ?? ""));
  if ("error" in findings[0] && beginsAsRows) return null;
  const between = Array.from(
    { length: Math.max(0, lead - 1) },
    (_, index) => ahead.at(index + 1)?.text,
  );
  const earlier =
    between.length > 0 ? ahead.findWithin(between.join("\n"), ahead.first.number + 1) : [];
  return { length, findings: [...earlier, ...findings] };
}
