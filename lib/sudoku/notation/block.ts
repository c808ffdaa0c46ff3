import { isCell, readCells, type Reading, readRows, type Row } from "./cells";
import { splitLine } from "./split";

/** A line of a grid that is written over several. */
export interface BlockLine extends Row {
  readonly delimited: boolean;
}

const isDigitless = ({ cells }: Row): boolean => !cells.some((cell) => /[1-9]/.test(cell));

/** What a line is to a grid. `inGrid` says that rows before it still wait for more. */
export function classify(
  text: string,
  line: number,
  inGrid: boolean,
): BlockLine | "frame" | "gap" | "text" {
  if (/^[1-9 ]{1,9}$/.test(text) && (inGrid || text.length === 9 || /\d {2,}\d/.test(text))) {
    // Spaces for blanks. A row of fewer digits and no spaces may just as well have lost a cell.
    const cells = Array.from(text.includes(" ") ? text.padEnd(9) : text, (cell) => cell.trim());
    return { line, cells, delimited: false };
  }
  if (text.trim() === "" && !text.includes("\t")) return "gap";
  if (
    !inGrid &&
    /^\W*(?:\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2\d{4})\W*$/.test(text) &&
    text.trim().length !== 9
  )
    return "text";

  const row = { line, ...splitLine(text) };
  const strays = row.cells.filter((cell) => !isCell(cell));
  if (!/[\p{L}\d]/u.test(text.replace(/x/gi, ""))) {
    const isRow = row.cells.length === 9 || (row.delimited && row.cells.join("") === "");
    return isRow && strays.length === 0 && !text.includes("+") ? row : "frame";
  }
  // A spreadsheet's row is still a row with one odd value in it, which the error can then name.
  if (
    row.delimited &&
    strays.length === 1 &&
    row.cells.filter((cell) => /^[1-9]$/.test(cell)).length > 1
  )
    return row;
  const isTitle =
    strays.some((stray) => stray.length > 1) ||
    row.cells.length !== 9 ||
    /^\W*\p{L}{2}/u.test(text);
  if (strays.length > 2 || (!inGrid && strays.length > 0 && isTitle)) return "text";
  return inGrid || row.cells.length >= 7 ? row : "text";
}

/** A line of nine dashes is a row where dashes are the blanks, and otherwise a rule. */
export function withoutRules(lines: readonly BlockLine[]): readonly BlockLine[] {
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
function withoutMargins(rows: readonly BlockLine[]): readonly Row[] {
  if (rows.every(({ cells }, index) => cells.length === 10 && cells[0] === String(index + 1))) {
    return rows.map(({ line, cells }) => ({ line, cells: cells.slice(1) }));
  }
  if (!rows.every(({ delimited, cells }) => delimited && cells.length > 9)) return rows;
  const written = rows.flatMap(({ cells }) =>
    cells.flatMap((cell, column) => (cell === "" ? [] : [column])),
  );
  const [first, last] = [Math.min(...written), Math.max(...written)];
  // A narrower span could sit in more than one place, unless it touches the left edge.
  const isPlain = last - first === 8 || (first === 0 && last < 9);
  return isPlain
    ? rows.map(({ line, cells }) => ({ line, cells: cells.slice(first, first + 9) }))
    : rows;
}

/** Reads a run of rows: one grid, or several with nothing between them. */
export function readBlock(lines: readonly BlockLine[]): Reading[] {
  if (lines.length === 0 || (lines.length !== 9 && lines.every(isDigitless))) return [];
  const [{ line }] = lines;
  const wrapped = lines.flatMap(({ cells }) => cells);
  if (lines.length < 9 && wrapped.length === 81) return [readCells(wrapped, line)];

  const ruled = withoutRules(lines);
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
