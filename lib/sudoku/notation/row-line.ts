import { isCell, type Row } from "./cells";
import type { Line } from "./lines";
import { type Split, splitLine } from "./split";

/** One row of a grid that spans several lines. */
export type RowLine = Row & Split;

const MAX_LENGTH = 200;
const DATE = /^\W*(?:\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2\d{4})\W*$/;

const isDate = (text: string): boolean => DATE.test(text) && text.trim().length !== 9;

const hasSpacesForBlanks = (text: string, isInGrid: boolean): boolean =>
  /^[1-9 ]{1,9}$/.test(text) && (isInGrid || text.length === 9 || /\d {2,}\d/.test(text));

/** A line with no digit is an empty row, or else part of the frame. */
function isEmptyRow(text: string, { cells, delimited }: Split): boolean {
  const hasRowsShape = cells.length === 9 || (delimited && cells.join("") === "");
  return hasRowsShape && cells.every(isCell) && !text.includes("+");
}

/** A row with an invalid value still counts as a row, so that the error can name the value. */
function isWrittenRow(text: string, { cells, delimited }: Split, isInGrid: boolean): boolean {
  const strays = cells.filter((cell) => !isCell(cell));
  const digits = cells.filter((cell) => /^[1-9]$/.test(cell));
  if (delimited && strays.length === 1 && digits.length > 1) return true;
  if (strays.length > 2) return false;
  if (isInGrid) return true;
  const isLikeTitle =
    strays.some((stray) => stray.length > 1) || cells.length !== 9 || /^\W*\p{L}{2}/u.test(text);
  return cells.length >= 7 && !(strays.length > 0 && isLikeTitle);
}

/** Classifies a line. `isInGrid` means that the rows before it are an incomplete grid. */
export function classifyLine(
  { text, number: line }: Line,
  isInGrid: boolean,
): RowLine | "frame" | "gap" | "text" {
  if (text.length > MAX_LENGTH) return "text";
  if (hasSpacesForBlanks(text, isInGrid)) {
    // Don't pad a short row that has no spaces: it may have lost a cell.
    const cells = Array.from(text.includes(" ") ? text.padEnd(9) : text, (cell) => cell.trim());
    return { line, cells, delimited: false };
  }
  if (text.trim() === "" && !text.includes("\t")) return "gap";
  if (!isInGrid && isDate(text)) return "text";
  const row = { line, ...splitLine(text) };
  const isWritten = /[\p{L}\d]/u.test(text.replace(/x/gi, ""));
  if (!isWritten) return isEmptyRow(text, row) ? row : "frame";
  return isWrittenRow(text, row, isInGrid) ? row : "text";
}
