import { say } from "../../../words/words";
import { sizeWith } from "../../rules";
import { fitsSize, isCell, readOtherSize, rowCountError } from "../cells";
import { PDF_ERROR } from "../file-kinds";
import { type Lookahead, type Match, onOneLine, type Recogniser } from "../recogniser";
import { OTHER_SIZES, sizeError, variantError } from "../unsupported";
import { isBorder } from "../word-rows";

/* Recognises unsupported puzzles and files, to give a specific error. */

const MAX_LINE_LENGTH = 2000;

/** A PDF that was sent as text. Files are detected earlier, by their first bytes. */
export function pdf({ first, isAtStart }: Lookahead): Match | null {
  const isPdf = isAtStart && /^%PDF-\d/.test(first.text);
  return isPdf
    ? { length: Infinity, findings: [{ line: first.number, error: say(PDF_ERROR) }] }
    : null;
}

function variantOf(text: string): string | null {
  if (/SumoCueV1=|\b3x3:d?:k:/.test(text)) return variantError("killer");
  const id = /\b(\d\d?)(?:x(\d))?([xjk]{0,3})(?:[rmad][a-z\d]{0,5})?[:#][a-z\d_,]{12}/.exec(text);
  if (!id || (!id.at(2) && !id[3].includes("j"))) return null;
  const [side, flags] = [Number(id[1]) * Number(id.at(2) ?? 1), id[3]];
  if (flags.includes("k")) return variantError("killer");
  if (flags.includes("j")) return variantError("jigsaw");
  if (flags.includes("x")) return variantError("diagonal");
  return sizeWith(side * side) ? null : sizeError(side);
}

/** SumoCue and JSudoku codes, and Simon Tatham's ids for variants. */
export const otherVariant: Recogniser = onOneLine(({ text, number }) => {
  const error = variantOf(text);
  return error ? [{ line: number, error }] : [];
});

function cellsIn(text: string): string[] {
  if (text.length > MAX_LINE_LENGTH) return [];
  if (/[,;\t]/.test(text)) return text.split(/[,;\t]/).map((field) => field.trim());
  const words = text.split(/[\s|]+/).filter((word) => word !== "");
  const isSpaced =
    words.every(({ length }) => length < 3) &&
    (words.length > 6 || !words.some(({ length }) => length > 1));
  return isSpaced ? words : Array.from(words.join(""));
}

/** The run of lines that have as many cells as the first, each with how many lines lead up to its end. */
function rowsFrom(ahead: Lookahead, first: string[]): { cells: string[]; length: number }[] {
  const side = first.length;
  const rows = [{ cells: first, length: 1 }];
  // Look past the grid, to check that it ends there or that a whole one follows.
  for (let index = 1; rows.length < 2 * side && index < 5 * side; index++) {
    const next = ahead.at(index)?.text;
    if (next === undefined) break;
    if (isBorder(next) || (next.trim() === "" && rows.length < side)) continue;
    const cells = cellsIn(next);
    if (cells.length !== side) break;
    rows.push({ cells, length: index + 1 });
  }
  return rows;
}

/** A grid of 4 or 6 rows, on as many lines or on one. One of 12, 16 or 25 gives an error. */
export function otherSize(ahead: Lookahead): Match | null {
  const { text, number: line } = ahead.first;
  const first = cellsIn(text);
  const side = first.length;
  // A title of four or six letters is no row, and looking past it would hide the grid below.
  const isSmall = [4, 6].includes(side) && first.every(isCell);
  const run = isSmall || OTHER_SIZES.includes(side) ? rowsFrom(ahead, first) : [];
  const rows = run.slice(0, side).map(({ cells }) => cells);
  const inRows = rows.length === side && side > 1 ? readOtherSize(rows, line) : null;
  if (inRows && run.length % side === 0)
    return { length: run[side - 1].length, findings: [inRows] };
  if (isSmall && run.length >= side - 1 && run.length !== side && fitsSize(rows.flat(), side)) {
    const error = rowCountError(run.length, side);
    return { length: run[run.length - 1].length, findings: [{ line, error }] };
  }
  const onLine = readOtherSize([first], line);
  return onLine && { length: 1, findings: [onLine] };
}

/** Killer sudoku has no standard format, so look for the word "cage" or a list of sums. */
export const killerKeywords: Recogniser = onOneLine(({ text, number }) =>
  /\b(?:killer|cages?)\b|^\s{0,9}\d\d? ?[=:] ?r\dc\d[ ,+]{1,3}r\dc\d/i.test(text)
    ? [{ line: number, error: variantError("killer"), role: "fallback" }]
    : [],
);
