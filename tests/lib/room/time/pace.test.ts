import { expect, test } from "vitest";
import { rivalPace } from "@/lib/room/race/computers";
import { expectedMs, paceOf, type TimedSolve, TYPICAL_WORK } from "@/lib/room/time/pace";
import { emojiSummary } from "@/lib/room/view/emoji-summary";
import { generate } from "@/lib/solver/generator/generate";
import { workOf } from "@/lib/solver/grading/grade";
import { simulateSolves } from "@/lib/solver/grading/simulated-solves";
import { seededRandom } from "@/lib/solver/random";
import { candidatesOf } from "@/lib/sudoku/candidates";
import { CELLS } from "@/lib/sudoku/classic";
import { DIFFICULTIES } from "@/lib/sudoku/difficulty";
import { estimateMs } from "@/lib/sudoku/work";
import { planOf } from "@/server/rooms/computer-play";
import { HARD } from "../../../support/puzzles";

const easy = (minutes: number): TimedSolve => ({ difficulty: "easy", timeMs: minutes * 60_000 });
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

test("a game left open over lunch hardly moves a pace, however few the others", () => {
  expect(paceOf([])).toBe(1);
  expect(paceOf([easy(90)])).toBe(1);
  expect(paceOf([easy(90), easy(2.5)])).toBe(0.5);
  expect(paceOf([easy(90), easy(10), easy(9), easy(11), easy(10)])).toBe(2);
});

test("a pace follows the latest solves, at any difficulty", () => {
  const hard = { difficulty: "hard", timeMs: expectedMs(0.4, "hard") } as const;
  expect(paceOf([...Array(5).fill(hard), ...Array(50).fill(easy(10))])).toBeCloseTo(0.4);
});

test.each(DIFFICULTIES)("the typical work of a %s puzzle is the generator's", (difficulty) => {
  const works = Array.from({ length: 15 }, (_, n) => {
    const { givens, rules } = generate(difficulty, `typical-${n}`);
    return workOf(givens, 4, rules);
  });
  for (const part of ["cells", "effort"] as const) {
    const ratio = median(works.map((work) => work[part])) / TYPICAL_WORK[difficulty][part];
    expect(Math.abs(Math.log(ratio)), part).toBeLessThan(0.25);
  }
});

test("a computer fills every cell once, in a person's order, with bursts and a stall at the hard step", () => {
  for (const steps of simulateSolves(HARD.givens, 5, "order")) {
    expect(steps.map(([, cell]) => cell).sort((a, b) => a - b)).toEqual(
      CELLS.filter((cell) => !HARD.givens[cell]),
    );
    const gaps = steps.map(([ms], index) => ms - (steps[index - 1]?.[0] ?? 0));
    expect(Math.min(...gaps)).toBeGreaterThan(0);
    expect(Math.max(...gaps)).toBeGreaterThan(6 * median(gaps));
  }
  const { givens, solution } = generate("easy", "order");
  let grid = givens;
  for (const [, cell] of simulateSolves(givens, 1, "order")[0]) {
    const [candidates, bit] = [candidatesOf(grid), candidatesOf(solution.with(cell, 0))[cell]];
    const houses = [
      (each) => each % 9,
      (each) => Math.floor(each / 9),
      (each) => `${Math.floor(each / 27)}${Math.floor((each % 9) / 3)}`,
    ];
    const isHidden = houses.some((of) =>
      CELLS.every((each) => each === cell || of(each) !== of(cell) || !(candidates[each] & bit)),
    );
    expect(isHidden || candidates[cell] === bit).toBe(true);
    grid = grid.with(cell, solution[cell]);
  }
});

const RACES = Array.from({ length: 60 }, (_, n) => {
  const { givens } = generate("easy", `race-${n}`);
  return { casualMs: estimateMs(workOf(givens)), solves: simulateSolves(givens, 30, `race-${n}`) };
});

test.each([
  [0.2, 0.15],
  [0.2, 0.35],
  [0.6, 0.25],
  [1, 0.15],
  [2.5, 0.25],
  [5, 0.15],
  [5, 0.35],
])(
  "somebody of pace %f, whose times scatter by %f, wins three to five races in ten against three",
  (truePace, scatter) => {
    const random = seededRandom(`${truePace}/${scatter}`);
    const normal = () =>
      Math.sqrt(-2 * Math.log((1 + random(1e6)) / 1e6)) *
      Math.cos((2 * Math.PI * random(1e6)) / 1e6);
    const solves: TimedSolve[] = [];
    const won = Array.from({ length: 605 }, (_, race) => {
      const puzzle = RACES[race % RACES.length];
      const rivals = [0, 1, 2].map(
        (nth) =>
          planOf(puzzle.solves[random(30)], rivalPace([paceOf(solves)], nth)).at(-1)?.[0] ?? 0,
      );
      // One game in thirty is left open for an hour.
      const lunchMs = random(30) === 0 ? 3_600_000 : 0;
      const timeMs = truePace * puzzle.casualMs * Math.exp(scatter * normal()) + lunchMs;
      solves.unshift({ difficulty: "easy", timeMs });
      return timeMs < Math.min(...rivals);
    }).slice(5);
    const share = won.filter(Boolean).length / won.length;
    expect(share).toBeGreaterThan(0.3);
    expect(share).toBeLessThan(0.5);
  },
);

test("a solve's picture shows its bursts and stalls, and nothing of its cells", () => {
  const solve = (cells: number[]) => ({
    timeMs: 100_000,
    marks: cells.map(
      (cell, n) => [n < 10 ? 1000 * (n + 1) : 50_000 + 5000 * (n - 9), cell, true] as const,
    ),
  });
  expect(emojiSummary(solve(CELLS.slice(0, 20)))).toBe("🟩⬜⬜⬜⬜🟨🟨🟨🟨🟨");
  expect(emojiSummary(solve(CELLS.slice(-20)))).toBe("🟩⬜⬜⬜⬜🟨🟨🟨🟨🟨");
});
