import type { DigitSet } from "../../digit-set";
import { setOf } from "../candidate-cells";
import { readCells } from "../cells";
import { type Finding, onOneLine, type Recogniser } from "../recogniser";
import { withProgress } from "../sift";

/* OpenSudoku ends each of a cell's fields with a bar: its value, its marks, and whether it can be edited. */

/** Version 4 has second marks before the last field, and version 5 a colour too. */
const FIELDS_A_CELL = [3, 4, 5];
const GAME = /<game\b[^<>]{0,400}?\sdata="([^"]*)"/g;
const SHORTEST = 400;

/** Version 1 lists them with commas, and the rest have bits. */
const marksOf = (field = ""): DigitSet =>
  /^\d+$/.test(field) ? Number(field) % 512 : setOf(field);

function cellsIn(fields: readonly string[], width: number): string[][] | null {
  const cells: string[][] = [];
  let at = 0;
  while (at < fields.length && cells.length <= 81) {
    // Version 2 may follow the marks with a doubled bar.
    const length = fields[at + 2] === "" ? width + 1 : width;
    cells.push(fields.slice(at, at + length).filter((field, index) => index !== 2 || field !== ""));
    at += length;
  }
  const isCell = (cell: string[]): boolean =>
    /^\d$/.test(cell[0]) && /^[01]$/.test(cell[width - 1]);
  return cells.length === 81 && cells.every(isCell) ? cells : null;
}

function gameIn(text: string, line: number): Finding | null {
  const run = text.match(/[\d,|-]+/g)?.find(({ length }) => length > SHORTEST) ?? "";
  const fields = run.replace(/\|$/, "").split("|");
  const cells = FIELDS_A_CELL.map((width) => cellsIn(fields, width)).find(Boolean);
  if (!cells) return null;
  const digitsIf = (editable: string): number[] =>
    cells.map((cell) => (cell.at(-1) === editable ? Number(cell[0]) : 0));
  const marks = cells.map((cell) => marksOf(cell[1]) | (cell.length > 3 ? marksOf(cell[2]) : 0));
  return withProgress({ line, grid: digitsIf("0") }, digitsIf("1"), marks);
}

/** Every game of an export, or a bare one. One that can't be read is reported. */
export const openSudokuGames: Recogniser = onOneLine(({ text, number: line }) => {
  const games = text.includes("<game") ? Array.from(text.matchAll(GAME), ([, data]) => data) : [];
  if (games.length > 0)
    return games.map((data) =>
      data.includes("|")
        ? (gameIn(data, line) ?? {
            line,
            error: "This OpenSudoku game is damaged, or of a version past 5.",
          })
        : readCells(Array.from(data), line),
    );
  const bare = text.length > SHORTEST && text.includes("|") ? gameIn(text, line) : null;
  return bare ? [bare] : [];
});
