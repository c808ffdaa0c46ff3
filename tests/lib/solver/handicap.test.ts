import { expect, test } from "vitest";
import { generate } from "../../../lib/solver/generate";
import { workOf } from "../../../lib/solver/grade";
import { easedGivens } from "../../../lib/solver/handicap";
import { DIFFICULTIES } from "../../../lib/sudoku/difficulty";
import { timeFor } from "../../../lib/sudoku/work";
import { HARD } from "../../support/puzzles";

test.each(DIFFICULTIES)(
  "nine in ten %s handicaps land within a factor of 1.25 of their share of the time",
  (difficulty) => {
    // A tenth of a beginner's puzzle falls between two cells and three.
    const shares = difficulty === "beginner" ? [0.75, 0.5, 0.25] : [0.5, 0.25, 0.1];
    const misses = Array.from({ length: 7 }, (_, n) => generate(difficulty, `eased-${n}`)).flatMap(
      (puzzle) =>
        shares.map((share) => {
          const ms = timeFor(workOf(easedGivens(puzzle, share)));
          return Math.abs(Math.log(ms / timeFor(workOf(puzzle.givens)) / share));
        }),
    );
    expect(misses.filter((miss) => miss > Math.log(1.25)).length).toBeLessThanOrEqual(2);
  },
);

test("however small the share, every given is right and something is left to do", () => {
  const givens = easedGivens(HARD, 1e-9);
  expect(givens.filter((digit) => digit === 0).length).toBe(2);
  expect(givens.map((digit, cell) => digit || HARD.solution[cell])).toEqual(HARD.solution);
});
