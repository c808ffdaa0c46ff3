import { readCells, type Reading, readRows, type Row } from "../cells";
import type { Lookahead, Match } from "../recogniser";
import { classifyLine, type RowLine } from "../row-line";
import { isIgnored } from "./ignored-lines";
import { hasWholePuzzle } from "./one-line";

/** A hundred grids are read at a time. */
const MAX_ROWS = 900;
const MAX_LINES = 4000;

const isDigitless = ({ cells }: Row): boolean => !cells.some((cell) => /[1-9]/.test(cell));

/** Drops borders. Nine dashes are a row only if the grid uses dashes for blanks. */
function withoutBorders(lines: readonly RowLine[]): readonly RowLine[] {
  const used = new Set(lines.filter((row) => !isDigitless(row)).flatMap(({ cells }) => cells));
  return lines.filter(
    (row) =>
      !isDigitless(row) ||
      /^[.0]/.test(row.cells[0]) ||
      used.has(row.cells[0]) ||
      (row.delimited && row.cells[0] === ""),
  );
}

/** Takes off a column of row numbers, and a spreadsheet's empty columns on either side. */
function withoutMargins(rows: readonly RowLine[]): readonly Row[] {
  if (rows.every(({ cells }, index) => cells.length === 10 && cells[0] === String(index + 1))) {
    return rows.map(({ line, cells }) => ({ line, cells: cells.slice(1) }));
  }
  if (!rows.every(({ delimited, cells }) => delimited && cells.length > 9)) return rows;
  const written = rows.flatMap(({ cells }) =>
    cells.flatMap((cell, column) => (cell === "" ? [] : [column])),
  );
  const [first, last] = [Math.min(...written), Math.max(...written)];
  // A narrower span has no certain position, unless it touches the left edge.
  const isPlain = last - first === 8 || (first === 0 && last < 9);
  return isPlain
    ? rows.map(({ line, cells }) => ({ line, cells: cells.slice(first, first + 9) }))
    : rows;
}

/** Reads a run of rows: one grid, or several with nothing between them. */
function readBlock(lines: readonly RowLine[]): Reading[] {
  if (lines.length === 0 || (lines.length !== 9 && lines.every(isDigitless))) return [];
  const [{ line }] = lines;
  const wrapped = lines.flatMap(({ cells }) => cells);
  if (lines.length < 9 && wrapped.length === 81) return [readCells(wrapped, line)];

  const ruled = withoutBorders(lines);
  if (ruled.length === 1 && ruled[0].cells.length >= 20) return [readCells(ruled[0].cells, line)];
  // A lone short row is a title or a page number.
  if (ruled.length === 1) return [];
  const headless = ruled[0]?.cells.join("") === "123456789" ? ruled.slice(1) : ruled;
  const unspaced = headless.filter(({ cells }) => cells.join("") !== "");
  const rows = [ruled, headless, unspaced, lines].find(
    ({ length }) => length > 0 && length % 9 === 0,
  );
  if (!rows) return [readRows(ruled, line)];
  return Array.from({ length: rows.length / 9 }, (_, grid) =>
    readRows(withoutMargins(rows.slice(9 * grid, 9 * grid + 9)), rows[9 * grid].line),
  );
}

/** The number of rows in the incomplete grid. Borders are filtered out only while the block is short. */
const rowsWaiting = (block: readonly RowLine[]): number =>
  (block.length > 30 ? block : withoutBorders(block)).length % 9;

/**
 * Nine rows: plain, spaced, delimited or framed. It accepts any lines that look like rows and
 * reports their errors, so it must come after the stricter formats.
 */
export function rows(ahead: Lookahead): Match | null {
  const block: RowLine[] = [];
  let isDoubleSpaced = false;
  let length = 0;
  for (; length < MAX_LINES && block.length < MAX_ROWS; length++) {
    const line = ahead.at(length);
    if (!line) break;
    const waiting = rowsWaiting(block);
    if (isIgnored(line)) {
      if (waiting === 0) break;
      continue;
    }
    if (length > 0 && hasWholePuzzle(line)) break;
    const kind = classifyLine(line, waiting > 0);
    if (typeof kind === "object") block.push(kind);
    else if (block.length === 0 || kind === "text") break;
    else if (kind === "gap") {
      isDoubleSpaced ||= waiting === 1 && block[0].cells.length === 9;
      const isWithinGrid = waiting > 0 && (waiting % 3 === 0 || isDoubleSpaced);
      if (!isWithinGrid) break;
    }
  }
  return block.length === 0 ? null : { length, findings: readBlock(block) };
}
