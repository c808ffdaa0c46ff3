import { expect, test } from "vitest";
import { expectedMs } from "@/lib/room/time/pace";
import { generate } from "@/lib/solver/generator/generate";
import { toLine } from "@/lib/sudoku/grid";
import { CLASSIC, PLAIN_RULES } from "@/lib/sudoku/rules";
import { shapeFor } from "@/lib/sudoku/shape";
import { puzzleIdOf } from "@/server/engine/referee";
import { emptyCells, solutionOf } from "../../support/bot";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

test("a puzzle's route and a room's view give the rules, and a bare difficulty is classic", async () => {
  const site = await startSite();
  const { body } = await site.request("/api/puzzles/6x6-hard/amber-otter-42");
  expect(body).toMatchObject({ difficulty: "6x6-hard", rules: PLAIN_RULES[6] });
  const [small, classic] = [
    await site.join("solo/6x6-hard/amber-otter-42"),
    await site.join("solo/easy/x"),
  ];
  expect(await small.view()).toMatchObject({ givens: body.givens, rules: body.rules });
  expect((await classic.view()).rules).toEqual(CLASSIC);
});

test("a move off the grid is refused, and a repeat in a box of two rows is a conflict", async () => {
  const site = await startSite();
  const ann = await site.join("solo/6x6-hard/edges");
  const open = emptyCells(ann.givens);
  for (const command of [
    { type: "set", cell: 36, digit: 1 },
    { type: "set", cell: open[0], digit: 7 },
    { type: "mark", cells: [open[0]], layer: "corner", digit: 7, on: true },
    { type: "erase", cells: [40] },
    { type: "write", values: [["entry", open[0], 9]] },
  ])
    expect(await ann.outcome(command)).toBe("off-grid");
  const { rowOf, columnOf, arePeers } = shapeFor(PLAIN_RULES[6]);
  const pair = open
    .flatMap((a) => open.map((b) => [a, b]))
    .find(([a, b]) => arePeers(a, b) && rowOf(a) < rowOf(b) && columnOf(a) !== columnOf(b));
  await ann.send({ type: "set", cell: pair[0], digit: 6 });
  const ack = await ann.send({ type: "set", cell: pair[1], digit: 6 });
  expect(ack.conflicts).toEqual(expect.arrayContaining(pair));
});

test("a race goes from 4×4 to 6×6 to classic, with a handicap, a computer, a hint, a replay and a challenge", async () => {
  const site = await startSite();
  const room = "race/4x4-medium/growing";
  const [ann, bob] = [await site.join(room, "Ann"), await site.join(room, "Bob")];
  await ann.send({ type: "options", hints: true });
  await ann.send({ type: "handicap", member: bob.id, share: 0.5 });
  expect(await ann.outcome({ type: "add-computer", pace: 5 })).toBe("ok");
  for (const [round, next, cells] of [
    [1, "6x6-medium", 16],
    [2, "easy", 36],
    [3, "4x4-easy", 81],
  ]) {
    await ann.send({ type: "start" });
    site.skip(30_000);
    await Promise.all([ann.started(), bob.started()]);
    const [whole, helped] = [(await ann.view()).givens, (await bob.view()).givens];
    expect(whole).toHaveLength(cells);
    expect(emptyCells(helped).length).toBeLessThan(emptyCells(whole).length);
    const { place } = (await bob.send({ type: "hint" })).hint.steps.at(-1);
    expect(place.digit).toBe(solutionOf(whole)[place.cell]);
    await ann.fill();
    await bob.fill();
    // The computer is slow.
    site.skip(30 * 60_000);
    await until(async () => (await ann.view()).phase === "finished");
    const { body: review } = await ann.api(`review?room=${room}&round=${round}`);
    expect(review).toMatchObject({ givens: whole, rules: { size: Math.sqrt(cells) } });
    const { body: challenge } = await ann.api("challenges", { body: { room } });
    expect((await (await site.join(challenge.room)).view()).rules).toEqual(review.rules);
    expect(await ann.outcome({ type: "rematch", difficulty: next })).toBe("ok");
  }
});

test("the daily 6×6 has a leaderboard, a streak and a best of its own, and stays secret; there is no daily 4×4", async () => {
  const site = await startSite();
  const ann = await site.join("daily/6x6-easy/today", "Ann");
  await ann.send({ type: "start" });
  const { givens } = await ann.view();
  expect((await site.request("/api/solve", { body: { puzzle: givens } })).body.error.code).toBe(
    "daily-open",
  );
  site.skip(60_000);
  await ann.fill();
  expect((await ann.api("daily/6x6-easy/today/leaderboard")).text).toContain("Ann");
  expect((await ann.api("daily/easy/today/leaderboard")).text).not.toContain("Ann");
  expect((await ann.api("daily")).body.streak).toBe(1);
  expect((await ann.api("me/games")).body.bests).toMatchObject([{ difficulty: "6x6-easy" }]);
  expect((await ann.api("me/pace")).body.pace).toBeCloseTo(60_000 / expectedMs(1, "6x6-easy"), 1);
  await expect(site.join("daily/4x4-easy/today")).rejects.toThrow(/no daily puzzle of that kind/);
});

test("two 4×4 puzzles with one solution are different puzzles", () => {
  const { givens, solution } = generate("4x4-easy", "same");
  const other = givens.with(givens.indexOf(0), solution[givens.indexOf(0)]);
  expect(puzzleIdOf({ givens, solution })).not.toBe(puzzleIdOf({ givens: other, solution }));
});

test("the API solves, grades and checks a small grid", async () => {
  const site = await startSite();
  const { givens, solution } = generate("6x6-hard", "tools");
  const ask = async (tool: string, grid = givens) =>
    (await site.request(`/api/${tool}`, { body: { puzzle: toLine(grid) } })).body;
  expect(await ask("solve")).toEqual({ status: "unique", solution: toLine(solution) });
  expect((await ask("grade")).difficulty).toBe("6x6-hard");
  expect((await ask("diagnose", givens.with(givens.findIndex(Boolean), 0))).status).toBe("many");
});
