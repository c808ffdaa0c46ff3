import { cellName, type Grid } from "../grid";

/** A puzzle, or why what looked like one is not, with the line where it stands. */
export type Reading = { readonly line: number } & (
  { readonly grid: Grid } | { readonly error: string }
);

/** What people write for an empty cell, as the inside of a character class. */
export const BLANKS = String.raw`0.\-_*xX?#·•∙⋅○◦□☐⬜×–—−`;
const BLANK = new RegExp(`^(?:[${BLANKS}]|null|none|nil|nan|)$`, "i");

export const isBlank = (text: string): boolean => BLANK.test(text);
export const isCell = (text: string): boolean => /^[1-9]$/.test(text) || isBlank(text);

/** Undoes what keyboards, phones and word processors do to text: `…` is three dots again. */
export const plainText = (line: string): string =>
  /^[ -~\t]*$/.test(line)
    ? line
    : line
        // Some Node releases read Windows-1252's punctuation as these control characters.
        .replace(/[\u0085\u0095-\u0097]/g, (control) => (control === "\u0085" ? "..." : "."))
        // Marks are no part of a puzzle, and a long run of them takes quadratic time to normalise.
        .replace(/[\p{M}\uff9e\uff9f]/gu, "")
        .normalize("NFKC")
        .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
        .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
        .replace(/[\u2502\u2503\u2551\u2506\u250a¦]/g, "|");

/** Makes a grid of cells' texts, or names the first thing wrong with them. */
export function readCells(cells: readonly string[], line: number): Reading {
  if (cells.length !== 81) return { line, error: `There are ${cells.length} cells, not 81.` };
  const grid = cells.map((text) =>
    text.length === 1 && text >= "1" && text <= "9" ? Number(text) : 0,
  );
  const stray = cells.findIndex((text, cell) => grid[cell] === 0 && text !== "." && !isBlank(text));
  if (stray === -1) return { line, grid };
  return {
    line,
    error: `${JSON.stringify(cells[stray].slice(0, 12))} at ${cellName(stray)} is neither a digit nor a blank.`,
  };
}

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export function readRows(rows: readonly Row[], line: number): Reading {
  if (rows.length !== 9)
    return {
      line,
      error: `The grid has ${rows.length} ${rows.length === 1 ? "row" : "rows"}, not 9.`,
    };
  const odd = rows.findIndex(({ cells }) => cells.length !== 9);
  if (odd !== -1)
    return {
      line: rows[odd].line,
      error: `Row ${odd + 1} has ${rows[odd].cells.length} cells, not 9.`,
    };
  const culprit = rows.find(({ cells }) => !cells.every(isCell));
  return readCells(
    rows.flatMap(({ cells }) => cells),
    culprit?.line ?? line,
  );
}
