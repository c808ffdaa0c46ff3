import { expect, test } from "vitest";
import { solutionsOf } from "@/lib/solver/any-search";
import { generate } from "@/lib/solver/generator/generate";
import { toPuzzle } from "@/lib/solver/puzzle";
import { seededRandom, shuffled } from "@/lib/solver/random";
import { conflictsOf } from "@/lib/sudoku/candidates";
import { CLASSIC } from "@/lib/sudoku/rules";
import { isLegal, tooHardKiller } from "../../support/variants";

function countByBruteForce(grid, rules): number {
  const cell = grid.indexOf(0);
  if (!isLegal(grid, rules)) return 0;
  if (cell < 0) return 1;
  let count = 0;
  for (let digit = 1; digit <= rules.size; digit++)
    count += countByBruteForce(grid.with(cell, digit), rules);
  return count;
}

test("the search counts what brute force does, with cages anywhere, with no sum or a wrong one", () => {
  const counts = new Set();
  for (let seed = 0; seed < 160; seed++) {
    const random = seededRandom(`cages-${seed}`);
    const [difficulty, empty] = [
      ["4x4-easy", 16],
      ["4x4-easy", 16],
      ["6x6-easy", 22],
      ["diagonal-easy", 28],
      ["jigsaw-easy", 28],
    ][seed % 5];
    const { solution, rules } = generate(difficulty, `cages-${seed % 15}`);
    const cages = [];
    // Cells in their order make cages that follow the rows, as the rule of 45 needs.
    const order = seed % 2 ? shuffled([...solution.keys()], random) : [...solution.keys()];
    while (order.length > 0) {
      const cells = order.splice(0, 1 + random(4));
      const sum = cells.reduce((all, cell) => all + solution[cell], 0);
      if (random(6) > 0 && new Set(cells.map((cell) => solution[cell])).size === cells.length)
        cages.push({ cells, sum: random(8) === 0 ? 0 : sum + Number(random(40) === 0) });
    }
    const blanks = shuffled([...solution.keys()], random).slice(0, empty);
    const givens = solution.map((digit, cell) => (blanks.includes(cell) ? 0 : digit));
    const count = countByBruteForce(givens, { ...rules, cages });
    expect([seed, solutionsOf(givens, 1000, { ...rules, cages }).count]).toEqual([seed, count]);
    counts.add(Math.min(count, 2));
  }
  expect(counts).toEqual(new Set([0, 1, 2]));
});

test("a puzzle that would take too long is given up", () => {
  expect(toPuzzle(Array(81).fill(0), tooHardKiller())).toEqual({ ok: false, error: "too-hard" });
});

test("a cage's conflicts are a repeat, a sum that is passed, and one that is missed", () => {
  // The first and the last share no house.
  const rules = { ...CLASSIC, cages: [{ cells: [2, 3, 12], sum: 12 }] };
  const conflicts = (a, b, c) =>
    conflictsOf(Array(81).fill(0).with(2, a).with(3, b).with(12, c), rules);
  expect(conflicts(4, 0, 4)).toEqual([2, 12]);
  expect(conflicts(9, 4, 0)).toEqual([2, 3]);
  expect(conflicts(1, 2, 3)).toEqual([2, 3, 12]);
  expect([conflicts(1, 2, 0), conflicts(1, 2, 9)]).toEqual([[], []]);
});
