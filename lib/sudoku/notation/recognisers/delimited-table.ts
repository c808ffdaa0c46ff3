import type { Line } from "../lines";
import { type Lookahead, linesWhile, type Match } from "../recogniser";
import { readTable } from "../table";
import { isBorder } from "../word-rows";
import { isIgnored } from "./ignored-lines";
import { hasWholePuzzle } from "./one-line";

const DELIMITERS = ["\t", ";", ",", "|"];
const MAX_LINE_LENGTH = 400;
const MAX_LINES = 900;

function fieldsOf(text: string, delimiter: string): string[] {
  const inner = delimiter === "|" ? text.trim().replace(/^\||\|$/g, "") : text;
  return inner
    .replace(/"[^"]*"/g, (quoted) => quoted.replace(/^"(\d),0+"$/, "$1").replaceAll(delimiter, " "))
    .replace(/["'[\](){}]/g, "")
    .split(delimiter);
}

/** Whether the rows have equal lengths. Trimmed tabs and rows with a comment may differ. */
function isEven(table: readonly (readonly string[])[], delimiter: string): boolean {
  const rows = table.filter((row) => !row.some((field) => /\p{L}{2}/u.test(field)));
  if (delimiter === "\t" && rows.every((row) => row.length === 1 || row.at(-1) !== "")) return true;
  return rows.every(({ length }) => length === rows[0].length);
}

/** At the line limit, stop after the last line with no digit, so that no grid is cut in two. */
const upToLastGap = (lines: Line[]): Line[] =>
  lines.length < MAX_LINES
    ? lines
    : lines.slice(0, lines.findLastIndex(({ text }) => !/\d/.test(text)) + 1);

/** A spreadsheet as text, or a Markdown table, with headers, margins or more than one grid across. */
export function delimitedTable(ahead: Lookahead): Match | null {
  const { text } = ahead.first;
  const delimiter = DELIMITERS.find(
    (each) => text.includes(each) && text.split(each, 6).length > (each === "\t" ? 1 : 5),
  );
  if (!delimiter) return null;
  const isBetweenRows = (line: Line): boolean =>
    (delimiter === "|" && isBorder(line.text)) ||
    (line.section === ahead.first.section && isIgnored(line));
  const belongs = (line: Line): boolean =>
    line.text.length <= MAX_LINE_LENGTH &&
    (line.text.includes(delimiter) ||
      isBetweenRows(line) ||
      (delimiter === "\t" && line.text.length === 1)) &&
    !hasWholePuzzle(line);
  const lines = upToLastGap(linesWhile(ahead, MAX_LINES, belongs));
  const rows = lines.filter((line) => !isBetweenRows(line));
  const table = rows.map((line) => fieldsOf(line.text, delimiter));
  const isPlain = table.length % 9 === 0 && table.every(({ length }) => length <= 9);
  if (table.length < 6 || isPlain || !isEven(table, delimiter)) return null;
  const { readings, isComplete } = readTable(table, (row) => rows[row].number);
  // Leave errors to the `rows` recogniser, which allows more around a value.
  const isForRows = table.length % 9 === 0 && readings.some((reading) => "error" in reading);
  return isComplete && !isForRows ? { length: lines.length, findings: readings } : null;
}
