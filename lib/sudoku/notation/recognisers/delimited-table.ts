import type { Line } from "../lines";
import { type Ahead, linesWhile, type Match } from "../recogniser";
import { readTable } from "../table";
import { isRule } from "../word-rows";
import { isAside } from "./aside";
import { holdsWholePuzzle } from "./one-line";

const DELIMITERS = ["\t", ";", ",", "|"];
const LONGEST_LINE = 400;
const MOST_LINES = 900;

function fieldsOf(text: string, delimiter: string): string[] {
  const inner = delimiter === "|" ? text.trim().replace(/^\||\|$/g, "") : text;
  return inner
    .replace(/"[^"]*"/g, (quoted) => quoted.replace(/^"(\d),0+"$/, "$1").replaceAll(delimiter, " "))
    .replace(/["'[\](){}]/g, "")
    .split(delimiter);
}

/** A lost or doubled delimiter shifts a row. Only trimmed tabs and a remark make one differ harmlessly. */
function isEven(table: readonly (readonly string[])[], delimiter: string): boolean {
  const rows = table.filter((row) => !row.some((field) => /\p{L}{2}/u.test(field)));
  if (delimiter === "\t" && rows.every((row) => row.length === 1 || row.at(-1) !== "")) return true;
  return rows.every(({ length }) => length === rows[0].length);
}

/** Where the lines go on past what is read at once, the rest begins at a row with no digit. */
const upToLastGap = (lines: Line[]): Line[] =>
  lines.length < MOST_LINES
    ? lines
    : lines.slice(0, lines.findLastIndex(({ text }) => !/\d/.test(text)) + 1);

/** A spreadsheet as text, or a Markdown table, with headers, margins or more than one grid across. */
export function delimitedTable(ahead: Ahead): Match | null {
  const { text } = ahead.first;
  const delimiter = DELIMITERS.find(
    (each) => text.includes(each) && text.split(each, 6).length > (each === "\t" ? 1 : 5),
  );
  if (!delimiter) return null;
  const isBetweenRows = (line: Line): boolean =>
    (delimiter === "|" && isRule(line.text)) ||
    (line.section === ahead.first.section && isAside(line));
  const belongs = (line: Line): boolean =>
    line.text.length <= LONGEST_LINE &&
    (line.text.includes(delimiter) ||
      isBetweenRows(line) ||
      (delimiter === "\t" && line.text.length === 1)) &&
    !holdsWholePuzzle(line);
  const lines = upToLastGap(linesWhile(ahead, MOST_LINES, belongs));
  const rows = lines.filter((line) => !isBetweenRows(line));
  const table = rows.map((line) => fieldsOf(line.text, delimiter));
  const isPlain = table.length % 9 === 0 && table.every(({ length }) => length <= 9);
  if (table.length < 6 || isPlain || !isEven(table, delimiter)) return null;
  const { readings, isComplete } = readTable(table, (row) => rows[row].number);
  // Rows are more forgiving of what stands around a value.
  const isForRows = table.length % 9 === 0 && readings.some((reading) => "error" in reading);
  return isComplete && !isForRows ? { length: lines.length, findings: readings } : null;
}
