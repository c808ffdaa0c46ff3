import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { positionAfter } from "@/app/_board/position-after";
import { expectedMs, lowMedianOf } from "@/lib/room/time/pace";
import { explain } from "@/lib/solver/explain";
import { generate } from "@/lib/solver/generator/generate";
import STOCK from "@/lib/solver/generator/hard-6x6.json";
import { grade, workOf } from "@/lib/solver/grading/grade";
import { toPuzzle } from "@/lib/solver/puzzle";
import { fromLine, toLine } from "@/lib/sudoku/grid";
import { estimateMs } from "@/lib/sudoku/work";
import { referenceCount } from "../../../support/puzzles";

// If one of these fails, a seed has moved. Mend the code, and never a digest.
const DIGESTS = {
  "4x4-easy": "671ce137bec5359b",
  "4x4-medium": "e23f676fd71be6c7",
  "6x6-easy": "7470f12d44dafb0e",
  "6x6-medium": "7a7a7ddbddf1f020",
  "6x6-hard": "834f3bfb30c383a6",
};
const puzzlesOf = (difficulty, count: number) =>
  Array.from({ length: count }, (_, n) => generate(difficulty, `golden-${n}`));

test.each(Object.entries(DIGESTS))(
  "a hundred %s seeds keep their puzzles",
  (difficulty, digest) => {
    const lines = puzzlesOf(difficulty, 100).map(({ givens }) => toLine(givens));
    expect(new Set(lines).size).toBeGreaterThan(95);
    expect(createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 16)).toBe(digest);
  },
);

test.each(Object.keys(DIGESTS))(
  "a thousand %s seeds each have one solution by an independent solver, that grade, and hints that need no guess",
  { tags: "slow" },
  (difficulty) => {
    for (const puzzle of puzzlesOf(difficulty, 1000)) {
      expect(referenceCount(puzzle.givens, 2)).toBe(1);
      expect(grade(puzzle).difficulty).toBe(difficulty);
      const steps = explain(puzzle);
      expect(steps.filter(({ techniqueId }) => techniqueId === null)).toEqual([]);
      expect(positionAfter(puzzle.givens, steps).grid).toEqual(puzzle.solution);
    }
  },
);

test("every 6×6 in the stock is hard", () => {
  const grades = STOCK.map((line) => grade(toPuzzle(fromLine(line)).value).difficulty);
  expect(new Set(grades)).toEqual(new Set(["6x6-hard"]));
});

test("each level takes at least half as long again as the one before, and about as long as is expected of it", () => {
  const medians = Object.keys(DIGESTS).map((difficulty) => {
    const ms = lowMedianOf(
      puzzlesOf(difficulty, 51).map(({ givens }) => estimateMs(workOf(givens))),
    );
    expect(ms / expectedMs(1, difficulty)).toBeCloseTo(1, 0.5);
    return ms;
  });
  for (const harder of [1, 3, 4])
    expect(medians[harder] / medians[harder - 1]).toBeGreaterThan(1.5);
});
