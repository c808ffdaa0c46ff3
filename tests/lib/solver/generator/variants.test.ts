import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { positionAfter } from "@/app/_board/position-after";
import { expectedMs, lowMedianOf } from "@/lib/room/time/pace";
import { explain, hint } from "@/lib/solver/explain";
import { FULL_LADDER } from "@/lib/solver/full-ladder";
import { generate } from "@/lib/solver/generator/generate";
import { grade } from "@/lib/solver/grading/grade";
import { solveSteps } from "@/lib/solver/ladder";
import { toPuzzle } from "@/lib/solver/puzzle";
import { countEmpty } from "@/lib/sudoku/grid";
import { toPuzzleText } from "@/lib/sudoku/puzzle-text";
import { TECHNIQUES } from "@/lib/sudoku/technique";
import { estimateMs } from "@/lib/sudoku/work";
import { isLegal, VARIANTS } from "../../../support/variants";

// If one of these fails, a seed has moved. Mend the code, and never a digest.
const DIGESTS = {
  "diagonal-easy": "38c21fbea65e8362",
  "diagonal-medium": "562a4f68e514dddd",
  "diagonal-hard": "e5db69cf7470c5ae",
  "jigsaw-easy": "c4663b3b8eb023da",
  "jigsaw-medium": "86e5a6d7559935e4",
  "jigsaw-hard": "7a4e63b7ee1393c0",
  "killer-easy": "62c2eb7ed74d4a44",
  "killer-medium": "8ab45f1536aedf02",
  "killer-hard": "d52edf30f0e7961c",
};

const made = new Map();
function puzzlesOf(difficulty) {
  if (!made.has(difficulty))
    made.set(
      difficulty,
      Array.from({ length: 20 }, (_, n) => generate(difficulty, `golden-${n}`)),
    );
  return made.get(difficulty);
}

test.each(VARIANTS)("twenty %s seeds keep their puzzles", (difficulty) => {
  const text = puzzlesOf(difficulty).map(toPuzzleText).join("\n");
  expect(createHash("sha256").update(text).digest("hex").slice(0, 16)).toBe(DIGESTS[difficulty]);
});

test.each(VARIANTS)(
  "%s has one solution, that grade and time, and steps that need no guess",
  (difficulty) => {
    const times = puzzlesOf(difficulty).map((puzzle) => {
      const { givens, rules, solution } = puzzle;
      expect([isLegal(solution, rules), toPuzzle(givens, rules).value.solution]).toEqual([
        true,
        solution,
      ]);
      const steps = explain(puzzle);
      expect(steps.filter(({ techniqueId }) => techniqueId === null)).toEqual([]);
      expect(
        steps
          .flatMap(({ eliminate }) => eliminate)
          .filter(({ cell, digit }) => solution[cell] === digit),
      ).toEqual([]);
      expect(positionAfter(givens, steps, undefined, rules).grid).toEqual(solution);
      const { effort, difficulty: graded } = grade(puzzle);
      expect(graded).toBe(difficulty);
      return estimateMs({ cells: countEmpty(givens), effort });
    });
    expect(Math.abs(Math.log(lowMedianOf(times) / expectedMs(1, difficulty)))).toBeLessThan(0.2);
  },
);

const areConnected = (cells) => {
  const reached = new Set([cells[0]]);
  for (const cell of reached)
    for (const other of cells)
      if (
        Math.abs((cell % 9) - (other % 9)) +
          Math.abs(Math.floor(cell / 9) - Math.floor(other / 9)) ===
        1
      )
        reached.add(other);
  return reached.size === cells.length;
};

test("a killer's cages are connected and cover the grid, and from medium up nothing is given", () => {
  for (const { givens, rules } of [...puzzlesOf("killer-medium"), ...puzzlesOf("killer-hard")]) {
    expect(countEmpty(givens)).toBe(81);
    expect(rules.cages.flatMap(({ cells }) => cells).sort((a, b) => a - b)).toEqual([
      ...givens.keys(),
    ]);
    expect(rules.cages.filter(({ cells }) => cells.length < 2 || !areConnected(cells))).toEqual([]);
  }
});

test("each seed has its own nine connected regions, which look the same upside down", () => {
  const layouts = puzzlesOf("jigsaw-easy").map(({ rules }) => rules.regions);
  expect(new Set(layouts.map(String)).size).toBe(layouts.length);
  for (const regions of layouts) {
    expect(regions.toReversed().map((region) => 8 - region)).toEqual(regions);
    for (let region = 0; region < 9; region++) {
      const cells = [...regions.keys()].filter((cell) => regions[cell] === region);
      expect([cells.length, areConnected(cells)]).toEqual([9, true]);
    }
  }
});

test.each(["diagonal-hard", "jigsaw-hard", "killer-hard"])(
  "hints alone finish a %s",
  (difficulty) => {
    const [puzzle] = puzzlesOf(difficulty);
    for (let grid = puzzle.givens; grid.includes(0);) {
      const { techniqueId, place } = hint(puzzle, grid).steps.at(-1);
      expect([techniqueId === null, grid[place.cell], place.digit]).toEqual([
        false,
        0,
        puzzle.solution[place.cell],
      ]);
      grid = grid.with(place.cell, place.digit);
    }
  },
);

test(
  "under other rules every technique is sound or off, and none rests on there being one solution",
  { tags: "slow" },
  () => {
    const [seen, unsound] = [new Set(), []];
    for (const difficulty of ["diagonal-hard", "jigsaw-hard", "killer-hard"])
      for (const { givens, rules, solution } of puzzlesOf(difficulty).slice(0, 6)) {
        const positions = [...solveSteps(givens, undefined, rules)].map(({ position }) => position);
        for (const position of positions.filter(
          ({ grid }, index) => index % 9 === 0 && countEmpty(grid) < 62,
        ))
          for (const { id, find } of FULL_LADDER) {
            let steps = 0;
            for (const { place, eliminate } of find(position)) {
              seen.add(id);
              if (
                place
                  ? solution[place.cell] !== place.digit
                  : eliminate.some(({ cell, digit }) => solution[cell] === digit)
              )
                unsound.push(`${id} in ${difficulty}`);
              if (++steps === 20) break;
            }
          }
      }
    expect(unsound).toEqual([]);
    expect([...seen].filter((id) => /(unique|hidden|incomplete)-rectangle|bug/.test(id))).toEqual(
      [],
    );
    expect([...seen]).toEqual(expect.arrayContaining([...TECHNIQUES.slice(-10)]));
  },
);

test("the rule of 45 shows arithmetic that is right, for innies and for outies", () => {
  const steps = ["a", "b", "c"]
    .flatMap((seed) => explain(generate("killer-hard", seed)))
    .filter(({ techniqueId }) => techniqueId === "innies-and-outies");
  const firsts = new Set();
  for (const { sums, reason } of steps) {
    const [terms, result] = sums.working.split(" = ");
    const numbers = terms.replaceAll(" − ", " + -").split(" + ").map(Number);
    expect([numbers.reduce((all, each) => all + each), Number(result)]).toEqual([
      sums.rest,
      sums.rest,
    ]);
    expect(reason).toContain(sums.working);
    firsts.add(numbers[0] === sums.whole ? "innies" : "outies");
  }
  expect(firsts).toEqual(new Set(["innies", "outies"]));
});

test("digits that leave the same cells share one sentence", () => {
  const step = explain(generate("killer-hard", "a")).find(({ eliminate }) => eliminate.length > 6);
  expect(step.conclusion).toMatch(/Remove \d(, \d)* and \d from/);
});
