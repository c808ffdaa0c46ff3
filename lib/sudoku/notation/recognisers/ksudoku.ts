import { t } from "../../../words/words";
import { CELLS, columnOf, rowOf } from "../../classic";
import type { Cell } from "../../grid";
import { readCells } from "../cells";
import { withProgress } from "../filter-findings";
import { parseTags, type Tag } from "../markup";
import { type Finding, linesWhile, type Lookahead, type Match } from "../recogniser";
import { sizeError } from "../unsupported";

/* A saved game from KDE's KSudoku. It is stored column by column, with b to j for 1 to 9. */

const MAX_LINES = 20_000;
const LETTERS = "_bcdefghij";

const indexFor = (cell: Cell): number => 9 * columnOf(cell) + rowOf(cell);

function gameIn(tags: readonly Tag[], line: number): Finding {
  const graph = tags.find(({ name }) => name === "graph");
  const { order = "9", "specific-type": type = "Plain" } = graph?.attributes ?? {};
  if (Number(order) !== 9) return { line, error: sizeError(Number(order)) };
  if (type !== "Plain")
    return {
      line,
      error: t("This looks like KSudoku's {type}. Only its plain sudoku can be read.", {
        type: type.slice(0, 20),
      }),
    };
  const values = tags.find(({ name }) => name === "values")?.text.trim() ?? "";
  const digits = Array.from(values, (letter) =>
    LETTERS.includes(letter) ? String(LETTERS.indexOf(letter)) : letter,
  );
  const puzzle = readCells(
    digits.length === 81 ? CELLS.map((cell) => digits[indexFor(cell)]) : digits,
    line,
  );
  if ("error" in puzzle) return puzzle;

  const moves = tags.filter(({ name }) => name === "simple-event");
  const written = new Map(
    moves.map(({ attributes: { index, value = "" } }) => [
      Number(index),
      Number(/^\d$/.exec(value) ?? 0),
    ]),
  );
  const entries = CELLS.map((cell) => (puzzle.grid[cell] ? 0 : (written.get(indexFor(cell)) ?? 0)));
  return withProgress(puzzle, entries);
}

export function ksudokuSave(ahead: Lookahead): Match | null {
  if (!ahead.first.text.includes("<ksudoku")) return null;
  let hasEnded = false;
  const lines = linesWhile(ahead, MAX_LINES, ({ text }) => {
    const isInside = !hasEnded;
    hasEnded ||= text.includes("</ksudoku");
    return isInside;
  });
  const tags = [...parseTags(lines.map(({ text }) => text).join("\n"), "xml")];
  return { length: lines.length, findings: [gameIn(tags, ahead.first.number)] };
}
