import { isNumbering, type Row } from "./cells";
import type { Ahead } from "./recogniser";

/* Grids whose cells are words: what candidate grids, printed matrices and grids side by side have in common. */

/** Nine cells, with one character between each and the next. */
export const SHORTEST_ROW = 17;
const LONGEST_LINE = 400;
const MOST_LINES = 1800;
const MOST_ROWS = 900;

/** A rule between rows, with any corners. */
export const isRule = (text: string): boolean =>
  !/[\p{L}\d]/u.test(text) && /[-=_~─━═—–]{3}|\+-/.test(text);

/** A row's number or letter, as in `A`, `r1`, `3:` or R's `[1,]`. */
const LABEL = /^(?:\[?\d,?\]?|[a-jA-J]|(?:[rR]|[rR]ow)\d)[.:)]?$/;

/** The nine cells among a row's words, and the label before them if there is one. */
export function labelled(words: readonly string[]): { cells: string[]; label?: string } | null {
  if (words.length === 9) return { cells: [...words] };
  const hasLabels =
    LABEL.test(words.at(0) ?? "") &&
    (words.length === 10 || (words.length === 11 && words[10] === words[0]));
  return hasLabels ? { cells: words.slice(1, 10), label: words[0] } : null;
}

interface WordRow extends Row {
  readonly label?: string;
}

const isHeader = ({ cells, label }: WordRow): boolean =>
  label === undefined && isNumbering(cells.map((cell) => cell.replace(/^[cCV]/, "")));

/** Labels that are digits must count up, or else a row has a cell too many. */
function hasSoundLabels(rows: readonly WordRow[]): boolean {
  const labels = rows.map(({ label }) => label);
  if (labels.every((label) => label === undefined)) return true;
  const digits = labels.map((label) => label?.replace(/\D/g, ""));
  return isNumbering(digits) || digits.every((label) => label === "");
}

/** The grids ahead, if `rowOf` takes whole ones. Rules, gaps and a header of column numbers are passed over. */
export function gridsOfRows(
  ahead: Ahead,
  rowOf: (text: string) => Omit<WordRow, "line"> | null,
): { length: number; grids: Row[][] } | null {
  const rows: WordRow[] = [];
  let length = 0;
  for (let index = 0; index < MOST_LINES && rows.length < MOST_ROWS; index++) {
    const line = ahead.at(index);
    if (!line || line.text.length > LONGEST_LINE) break;
    const row = rowOf(line.text);
    if (row) {
      rows.push({ ...row, line: line.number });
      length = index + 1;
      continue;
    }
    const isGap = /^[\s|>]*$/.test(line.text);
    const isWhole = rows.length > 0 && rows.length >= (isHeader(rows[0]) ? 10 : 9);
    if (isGap ? rows.length === 0 || isWhole : !isRule(line.text)) break;
  }
  const body = rows.length % 9 === 0 ? rows : rows.filter((row) => !isHeader(row));
  if (body.length === 0 || body.length % 9 !== 0) return null;
  const grids = Array.from({ length: body.length / 9 }, (_, grid) =>
    body.slice(9 * grid, 9 * grid + 9),
  );
  return grids.every(hasSoundLabels) ? { length, grids } : null;
}
