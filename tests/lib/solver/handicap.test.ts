import { expect, test } from "vitest";
import { generate } from "../../../lib/solver/generate";
import { grade } from "../../../lib/solver/grade";
import { easedGivens } from "../../../lib/solver/handicap";
import { DIFFICULTIES } from "../../../lib/sudoku/difficulty";
import { HARD } from "../../support/puzzles";

test.each(DIFFICULTIES)(
  "nine in ten %s handicaps land within a factor of 1.5 of their share",
  (difficulty) => {
    const misses = Array.from({ length: 7 }, (_, n) => generate(difficulty, `eased-${n}`)).flatMap(
      (puzzle) =>
        [0.5, 0.25, 0.1].map((share) => {
          const { effort } = grade({ ...puzzle, givens: easedGivens(puzzle, share) });
          return Math.abs(Math.log(effort / grade(puzzle).effort / share));
        }),
    );
    expect(misses.filter((miss) => miss > Math.log(1.5)).length).toBeLessThanOrEqual(2);
  },
);

test("however small the share, every given is right and something is left to do", () => {
  const givens = easedGivens(HARD, 1e-9);
  expect(givens.filter((digit) => digit === 0).length).toBeGreaterThanOrEqual(3);
  expect(givens.map((digit, cell) => digit || HARD.solution[cell])).toEqual(HARD.solution);
});
