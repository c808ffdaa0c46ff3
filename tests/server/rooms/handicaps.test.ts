import { expect, test } from "vitest";
import { generate } from "@/lib/solver/generator/generate";
import { workOf } from "@/lib/solver/grading/grade";
import { seededRandom } from "@/lib/solver/random";
import { fromLine, toLine } from "@/lib/sudoku/grid";
import { estimateMs } from "@/lib/sudoku/work";
import { emptyCells, solutionOf } from "../../support/bot";
import { KINDS, spreadOf } from "../../support/family";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

const ROOM = "race/hard/family";
const WHOLE = generate("hard", "family");

async function handicappedRace() {
  const site = await startSite();
  const [expert, child] = [await site.join(ROOM, "Expert"), await site.join(ROOM, "Child")];
  await expert.send({ type: "handicap", member: child.id, share: 0.25 });
  expect((await child.view()).givens).toBeNull();
  await expert.send({ type: "start" });
  site.skip(3000);
  await Promise.all([expert.started(), child.started()]);
  return { site, expert, child };
}

test("a handicap is the same puzzle with more givens, which can't be changed and outlast a restart", async () => {
  const { site, expert, child } = await handicappedRace();
  const { givens } = child;
  expect(expert.givens).toBe(toLine(WHOLE.givens));
  expect(givens).toMatch(new RegExp(expert.givens));
  expect(solutionOf(givens)).toEqual(WHOLE.solution);
  const share = estimateMs(workOf(fromLine(givens))) / estimateMs(workOf(WHOLE.givens));
  expect(Math.abs(Math.log(share / 0.25))).toBeLessThan(Math.log(1.25));

  const extra = emptyCells(expert.givens).find((cell) => givens[cell] !== ".");
  expect(await child.outcome({ type: "set", cell: extra, digit: 1 })).toBe("given");
  expect(await expert.outcome({ type: "handicap", member: child.id, share: 1 })).toBe(
    "not-in-lobby",
  );
  await site.restart();
  expect((await site.join(ROOM, child.session)).givens).toBe(givens);
});

test.each([0, -1, 1.01, "half"])("a share of %s is refused", async (share) => {
  const host = await (await startSite()).join(ROOM);
  expect(await host.outcome({ type: "handicap", member: host.id, share })).toBe("invalid");
});

test("standings and the review show a handicap, and its solve is no best and no challenge", async () => {
  const { site, expert, child } = await handicappedRace();
  site.skip(120_000);
  await child.fill();
  site.skip(10_000);
  await expert.fill();
  expect((await expert.view()).players).toMatchObject([
    { share: 1, place: 2 },
    { share: 0.25, place: 1 },
  ]);
  const review = (await expert.api(`review?room=${ROOM}`)).body;
  expect(review.players.find(({ id }) => id === child.id)).toMatchObject({ share: 0.25 });
  expect((await child.api("me/games")).body.bests).toEqual([]);
  expect((await expert.api("me/games")).body.bests).toMatchObject([{ timeMs: 130_000 }]);
  expect((await child.api("challenges", { body: { room: ROOM } })).status).toBe(409);
});

test("a handicap follows its player to another puzzle and the next round, until it is lifted", async () => {
  const site = await startSite();
  const [host, child] = [await site.join(ROOM), await site.join(ROOM)];
  async function extraGivens() {
    await host.send({ type: "start" });
    site.skip(3000);
    await Promise.all([host.started(), child.started()]);
    expect(child.givens).toMatch(new RegExp(host.givens));
    const extra = emptyCells(host.givens).length - emptyCells(child.givens).length;
    await host.send({ type: "end" });
    await host.send({ type: "rematch" });
    return extra;
  }
  await host.send({ type: "handicap", member: child.id, share: 0.5 });
  await host.send({ type: "deal", difficulty: "easy", seed: "another" });
  expect(await extraGivens()).toBeGreaterThan(0);
  expect(await extraGivens()).toBeGreaterThan(0);
  await host.send({ type: "handicap", member: child.id, share: 1 });
  expect(await extraGivens()).toBe(0);
});

test(
  "with the field levelled, everybody in a family whose speeds differ eightfold wins some of 20 rounds",
  { tags: "slow" },
  async () => {
    const site = await startSite();
    const random = seededRandom("family");
    const family = [];
    for (const msPerCell of [3000, 5100, 8400, 14_400, 24_000])
      family.push({ bot: await site.join("race/medium/family"), msPerCell });
    const host = family[0].bot;
    expect(await host.outcome({ type: "level" })).toBe("no-rounds");

    for (let round = 1; round <= 20; round++) {
      await host.send({ type: "deal", difficulty: "medium", seed: `round-${round}` });
      await host.send({ type: "level" });
      await host.send({ type: "start" });
      site.skip(3000);
      const began = site.now();
      const solves = [];
      for (const { bot, msPerCell } of family) {
        await bot.started();
        const form = 0.75 + random(51) / 100;
        solves.push({ bot, ms: Math.round(KINDS.cells(fromLine(bot.givens)) * msPerCell * form) });
      }
      for (const { bot, ms } of solves.sort((a, b) => a.ms - b.ms)) {
        site.skip(began + ms - site.now());
        await bot.fill();
      }
      await host.send({ type: "rematch" });
    }
    const wins = (await host.view()).players.map((player) => player.wins);
    expect(wins).toHaveLength(5);
    expect(Math.min(...wins), wins.join()).toBeGreaterThan(0);
    expect(Math.max(...wins), wins.join()).toBeLessThanOrEqual(8);
  },
);

test("two computers, one twice as slow, are levelled to finish together", async () => {
  const site = await startSite();
  const host = await site.join("race/medium/computers");
  for (const pace of [1, 2]) await host.send({ type: "add-computer", pace });
  await host.send({ type: "level" });
  await host.send({ type: "start" });
  site.skip(3_600_000);
  const times = async () => (await host.view()).players.flatMap(({ timeMs }) => timeMs ?? []);
  await until(async () => (await times()).length === 2);
  // Each has up to 15% of luck.
  expect(spreadOf(await times())).toBeLessThan(1.35);
});
