import { type Cell, CELLS, columnOf, rowOf } from "../../grid";
import { readCells } from "../cells";
import { attribute, type Tag, tagsIn } from "../markup";
import { notClassic, ofSize } from "../other-puzzles";
import { type Ahead, type Finding, linesWhile, type Match } from "../recogniser";
import { withProgress } from "../sift";

/* A save of KDE's KSudoku. It goes column by column, and writes 1 to 9 as b to j. */

const MOST_LINES = 20_000;
const LETTERS = "_bcdefghij";
const [orderOf, typeOf, indexOf, valueOf] = ["order", "specific-type", "index", "value"].map(
  attribute,
);

const indexFor = (cell: Cell): number => 9 * columnOf(cell) + rowOf(cell);

function gameIn(tags: readonly Tag[], line: number): Finding {
  const graph = tags.find(({ name }) => name === "graph");
  const [side, type] = [
    Number((graph && orderOf(graph)) ?? 9),
    (graph && typeOf(graph)) ?? "Plain",
  ];
  if (side !== 9) return { line, error: ofSize(side) };
  if (type !== "Plain") return { line, error: notClassic(`KSudoku's ${type.slice(0, 20)}`) };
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
    moves.map((move) => [Number(indexOf(move)), Number(/^\d$/.exec(valueOf(move) ?? "") ?? 0)]),
  );
  const entries = CELLS.map((cell) => (puzzle.grid[cell] ? 0 : (written.get(indexFor(cell)) ?? 0)));
  return withProgress(puzzle, entries);
}

export function ksudokuSave(ahead: Ahead): Match | null {
  if (!ahead.first.text.includes("<ksudoku")) return null;
  let hasEnded = false;
  const lines = linesWhile(ahead, MOST_LINES, ({ text }) => {
    const isInside = !hasEnded;
    hasEnded ||= text.includes("</ksudoku");
    return isInside;
  });
  const tags = [...tagsIn(lines.map(({ text }) => text).join("\n"))];
  return { length: lines.length, findings: [gameIn(tags, ahead.first.number)] };
}
