import { t } from "../../../words/words";
import type { DigitSet } from "../../digit-set";
import { parseDigitSet } from "../candidate-cells";
import { readCells } from "../cells";
import { withProgress } from "../filter-findings";
import { parseTags } from "../markup";
import { type Finding, onOneLine, type Recogniser } from "../recogniser";

/* OpenSudoku ends each of a cell's fields with a bar: its value, its marks, and whether it can be edited. */

/** Version 4 has second marks before the last field, and version 5 a colour too. */
const FIELDS_PER_CELL = [3, 4, 5];
const MIN_LENGTH = 400;

/** Version 1 lists marks with commas. Later versions use a bit mask. */
const marksOf = (field = ""): DigitSet =>
  /^\d+$/.test(field) ? Number(field) % 512 : parseDigitSet(field);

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
  const run = text.match(/[\d,|-]+/g)?.find(({ length }) => length > MIN_LENGTH) ?? "";
  const fields = run.replace(/\|$/, "").split("|");
  const cells = FIELDS_PER_CELL.map((width) => cellsIn(fields, width)).find(Boolean);
  if (!cells) return null;
  const digitsIf = (editable: string): number[] =>
    cells.map((cell) => (cell.at(-1) === editable ? Number(cell[0]) : 0));
  const marks = cells.map((cell) => marksOf(cell[1]) | (cell.length > 3 ? marksOf(cell[2]) : 0));
  return withProgress({ line, grid: digitsIf("0") }, digitsIf("1"), marks);
}

/** Reads every game in an export, or one game without XML. A damaged game gives an error. */
export const openSudokuGames: Recogniser = onOneLine(({ text, number: line }) => {
  const tags = text.includes("<game") ? [...parseTags(text, "xml")] : [];
  const games = tags.flatMap(({ name, attributes }) =>
    name === "game" ? (attributes.data ?? []) : [],
  );
  if (games.length > 0)
    return games.map((data) =>
      data.includes("|")
        ? (gameIn(data, line) ?? {
            line,
            error: t("This OpenSudoku game is damaged, or of a version past 5."),
          })
        : readCells(Array.from(data), line),
    );
  const bare = text.length > MIN_LENGTH && text.includes("|") ? gameIn(text, line) : null;
  return bare ? [bare] : [];
});
