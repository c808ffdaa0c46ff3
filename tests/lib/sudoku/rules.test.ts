import { describe, expect, test } from "vitest";
import { solutionsOf } from "@/lib/solver/any-search";
import { FULL_LADDER } from "@/lib/solver/full-ladder";
import { solveSteps } from "@/lib/solver/ladder";
import { seededRandom, shuffled } from "@/lib/solver/random";
import { conflictsOf } from "@/lib/sudoku/candidates";
import { PLAIN_RULES } from "@/lib/sudoku/rules";
import { shapeFor } from "@/lib/sudoku/shape";

const SIX = PLAIN_RULES[6];
const DIAGONAL = { ...PLAIN_RULES[9], diagonals: true };
// prettier-ignore
const JIGSAW = { ...SIX, regions: [
  0, 0, 0, 0, 1, 1,
  0, 0, 2, 1, 1, 1,
  2, 2, 2, 3, 3, 1,
  4, 2, 2, 3, 3, 3,
  4, 4, 4, 3, 5, 5,
  4, 4, 5, 5, 5, 5,
] };

test("a 6×6 has boxes of two rows by three columns", () => {
  expect(SIX.regions.join("")).toBe("000111000111222333222333444555444555");
  expect(shapeFor(SIX).peers[7]).toEqual([0, 1, 2, 6, 8, 9, 10, 11, 13, 19, 25, 31]);
  expect(shapeFor(SIX).cellName(7)).toBe("r2c2");
});

test("no rules are classic, and a stored copy of some rules shares their tables", () => {
  expect(shapeFor().peers[0]).toHaveLength(20);
  expect(shapeFor(structuredClone(SIX))).toBe(shapeFor(SIX));
});

test("a repeat on a diagonal, or in a region, is a conflict only under those rules", () => {
  const corners = shapeFor().emptyGrid.with(0, 5).with(80, 5);
  expect([conflictsOf(corners), conflictsOf(corners, DIAGONAL)]).toEqual([[], [0, 80]]);
  const apart = shapeFor(SIX).emptyGrid.with(3, 2).with(6, 2);
  expect([conflictsOf(apart), conflictsOf(apart, JIGSAW)]).toEqual([[], [3, 6]]);
});

/** A puzzle from which no given can be taken. */
function minimal(rules, seed: string) {
  const random = seededRandom(seed);
  const { cells, emptyGrid } = shapeFor(rules);
  const start = emptyGrid.with(random(cells.length), 1 + random(rules.size));
  const { solution } = solutionsOf(start, 1, rules);
  const givens = shuffled(cells, random).reduce(
    (grid, cell) =>
      solutionsOf(grid.with(cell, 0), 2, rules).count === 1 ? grid.with(cell, 0) : grid,
    solution,
  );
  return { givens, solution, rules };
}

describe.each([
  ["6×6", SIX, 40],
  ["jigsaw", JIGSAW, 60],
  ["diagonal", DIAGONAL, 3],
])("under %s rules", (_, rules, count) => {
  test("every step of every technique agrees with the solution", () => {
    const used = new Set();
    for (let seed = 0; seed < count; seed++) {
      const { givens, solution } = minimal(rules, `sound-${seed}`);
      expect(conflictsOf(solution, rules)).toEqual([]);
      const positions = [...solveSteps(givens, FULL_LADDER, rules)].map(({ position }) => position);
      for (const position of positions.filter((_, index) => index % 8 === 0))
        for (const { id, find } of FULL_LADDER)
          for (const { place, eliminate } of find(position)) {
            used.add(id);
            expect(
              eliminate.filter(({ cell, digit }) => solution[cell] === digit),
              id,
            ).toEqual([]);
            if (place) expect(place.digit, id).toBe(solution[place.cell]);
            break;
          }
    }
    expect(used.size).toBeGreaterThan(20);
  });
});
