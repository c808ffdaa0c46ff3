import { expect, test } from "vitest";
import { seededRandom } from "@/lib/solver/random";
import { plainSearch } from "@/lib/solver/trial/plain-search";
import { median, pairedRatio, quantile } from "@/lib/solver/trial/statistics";
import { runTrial } from "@/lib/solver/trial/trial";
import { STRATEGIES } from "@/lib/sudoku/strategy";
import { HARD } from "../../../support/puzzles";

test.each(STRATEGIES)(
  "%s finds the solution, by the same nodes whichever way it backtracks",
  (strategy) => {
    const [copy, trail] = (["copy", "trail"] as const).map((backtracking) =>
      plainSearch(HARD.givens, {
        strategy,
        backtracking,
        budget: 1e8,
        random: seededRandom("same"),
      }),
    );
    expect(copy.solution).toEqual(HARD.solution);
    expect(trail).toMatchObject({ solution: HARD.solution, nodes: copy.nodes });
    expect(trail.peakBytes).toBeLessThan(copy.peakBytes);
  },
);

test("a trial counts the runs that hit its budget", () => {
  const rows = runTrial([HARD.givens], { shuffles: 4, budget: 200, now: () => 0 });
  expect(rows).toHaveLength(10);
  expect(rows[0]).toMatchObject({
    strategy: "every-digit",
    runs: 4,
    overBudget: 4,
    nodes: { p99: 200 },
  });
  expect(rows[9]).toMatchObject({ strategy: "hidden-singles", overBudget: 0 });
});

test("statistics", () => {
  const hundred = Array.from({ length: 100 }, (_, n) => n + 1);
  expect(quantile(hundred, 0.99)).toBe(99);
  expect(median(hundred)).toEqual({ value: 50, low: 41, high: 60 });
  const { value, low, high } = pairedRatio([1, 8], [1, 2]);
  expect([value, low, high].map((each) => each.toFixed(2))).toEqual(["2.00", "0.51", "7.78"]);
});
