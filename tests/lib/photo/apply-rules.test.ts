import { expect, test } from "vitest";
import { applyRules } from "@/lib/photo/apply-rules";
import { search } from "@/lib/solver/search";
import { CELLS, DIGITS } from "@/lib/sudoku/classic";
import { HARD } from "../../support/puzzles";

const { givens, solution } = HARD;
const isProper = (grid: readonly number[]) => search(grid, 2).count === 1;
const NEEDED = CELLS.find((cell) => !isProper(givens.with(cell, 0))) ?? 0;
const WRONG = DIGITS.find((digit) => !isProper(givens.with(NEEDED, digit))) ?? 0;

/** Every cell is seen for certain, but for one. */
const seeing = (cell: number, chances: Record<number, number>) =>
  givens.map((given, each) =>
    [0, ...DIGITS].map((digit) =>
      each === cell ? (chances[digit] ?? 1e-9) : digit === given ? 1 : 1e-9,
    ),
  );

test("the rules choose a second reading over a first, and leave it marked", () => {
  expect(applyRules(seeing(NEEDED, { [WRONG]: 0.95, [givens[NEEDED]]: 0.05 }))).toMatchObject({
    grid: givens,
    isProper: true,
    doubts: [{ cell: NEEDED, readings: [givens[NEEDED], WRONG, expect.any(Number)] }],
  });
});

test("a doubt that the rules confirm is none", () => {
  expect(applyRules(seeing(NEEDED, { [WRONG]: 0.3, [givens[NEEDED]]: 0.7 })).doubts).toEqual([]);
});

test("a doubt that the rules can't settle stays", () => {
  const empty = givens.indexOf(0);
  expect(applyRules(seeing(empty, { 0: 0.8, [solution[empty]]: 0.2 }))).toMatchObject({
    grid: givens,
    doubts: [{ cell: empty }],
  });
});

test("no given is invented where the picture shows none", () => {
  expect(applyRules(seeing(NEEDED, { 0: 0.99, [givens[NEEDED]]: 0.01 }))).toMatchObject({
    grid: givens.with(NEEDED, 0),
    isProper: false,
  });
});
