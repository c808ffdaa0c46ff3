import { expect, test } from "vitest";
import { generate } from "../../../lib/solver/generate";
import { search } from "../../../lib/solver/search";
import { findTypos } from "../../../lib/solver/typos";
import { CELLS, fromLine, toLine } from "../../../lib/sudoku/grid";

const PUZZLES = ["a", "b", "c"].map((seed) => generate("medium", seed).givens);
const isProper = (grid: readonly number[]) => search(grid, 2).count === 1;

test("a wrong digit that leaves many solutions is still pointed at", () => {
  const typed = fromLine(
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079",
  ).with(61, 4);
  expect(search(typed, 2).count).toBe(2);
  const { typos, slip } = findTypos(typed);
  expect(typos.toSorted((a, b) => a - b)).toEqual([4, 35, 44, 60, 61]);
  expect(slip).toEqual({ kind: "mistyped", cells: [expect.any(Number)] });
});

test("every wrong digit is among a few givens", () => {
  const sizes = PUZZLES.flatMap((puzzle) =>
    CELLS.filter((cell) => puzzle[cell] !== 0).flatMap((cell) => {
      const typed = puzzle.with(cell, (puzzle[cell] % 9) + 1);
      if (isProper(typed)) return [];
      const { typos } = findTypos(typed);
      expect(typos).toContain(cell);
      expect(typos.filter((each) => typed[each] === 0)).toEqual([]);
      return typos.length;
    }),
  );
  expect(sizes.toSorted((a, b) => a - b)[sizes.length >> 1]).toBeLessThanOrEqual(3);
});

test.for(PUZZLES.map(toLine))(
  "a digit one cell off, a shift and a gap are each named in %s",
  (line) => {
    const puzzle = fromLine(line);
    const needed = CELLS.filter((cell) => cell !== 40 && !isProper(puzzle.with(cell, 0)));
    const from = needed.find((cell) => puzzle[cell + 1] === 0 && cell % 9 < 8 && cell > 9) ?? 0;
    const off = findTypos(puzzle.with(from, 0).with(from + 1, puzzle[from]));
    expect(off.slip).toEqual({ kind: "misplaced", cells: [from + 1], mended: line });
    expect(off.typos[0]).toBe(from + 1);

    const skipped = [...puzzle.toSpliced(puzzle.indexOf(0, 20), 1), 0];
    expect(findTypos(skipped).slip).toMatchObject({ kind: "shifted", mended: line });

    expect(findTypos(puzzle.with(needed[0], 0)).slip).toEqual({
      kind: "missing",
      cells: [needed[0]],
    });
  },
);
