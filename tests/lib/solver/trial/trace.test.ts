import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/solver/random";
import { plainSearch } from "@/lib/solver/trial/plain-search";
import { FIRST_CHECKPOINT, resumeSearch, trace } from "@/lib/solver/trial/trace";
import { STRATEGIES, type TraceStep } from "@/lib/sudoku/strategy";
import { HARD } from "../../../support/puzzles";

test.each([
  ["every-digit", "f63a8a6b7edc"],
  ["legal", "9edcf7b00364"],
  ["fewest-first", "5b305c6f2384"],
  ["fewest-random", "83085861ca41"],
  ["hidden-singles", "27d6a0fa2c4f"],
] as const)("%s opens with the moves that the release gave", (strategy, digest) => {
  const text = JSON.stringify(trace(HARD.givens, strategy));
  expect(createHash("sha256").update(text).digest("hex").slice(0, 12)).toBe(digest);
});

test.each(STRATEGIES)("%s makes the same moves however often it is interrupted", (strategy) => {
  const whole: TraceStep[] = [];
  const { nodes } = plainSearch(HARD.givens, {
    strategy,
    backtracking: "copy",
    budget: Infinity,
    random: seededRandom("trace"),
    watch: (step) => whole.push(step),
  });
  const pieces: TraceStep[] = [];
  let bookmark = FIRST_CHECKPOINT;
  while (!bookmark.solved) {
    const tries = Math.ceil(nodes / 500);
    bookmark = resumeSearch(HARD.givens, strategy, bookmark, tries, (step) => pieces.push(step));
  }
  expect(JSON.stringify(pieces)).toBe(JSON.stringify(whole));
  expect(bookmark.state).toMatchObject({
    moves: whole.length,
    tried: nodes,
    guesses: whole.filter(({ options }) => options > 1).length,
  });
});
