import { expect, test } from "vitest";
import { CELLS, CELLS_OF } from "@/lib/sudoku/classic";
import { completionAt } from "@/lib/sudoku/completion";
import { HARD } from "../../support/puzzles";

const only = (cells) => HARD.solution.map((digit, cell) => (cells.includes(cell) ? digit : 0));

test("a row, a column, a box and a digit are complete with their ninth, and not with a repeat", () => {
  const sevens = CELLS.filter((cell) => HARD.solution[cell] === 7);
  for (const [kind, cells] of [
    ...[0, 9, 18].map((house) => ["house", CELLS_OF[house]]),
    ["digit", sevens],
  ]) {
    expect(completionAt(only(cells), 0)).toEqual({ kind, cells });
    expect(completionAt(only(cells.slice(0, 8)), 0)).toBeNull();
  }
  expect(completionAt(only(CELLS_OF[0]).with(0, HARD.solution[1]), 0)).toBeNull();
  expect(completionAt(only([...CELLS_OF[0], ...CELLS_OF[9]]), 0)?.cells).toHaveLength(17);
});
