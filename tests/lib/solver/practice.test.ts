import { expect, test } from "vitest";
import { FULL_LADDER } from "@/lib/solver/full-ladder";
import { easiestStep } from "@/lib/solver/ladder";
import { candidatesIn } from "@/lib/solver/position";
import { checkAnswer, exercise } from "@/lib/solver/practice";
import { solutionsOf } from "@/lib/solver/any-search";
import { CELLS } from "@/lib/sudoku/classic";
import { ALL_DIGITS, has } from "@/lib/sudoku/digit-set";
import { TECHNIQUES } from "@/lib/sudoku/technique";

test("the ladder has every technique, and a classic's in the order of the lessons", () => {
  const ids = FULL_LADDER.map(({ id }) => id);
  const classic = TECHNIQUES.slice(0, TECHNIQUES.indexOf("last-in-cage"));
  expect(new Set(ids)).toEqual(new Set(TECHNIQUES));
  expect(ids.filter((id) => classic.includes(id))).toEqual(classic);
});

test.each(TECHNIQUES.map((id) => FULL_LADDER.find((technique) => technique.id === id)))(
  "$id is the easiest step in its practice, where any instance is right and the true digit is not",
  { tags: "slow" },
  ({ id, find }) => {
    const positions = ["example", "a"].map((seed) => exercise(id, seed).position);
    expect(positions[0]).not.toEqual(positions[1]);
    for (const position of positions) {
      const { solution, count } = solutionsOf(position.grid, 2, position.rules);
      expect([count, easiestStep(position, FULL_LADDER)?.technique.id]).toEqual([1, id]);
      expect(
        CELLS.filter(
          (cell) =>
            position.grid[cell] === 0 && !has(position.candidates[cell], solution?.[cell] ?? 0),
        ),
      ).toEqual([]);

      const steps = [...find(position)];
      for (const { place, eliminate } of [steps[0], steps[steps.length - 1]])
        expect(checkAnswer(id, position, place ?? eliminate[eliminate.length - 1])).toMatchObject({
          right: true,
          step: { techniqueId: id },
        });
      const isPlacing = steps[0].place !== undefined;
      const wrong = candidatesIn(position, CELLS, ALL_DIGITS).find(
        ({ cell, digit }) => (solution?.[cell] === digit) !== isPlacing,
      );
      expect(checkAnswer(id, position, wrong ?? expect.unreachable())).toMatchObject({
        right: false,
        why: expect.stringMatching(isPlacing ? /turns out wrong/ : /has to stay/),
      });
    }
  },
);
