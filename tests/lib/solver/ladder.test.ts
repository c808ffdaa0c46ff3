import { TECHNIQUES } from "@/lib/sudoku/technique";
import { expect, test } from "vitest";
import { explain, hint } from "@/lib/solver/explain";
import { FULL_LADDER } from "@/lib/solver/full-ladder";
import { generate } from "@/lib/solver/generator/generate";
import { grade } from "@/lib/solver/grading/grade";
import { solveSteps } from "@/lib/solver/ladder";
import { namesIn } from "@/lib/solver/names";
import { applyStep, positionOf } from "@/lib/solver/position";
import { seededRandom, shuffled } from "@/lib/solver/random";
import { search } from "@/lib/solver/search";
import { CELLS, EMPTY_GRID } from "@/lib/sudoku/classic";
import { difficultiesOf, KIND_NAMES } from "@/lib/sudoku/difficulty";
import { fromLine } from "@/lib/sudoku/grid";
import { shapeFor } from "@/lib/sudoku/shape";
import { say } from "@/lib/words/words";
import { HARD } from "../../support/puzzles";

/** A puzzle from which no given can be taken: of any difficulty, beyond master too. */
function minimal(seed: string) {
  const { solution } = generate("easy", seed);
  const givens = shuffled(CELLS, seededRandom(seed)).reduce(
    (grid, cell) => (search(grid.with(cell, 0), 2).count === 1 ? grid.with(cell, 0) : grid),
    solution,
  );
  return { givens, solution };
}
const PUZZLES = Array.from({ length: 150 }, (_, n) => minimal(`sound-${n}`));
const GRADES = PUZZLES.map(grade);
const BEYOND = PUZZLES.filter((_, index) => GRADES[index].difficulty === "beyond");

test(
  "no technique ever removes a true digit or places a false one, and each is put to the test",
  { tags: "slow" },
  () => {
    const seen = new Set<string>();
    const unsound: string[] = [];
    for (const { givens, solution } of [
      ...PUZZLES,
      ...Array.from({ length: 40 }, (_, n) => generate("expert", `sound-${n}`)),
    ]) {
      for (const [index, { position, technique: easiest }] of [...solveSteps(givens)].entries()) {
        if (["easy", "medium"].includes(easiest.difficulty) && index % 25 !== 0) continue;
        // The hardest are slow, and find something nearly everywhere.
        for (const { id: name, find } of FULL_LADDER.slice(0, index % 6 === 1 ? Infinity : -7)) {
          let steps = 0;
          for (const { place, eliminate, reason } of find(position)) {
            seen.add(name);
            const isSound = place
              ? solution[place.cell] === place.digit
              : eliminate.length > 0 &&
                eliminate.every(({ cell, digit }) => solution[cell] !== digit);
            const words = reason(namesIn(shapeFor())).map(say).join(" ");
            if (!isSound || /undefined|NaN/.test(words)) unsound.push(`${name}: ${words}`);
            if (++steps === 40) break;
          }
        }
      }
    }
    expect(unsound).toEqual([]);
    // The rest are for variants.
    expect(TECHNIQUES.filter((name) => !seen.has(name))).toEqual(
      TECHNIQUES.slice(TECHNIQUES.indexOf("last-in-cage")),
    );
  },
);

test("a puzzle past the ladder rates above every other", () => {
  const others = GRADES.filter(({ difficulty }) => difficulty !== "beyond").map(
    ({ rating }) => rating,
  );
  expect(BEYOND).not.toEqual([]);
  for (const puzzle of BEYOND) expect(grade(puzzle).rating).toBeGreaterThan(Math.max(...others));
});

test("a pointing or hidden pair that yields a single at once rates below a naked single", () => {
  const ratings = GRADES.filter(({ technique }) => technique === "naked single").map(
    ({ rating }) => rating,
  );
  expect(ratings).toContain(2);
  expect(Math.max(...ratings)).toBeLessThanOrEqual(2.3);
});

test.each(KIND_NAMES)("effort rises with difficulty in %s", (kind) => {
  const efforts = difficultiesOf(kind).map((each) => grade(generate(each, "effort")).effort);
  expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
});

test("following hints alone solves any puzzle, a digit for each hint", () => {
  for (const puzzle of [generate("master", "hints"), generate("expert", "hints"), BEYOND[0]]) {
    let grid = puzzle.givens;
    while (grid.includes(0)) {
      const { cell, digit } = hint(puzzle, grid).steps.at(-1)?.place ?? expect.unreachable();
      expect([grid[cell], digit]).toEqual([0, puzzle.solution[cell]]);
      grid = grid.with(cell, digit);
    }
  }
});

test("a hint points out a mistake before anything else", () => {
  const cell = HARD.givens.indexOf(0);
  expect(hint(HARD, HARD.givens.with(cell, (HARD.solution[cell] % 9) + 1))).toEqual({
    mistakes: [cell],
    steps: [],
  });
});

test("puzzles past the grader's ladder are explained with no digit from the solution", () => {
  for (const puzzle of BEYOND) {
    const steps = explain(puzzle);
    expect(
      steps.reduce(
        (grid, { place }) => (place ? grid.with(place.cell, place.digit) : grid),
        puzzle.givens,
      ),
    ).toEqual(puzzle.solution);
    expect(steps.map(({ techniqueId }) => techniqueId)).not.toContain(null);
  }
});

test("every step of a hint can be found from the steps before it alone", () => {
  for (const puzzle of BEYOND.slice(0, 6)) {
    for (let grid = puzzle.givens; grid.includes(0);) {
      let position = positionOf(grid);
      for (const { techniqueId, place, eliminate } of hint(puzzle, grid).steps) {
        const found = [...(FULL_LADDER.find(({ id }) => id === techniqueId)?.find(position) ?? [])];
        expect(found.flatMap((step) => step.place ?? step.eliminate)).toEqual(
          expect.arrayContaining(place ? [place] : [...eliminate]),
        );
        position = applyStep(position, { place: place ?? undefined, eliminate });
      }
      grid = position.grid;
    }
  }
});

test("a hint skips the eliminations that the player has made, unless one of them is wrong", () => {
  let grid = HARD.givens;
  for (let { steps } = hint(HARD, grid); steps[0].place; { steps } = hint(HARD, grid))
    grid = grid.with(steps[0].place.cell, steps[0].place.digit);
  const { steps } = hint(HARD, grid);
  const ruledOut = [...EMPTY_GRID];
  for (const { cell, digit } of steps.flatMap(({ eliminate }) => eliminate))
    ruledOut[cell] |= 1 << (digit - 1);
  expect(hint(HARD, grid, ruledOut).steps).toMatchObject([{ eliminate: [] }]);
  const cell = grid.indexOf(0);
  expect(hint(HARD, grid, ruledOut.with(cell, 1 << (HARD.solution[cell] - 1))).steps).toEqual(
    steps,
  );
});

test("where no technique goes on, a hint says that its digit comes from the solution", () => {
  // Arto Inkala's puzzle of 2012.
  const givens = fromLine(
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
  );
  const solution = search(givens, 1).solution ?? [];
  const [step] = hint({ givens, solution }, givens).steps;
  expect(step).toMatchObject({
    technique: "reveal",
    techniqueId: null,
    place: { digit: solution[step.place?.cell ?? 0] },
  });
});
