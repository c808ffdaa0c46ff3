import { isNumbering, type Row } from "./cells";
import type { Lookahead } from "./recogniser";

/* Shared code for grids whose cells are words: candidate grids, matrices and grids side by side. */

/** Nine cells, with one character between each and the next. */
export const MIN_ROW_LENGTH = 17;
const MAX_LINE_LENGTH = 400;
const MAX_LINES = 1800;
const MAX_ROWS = 900;

/** Whether this is a horizontal border, such as `+---+---+`. */
export const isBorder = (text: string): boolean =>
  !/[\p{L}\d]/u.test(text) && /[-=_~─━═—–]{3}|\+-/.test(text);

/** A row's number or letter, as in `A`, `r1`, `3:` or R's `[1,]`. */
const LABEL = /^(?:\[?\d,?\]?|[a-jA-J]|(?:[rR]|[rR]ow)\d)[.:)]?$/;

/** The nine cells among a row's words, and the label before them if there is one. */
export function splitLabel(words: readonly string[]): { cells: string[]; label?: string } | null {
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

/** Numeric labels must count up. If they don't, a row has an extra cell. */
function hasValidLabels(rows: readonly WordRow[]): boolean {
  const labels = rows.map(({ label }) => label);
  if (labels.every((label) => label === undefined)) return true;
  const digits = labels.map((label) => label?.replace(/\D/g, ""));
  return isNumbering(digits) || digits.every((label) => label === "");
}

/** Reads complete grids, parsing each row with `rowOf`. Skips borders, empty lines and column numbers. */
export function readWordGrids(
  ahead: Lookahead,
  rowOf: (text: string) => Omit<WordRow, "line"> | null,
): { length: number; grids: Row[][] } | null {
  const rows: WordRow[] = [];
  let length = 0;
  for (let index = 0; index < MAX_LINES && rows.length < MAX_ROWS; index++) {
    const line = ahead.at(index);
    if (!line || line.text.length > MAX_LINE_LENGTH) break;
    const row = rowOf(line.text);
    if (row) {
      rows.push({ ...row, line: line.number });
      length = index + 1;
      continue;
    }
    const isGap = /^[\s|>]*$/.test(line.text);
    const isWhole = rows.length > 0 && rows.length >= (isHeader(rows[0]) ? 10 : 9);
    if (isGap ? rows.length === 0 || isWhole : !isBorder(line.text)) break;
  }
  const body = rows.length % 9 === 0 ? rows : rows.filter((row) => !isHeader(row));
  if (body.length === 0 || body.length % 9 !== 0) return null;
  const grids = Array.from({ length: body.length / 9 }, (_, grid) =>
    body.slice(9 * grid, 9 * grid + 9),
  );
  return grids.every(hasValidLabels) ? { length, grids } : null;
}
