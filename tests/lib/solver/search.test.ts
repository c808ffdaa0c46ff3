import fc from "fast-check";
import { expect, test } from "vitest";
import { diagnose } from "@/lib/solver/diagnose";
import { generate } from "@/lib/solver/generator/generate";
import { seededRandom } from "@/lib/solver/random";
import { search } from "@/lib/solver/search";
import { containsPuzzle, scrambled } from "@/lib/solver/symmetry";
import { CELLS, EMPTY_GRID } from "@/lib/sudoku/classic";
import { fromLine } from "@/lib/sudoku/grid";
import { HARD, referenceCount } from "../../support/puzzles";

test("counts solutions as a plain solver does, on grids with none, one and many", () => {
  const counts = new Set<number>();
  const cell = fc.nat(80);
  fc.assert(
    fc.property(
      fc.string(),
      fc.uniqueArray(cell, { minLength: 38, maxLength: 52 }),
      fc.array(fc.tuple(cell, fc.nat(9)), { maxLength: 1 }),
      (seed, holes, typos) => {
        const grid = scrambled(HARD.solution, seededRandom(seed)).map((digit, at) =>
          holes.includes(at) ? 0 : digit,
        );
        for (const [at, digit] of typos) grid[at] = digit;
        const { count, solution } = search(grid, 4);
        counts.add(count);
        expect(count).toBe(referenceCount(grid, 4));
        if (!solution) return;
        expect(solution).not.toContain(0);
        expect(referenceCount(solution, 1)).toBe(1);
        expect(grid.map((digit, at) => digit || solution[at])).toEqual(solution);
      },
    ),
    { numRuns: 400 },
  );
  expect([...counts].sort()).toEqual([0, 1, 2, 3, 4]);
});

test("stops at its limit", () => {
  expect(search(EMPTY_GRID, 5000).count).toBe(5000);
});

test.each([1, 9, 10, 72])("a digit at cell 0 and again at cell %i leaves no solution", (twin) => {
  expect(search(EMPTY_GRID.with(0, 5).with(twin, 5), 2).count).toBe(0);
});

// The worst that `npm run bench:worst` has found. A guess takes a few microseconds.
test.each([
  ["........5.........8....3...4.............875.....75.8............95........46..1.", 0],
  ["...3.1..7........2.....8....7....85............27.4.......75..4.........4....6..8", 0],
  [".3..4......................4........2.....7.5..6.3.2..6.231........2.4....47....6", 0],
  [".....72..75.4..98......3..............3....4.....8...7..2...3..........998......2", 0],
  ["4...3..............6.28.17.5.4.1...............3...5.8...1......8..9.............", 2],
])("the sparse grid %s takes few guesses, in any disguise", (line, count) => {
  const random = seededRandom(line);
  for (const grid of [
    fromLine(line),
    ...Array.from({ length: 20 }, () => scrambled(fromLine(line), random)),
  ]) {
    const found = search(grid, 2);
    expect(found.count).toBe(count);
    expect(found.guesses).toBeLessThan(5000);
  }
});

test("a puzzle's givens are found through every disguise, whatever else the grid holds", () => {
  const random = seededRandom("disguise");
  const given = HARD.givens.findIndex(Boolean);
  for (let n = 0; n < 20; n++) {
    const scribbled = HARD.givens.map((digit) => digit || random(10));
    for (const grid of [HARD.givens, HARD.solution, scribbled])
      expect(containsPuzzle(scrambled(grid, random), HARD.givens)).toBe(true);
    const other = generate("easy", `other-${n}`);
    for (const grid of [other.givens, other.solution, HARD.givens.with(given, 0)])
      expect(containsPuzzle(scrambled(grid, random), HARD.givens)).toBe(false);
  }
  expect(
    containsPuzzle(
      CELLS.map(() => 1),
      HARD.givens,
    ),
  ).toBe(false);
});

test("a diagnosis points at a wrong given, a missing one and a repeat", () => {
  const typos = CELLS.filter((cell) => HARD.givens[cell] === 0).flatMap((cell) =>
    [1, 2, 3].map((digit) => ({ cell, ...diagnose(HARD.givens.with(cell, digit)) })),
  );
  expect(new Set(typos.map(({ status }) => status))).toEqual(
    new Set(["unique", "none", "conflict"]),
  );
  for (const { cell, status, cells } of typos)
    if (status !== "unique") expect(cells).toContain(cell);

  const gaps = CELLS.map((cell) => ({ cell, ...diagnose(HARD.givens.with(cell, 0)) })).filter(
    ({ status }) => status === "many",
  );
  expect(gaps.length).toBeGreaterThan(10);
  for (const { cell, cells } of gaps) {
    expect(cells).toContain(cell);
    expect(cells.filter((each) => each !== cell && HARD.givens[each] !== 0)).toEqual([]);
  }
});
