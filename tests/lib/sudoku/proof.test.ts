import { expect, test } from "vitest";
import { explain } from "@/lib/solver/explain";
import { generate } from "@/lib/solver/generator/generate";
import { arePeers, CELLS_OF, DIGITS } from "@/lib/sudoku/classic";
import { ALL_DIGITS, only } from "@/lib/sudoku/digit-set";
import { candidatesNeeded, proofOf } from "@/lib/sudoku/proof";

const SEEDS = Array.from("abcdefghijklmnop");

/** Each step of a solve, with the grid that it was found in. */
function stepsOf(difficulty, seed) {
  const puzzle = generate(difficulty, seed);
  let grid = puzzle.givens;
  return explain(puzzle).map((step) => {
    const before = grid;
    if (step.place) grid = grid.with(step.place.cell, step.place.digit);
    return { step, grid: before };
  });
}

test("every step of a medium puzzle is proved by digits on the board, with no candidates", () => {
  const seen = new Set();
  for (const { step, grid } of SEEDS.flatMap((seed) => stepsOf("medium", seed))) {
    const { cell, digit } = step.place;
    const lit = proofOf(grid, step).witnesses.map((each) => each.cell);
    seen.add(step.techniqueId);
    expect(candidatesNeeded(grid, step)).toBe(0);
    if (step.techniqueId === "naked-single") {
      expect(lit.every((each) => arePeers(each, cell))).toBe(true);
      expect([digit, ...lit.map((each) => grid[each])].sort()).toEqual(DIGITS);
    } else {
      expect(lit.every((each) => grid[each] === digit)).toBe(true);
      const open = CELLS_OF[step.houses[0]].filter(
        (each) => grid[each] === 0 && !lit.some((other) => arePeers(each, other)),
      );
      expect(open).toEqual([cell]);
    }
  }
  expect(seen.size).toBe(4);
});

test("a step shows one digit's candidates if that is all it needs, and a single that rests on an elimination has no plain proof", () => {
  const all = SEEDS.flatMap((seed) => stepsOf("hard", seed));
  const of = (id) => all.filter(({ step }) => step.techniqueId === id);
  const [pointing, pair] = [of("pointing")[0], [...of("naked-pair"), ...of("hidden-pair")][0]];
  expect(candidatesNeeded(pointing.grid, pointing.step)).toBe(only(pointing.step.pattern[0].digit));
  expect(candidatesNeeded(pair.grid, pair.step)).toBe(ALL_DIGITS);
  const afterElimination = all.filter(
    (each, at) => each.step.place && at > 0 && !all[at - 1].step.place,
  );
  expect(afterElimination.length).toBeGreaterThan(0);
  for (const { grid, step } of afterElimination) expect(proofOf(grid, step)).toBeNull();
});
