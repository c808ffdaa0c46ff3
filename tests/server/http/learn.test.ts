import { CLASSIC } from "@/lib/sudoku/rules";
import { expect, test } from "vitest";
import { hint } from "@/lib/solver/explain";
import { exercise } from "@/lib/solver/practice";
import { HARD } from "../../support/puzzles";
import { startSite } from "../../support/site";

test("three right first answers in a row master a technique; being shown, or asking again, doesn't count", async () => {
  const site = await startSite();
  const bot = await site.join("solo/easy/x");
  async function answer(seed: string, isAnswered = true) {
    site.skip(1);
    const body = isAnswered ? { answer: exercise("full-house", seed).step.place } : {};
    return (await bot.api(`learn/full-house/${seed}`, { body })).body;
  }
  expect((await bot.api("learn/full-house/a")).body).toEqual({
    grid: expect.any(String),
    rules: CLASSIC,
    candidates: expect.any(Array),
    places: true,
  });
  expect(await answer("a")).toMatchObject({ right: true, progress: { run: 1 } });
  expect(await answer("b", false)).toMatchObject({
    right: false,
    step: { techniqueId: "full-house" },
    progress: { run: 0 },
  });
  for (const seed of ["b", "example", "c", "c", "d"]) await answer(seed);
  expect((await bot.api("me/learning")).body.techniques).toEqual([
    { technique: "full-house", run: 2, mastered: false },
  ]);
  await answer("e");
  expect((await answer("f", false)).progress).toMatchObject({ run: 0, mastered: true });
  expect((await bot.api("me/export")).body.answers).toHaveLength(6);
  await bot.api("me", { method: "DELETE" });
  expect(await site.prisma.answer.count()).toBe(0);
});

test("the coach names the technique that was open while I stalled", async () => {
  const site = await startSite();
  const bot = await site.join("solo/hard/amber-otter-42");
  expect((await bot.api("me/coach")).body).toEqual({ games: 0, costs: [] });
  const stuckOn = [];
  for (let grid = HARD.givens; grid.includes(0);) {
    const { steps } = hint(HARD, grid);
    const place = steps.at(-1)?.place ?? expect.unreachable();
    const isFirstStall = steps.length > 1 && stuckOn.length === 0;
    if (isFirstStall) stuckOn.push(steps[0].techniqueId);
    site.skip(isFirstStall ? 240_000 : 2000);
    await bot.send({ type: "set", ...place });
    grid = grid.with(place.cell, place.digit);
  }
  expect((await bot.api("me/coach")).body.costs[0]).toEqual({
    technique: stuckOn[0],
    stalls: 1,
    ms: 240_000,
  });
});
