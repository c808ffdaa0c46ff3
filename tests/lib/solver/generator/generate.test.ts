import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generate } from "@/lib/solver/generator/generate";
import { grade } from "@/lib/solver/grading/grade";
import { seededRandom } from "@/lib/solver/random";
import { search } from "@/lib/solver/search";
import { boxOf, CELLS, CELLS_OF, HOUSES_OF, PEERS } from "@/lib/sudoku/classic";
import { difficultiesOf, type Difficulty } from "@/lib/sudoku/difficulty";
import { countFilled, type Grid, toLine } from "@/lib/sudoku/grid";
import golden from "../../../fixtures/golden-puzzles.json";
import { referenceCount } from "../../../support/puzzles";

// If one of these fails, a seed has moved. Mend the code: the fixture never changes.
describe("a seed names its puzzle for ever", () => {
  test.each(Object.entries(golden.seeds))("%s", (name, givens) => {
    const [difficulty, seed] = name.split("/");
    expect(toLine(generate(difficulty as Difficulty, seed).givens)).toBe(givens);
  });

  test.each(difficultiesOf("classic"))("a hundred %s seeds", { tags: "slow" }, (difficulty) => {
    const lines = Array.from({ length: 100 }, (_, n) =>
      toLine(generate(difficulty, `golden-${n}`).givens),
    );
    expect(createHash("sha256").update(lines.join("\n")).digest("hex")).toBe(
      golden.digests[difficulty],
    );
  });
});

test.each(difficultiesOf("classic"))(
  "any %s seed gives a symmetric puzzle of that difficulty with one solution",
  (difficulty) => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme", minLength: 1 }), (seed) => {
        const puzzle = generate(difficulty, seed);
        expect(search(puzzle.givens, 2)).toMatchObject({ count: 1, solution: puzzle.solution });
        expect(grade(puzzle).difficulty).toBe(difficulty === "beginner" ? "easy" : difficulty);
        expect(puzzle.givens.map(Boolean)).toEqual(puzzle.givens.map(Boolean).reverse());
        if (difficulty === "easy") expect(countFilled(puzzle.givens)).toBeGreaterThanOrEqual(36);
      }),
      // bench:generator runs 1,000 seeds.
      { numRuns: 5 },
    );
    expect(referenceCount(generate(difficulty, "checked").givens, 2)).toBe(1);
  },
);

test("characters that share their low byte are different seeds", () => {
  expect(generate("easy", "\u0461").givens).not.toEqual(generate("easy", "a").givens);
});

test("a beginner has 20 cells to fill, and three easy steps open whichever order they take", () => {
  const random = seededRandom("orders");
  const isEasy = (grid: Grid, cell: number, digit: number) =>
    HOUSES_OF[cell].some((house) => CELLS_OF[house].filter((each) => !grid[each]).length === 1) ||
    CELLS.filter((each) => !grid[each] && boxOf(each) === boxOf(cell)).every(
      (each) => each === cell || PEERS[each].some((peer) => grid[peer] === digit),
    );
  for (let seed = 0; seed < 40; seed++) {
    const { givens, solution } = generate("beginner", `child-${seed}`);
    expect(countFilled(givens)).toBe(61);
    const grid = [...givens];
    for (let left = 20; left > 0; left--) {
      const open = CELLS.filter((cell) => !grid[cell] && isEasy(grid, cell, solution[cell]));
      expect(open.length).toBeGreaterThanOrEqual(Math.min(3, left));
      const cell = open[random(open.length)];
      grid[cell] = solution[cell];
    }
  }
});
