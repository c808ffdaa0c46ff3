import { expect, test } from "vitest";
import { generate } from "@/lib/solver/generator/generate";
import { workOf } from "@/lib/solver/grading/grade";
import { handicapGivens } from "@/lib/solver/grading/handicap";
import { difficultiesOf } from "@/lib/sudoku/difficulty";
import { cellsWhere } from "@/lib/sudoku/grid";
import { estimateMs } from "@/lib/sudoku/work";
import { HARD } from "../../../support/puzzles";

// bench:handicap runs 200 seeds.
test.each(difficultiesOf("classic"))(
  "nine in ten %s handicaps land within a factor of 1.25 of their share of the time",
  { tags: "slow" },
  (difficulty) => {
    // A tenth of a beginner's puzzle falls between two cells and three.
    const shares = difficulty === "beginner" ? [0.75, 0.5, 0.25] : [0.5, 0.25, 0.1];
    const misses = Array.from({ length: 4 }, (_, n) => generate(difficulty, `eased-${n}`)).flatMap(
      (puzzle) =>
        shares.map((share) => {
          const ms = estimateMs(workOf(handicapGivens(puzzle, share)));
          return Math.abs(Math.log(ms / estimateMs(workOf(puzzle.givens)) / share));
        }),
    );
    expect(misses.filter((miss) => miss > Math.log(1.25)).length).toBeLessThanOrEqual(1);
  },
);

// One square is a large part of a small grid, so some shares fall between two.
test.each([...difficultiesOf("4x4"), ...difficultiesOf("6x6")])(
  "a %s handicap lands within a factor of 1.25 of its share of the time, or no further given would be nearer",
  (difficulty) => {
    for (const puzzle of [0, 1, 2, 3].map((n) => generate(difficulty, `eased-${n}`)))
      for (const share of [0.75, 0.5, 0.25]) {
        const wanted = share * estimateMs(workOf(puzzle.givens));
        const missOf = (givens) => Math.abs(Math.log(estimateMs(workOf(givens)) / wanted));
        const givens = handicapGivens(puzzle, share);
        const empty = cellsWhere(givens, (digit) => digit === 0);
        const others = empty.map((cell) => missOf(givens.with(cell, puzzle.solution[cell])));
        // Two squares are always left.
        if (empty.length > 2)
          expect(missOf(givens)).toBeLessThanOrEqual(Math.max(Math.log(1.25), Math.min(...others)));
      }
  },
);

test("however small the share, every given is right and something is left to do", () => {
  const givens = handicapGivens(HARD, 1e-9);
  expect(givens.filter((digit) => digit === 0).length).toBe(2);
  expect(givens.map((digit, cell) => digit || HARD.solution[cell])).toEqual(HARD.solution);
});
