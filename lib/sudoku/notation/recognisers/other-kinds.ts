import { PDF } from "../file-kinds";
import { KILLER, notClassic, ofSize, OTHER_SIDES, otherSizeOf } from "../other-puzzles";
import { type Ahead, type Match, onOneLine, type Recogniser } from "../recogniser";
import { isRule } from "../word-rows";

/* What can't be played here is named for what it is. */

const LONGEST_LINE = 2000;

/** One that was sent as text. Files are known by their bytes before they come here. */
export function pdf({ first, isAtStart }: Ahead): Match | null {
  const isPdf = isAtStart && /^%PDF-\d/.test(first.text);
  return isPdf ? { length: Infinity, findings: [{ line: first.number, error: PDF }] } : null;
}

function variantOf(text: string): string | null {
  if (/SumoCueV1=|\b3x3:d?:k:/.test(text)) return KILLER;
  const id = /\b(\d\d?)(?:x(\d))?([xjk]{0,3})(?:[rmad][a-z\d]{0,5})?[:#][a-z\d_,]{12}/.exec(text);
  if (!id || (!id.at(2) && !id[3].includes("j"))) return null;
  const [side, flags] = [Number(id[1]) * Number(id.at(2) ?? 1), id[3]];
  if (flags.includes("k")) return KILLER;
  if (flags.includes("j")) return notClassic("a jigsaw sudoku");
  if (flags.includes("x")) return notClassic("a diagonal sudoku");
  return side === 9 ? null : ofSize(side);
}

/** The codes of SumoCue and JSudoku, and Simon Tatham's ids for other games than ours. */
export const otherVariant: Recogniser = onOneLine(({ text, number }) => {
  const error = variantOf(text);
  return error ? [{ line: number, error }] : [];
});

function cellsIn(text: string): string[] {
  if (text.length > LONGEST_LINE) return [];
  if (/[,;\t]/.test(text)) return text.split(/[,;\t]/).map((field) => field.trim());
  const words = text.split(/[\s|]+/).filter((word) => word !== "");
  const isSpaced =
    words.every(({ length }) => length < 3) &&
    (words.length > 6 || !words.some(({ length }) => length > 1));
  return isSpaced ? words : Array.from(words.join(""));
}

/** A grid of 4, 6, 12, 16 or 25 rows, on as many lines or on one. */
export function otherSize(ahead: Ahead): Match | null {
  const { text, number: line } = ahead.first;
  const first = cellsIn(text);
  const side = first.length;
  const rows = [first];
  let length = 1;
  // One more than it needs, to see that they end there.
  for (
    let index = 1;
    OTHER_SIDES.includes(side) && rows.length <= side && index < 3 * side;
    index++
  ) {
    const next = ahead.at(index)?.text;
    if (next === undefined) break;
    if (isRule(next) || (next.trim() === "" && rows.length < side)) continue;
    const cells = cellsIn(next);
    if (cells.length !== side) break;
    rows.push(cells);
    length = index + 1;
  }
  const inRows = rows.length > 1 ? otherSizeOf(rows) : null;
  if (inRows) return { length, findings: [{ line, error: inRows }] };
  // A short line of digits may be an id.
  const onLine = otherSizeOf([first]);
  const role = side < 100 && !text.includes(".") ? "last-resort" : undefined;
  return onLine ? { length: 1, findings: [{ line, error: onLine, role }] } : null;
}

/** Killers have no common notation, but they all speak of cages or list sums over cells. */
export const mentionOfCages: Recogniser = onOneLine(({ text, number }) =>
  /\b(?:killer|cages?)\b|^\s{0,9}\d\d? ?[=:] ?r\dc\d[ ,+]{1,3}r\dc\d/i.test(text)
    ? [{ line: number, error: KILLER, role: "last-resort" }]
    : [],
);
