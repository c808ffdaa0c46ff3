// @module-tag slow
import { describe, expect, test } from "vitest";
import { DIFFICULTIES } from "@/lib/sudoku/difficulty";
import { EIGHTFOLD, raceNight, spreadOf, winsIn } from "../../../support/family";

describe.for(["cells", "effort"] as const)("players whose time goes by %s alone", (kind) => {
  test.for(DIFFICULTIES)(
    "three times apart, they end the second levelled %s round within a factor of 1.25",
    async (difficulty) => {
      const players = [1, 3].map((slowness) => [kind, slowness] as const);
      const [first, , third] = await raceNight({ difficulty, players, rounds: 3, seed: "night" });
      expect(spreadOf(first)).toBeCloseTo(3);
      expect(spreadOf(third)).toBeLessThanOrEqual(1.25);
    },
  );

  // bench:levelling runs 200 rounds, at every difficulty.
  test("eight times apart and with noise, each wins a tenth of 60 rounds", async () => {
    const players = EIGHTFOLD.map((slowness) => [kind, slowness] as const);
    const night = { difficulty: "easy", players, rounds: 60, noise: 0.2, seed: "noisy" } as const;
    expect(Math.min(...winsIn(await raceNight(night)))).toBeGreaterThanOrEqual(0.1);
  });
});
