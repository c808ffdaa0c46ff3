import { expect, test } from "vitest";
import { type Bot, emptyCells, solutionOf } from "../../support/bot";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

const ROOM = "race/easy/limit";

async function raceWith(options: object, ...names: string[]) {
  const site = await startSite();
  const bots: Bot[] = [];
  for (const name of names) bots.push(await site.join(ROOM, name));
  await bots[0].send({ type: "options", ...options });
  async function start() {
    await bots[0].send({ type: "start" });
    site.skip(3000);
    for (const bot of bots) await bot.started();
  }
  await start();
  return { site, bots, start };
}

async function blunder(bot: Bot, count: number) {
  const solution = solutionOf(bot.givens);
  for (const cell of emptyCells(bot.givens).slice(-count))
    await bot.send({ type: "set", cell, digit: (solution[cell] % 9) + 1 });
}

const results = async (bot: Bot) =>
  (await bot.view()).players.map(({ name, place, score }) => `${name} ${place} ${score}`);
const placed = (bot: Bot) =>
  until(async () => (await bot.view()).players.every(({ place }) => place !== null));

test.each(["the time limit", "the host"])(
  "when %s ends a race, the rest are placed by right digits less wrong ones, and may finish unscored",
  async (ender) => {
    const { site, bots } = await raceWith({ limitMs: 60_000 }, "Done", "Rash", "Careful", "Twin");
    const [done, rash, careful, twin] = bots;
    expect((await done.view()).endsAt).toBe(site.now() + 60_000);
    site.skip(30_000);
    await Promise.all([done.fill(), rash.fill(12), careful.fill(8), twin.fill(8)]);
    await blunder(rash, 5);
    if (ender === "the host") await done.send({ type: "end" });
    site.skip(30_000);
    await placed(done);
    const expected = ["Done 1 4", "Rash 4 1", "Careful 2 3", "Twin 2 3"];
    expect(await results(done)).toEqual(expected);

    site.skip(15_000);
    await twin.fill();
    expect((await done.view()).players[3].timeMs).toBe(75_000);
    await site.restart();
    expect(await results(await site.join(ROOM, done.session))).toEqual(expected);
  },
);

test("somebody who had finished offline before the end goes ahead of all who were cut short", async () => {
  const { site, bots } = await raceWith({}, "Host", "Ann");
  const [host, ann] = bots;
  const began = site.now();
  await host.fill(10);
  await site.leave(ann);
  site.skip(50_000);
  await host.send({ type: "end" });
  expect(await results(host)).toEqual(["Host 1 2", "Ann 2 1"]);
  await ann.fillOffline(began + 40_000);
  expect((await host.view()).players).toMatchObject([
    { place: 2, score: 1, wins: 0 },
    { place: 1, score: 2, wins: 1, timeMs: 40_000 },
  ]);
  const { players } = (await host.api(`review?room=${ROOM}`)).body;
  expect(players.find(({ id }) => id === ann.id)).toMatchObject({ place: 1 });
});

test("a time limit that ran out while the server was down ends the round at that time", async () => {
  const { site, bots } = await raceWith({ limitMs: 5000 }, "Ann", "Bob");
  await bots[1].fill(2);
  await site.restart(600_000);
  const ann = await site.join(ROOM, bots[0].session);
  expect(await ann.outcome({ type: "set", cell: emptyCells(ann.givens)[0], digit: 1 })).toBe(
    "not-playing",
  );
  site.skip(5000);
  await placed(ann);
  expect(await results(ann)).toEqual(["Ann 2 1", "Bob 1 2"]);
});

test("a limit is from 5 seconds to an hour, or none, and only a race has one", async () => {
  const site = await startSite();
  const host = await site.join(ROOM);
  const outcomes = [];
  for (const limitMs of [4999, 5000, 3_600_000, 3_600_001, null])
    outcomes.push(await host.outcome({ type: "options", limitMs }));
  expect(outcomes).toEqual(["invalid", "ok", "ok", "invalid", "ok"]);
  await host.send({ type: "start" });
  expect((await host.view()).endsAt).toBeNull();
  const team = await site.join("coop/easy/limit");
  expect(await team.outcome({ type: "options", limitMs: 5000 })).toBe("wrong-mode");
});

test("the host lets latecomers into a running round, on everyone's clock", async () => {
  const { site, bots } = await raceWith({}, "Host");
  site.skip(20_000);
  const waiting = await site.join(ROOM, "Waiting");
  await site.join(ROOM, "Watching", { watch: true });
  expect(await results(waiting)).toEqual(["Host null 0"]);
  await bots[0].send({ type: "options", latecomers: true });
  await site.join(ROOM, "Later");
  site.skip(10_000);
  await waiting.fill();
  expect((await waiting.view()).players).toMatchObject([
    { name: "Host" },
    { name: "Waiting", timeMs: 30_000, place: 1 },
    { name: "Later" },
  ]);
});

test("a match is over at its number of wins, and the next counts afresh", async () => {
  const { site, bots, start } = await raceWith({ matchWins: 2 }, "Ann", "Bob");
  const [ann, bob] = bots;
  const wins = async () => (await ann.view()).players.map((player) => player.wins).join();
  const seen = [];
  for (const winner of [ann, bob, bob]) {
    site.skip(30_000);
    await winner.fill();
    await ann.send({ type: "end" });
    seen.push(await wins());
    await ann.send({ type: "rematch" });
    await start();
  }
  expect([...seen, await wins()]).toEqual(["1,0", "1,1", "1,2", "0,0"]);
});

test("digits entered offline before the time limit count, however late they arrive", async () => {
  const { site, bots } = await raceWith({ limitMs: 60_000 }, "Mum", "Gran");
  const [mum, gran] = bots;
  const began = site.now();
  await Promise.all([mum.fill(5), gran.fill(3)]);
  await site.leave(gran);
  site.skip(70_000);
  await placed(mum);
  expect(await results(mum)).toEqual(["Mum 1 2", "Gran 2 1"]);

  await gran.fillOffline(began + 30_000, 9);
  expect(await results(mum)).toEqual(["Mum 2 1", "Gran 1 2"]);
  expect((await mum.view()).players.map(({ wins }) => wins)).toEqual([0, 1]);
  site.skip(10_000);
  await mum.fill(20);
  expect(await results(mum)).toEqual(["Mum 2 1", "Gran 1 2"]);
});

test("nobody gets a win for a round in which they found nothing", async () => {
  const { bots } = await raceWith({ matchWins: 2 }, "Host", "Idle", "Hasty");
  await blunder(bots[2], 1);
  await bots[0].send({ type: "end" });
  expect((await bots[0].view()).players.map(({ wins }) => wins)).toEqual([0, 0, 0]);
});

test("a class that is out at break keeps its handicaps", async () => {
  const site = await startSite();
  const teacher = await site.join(ROOM);
  const pupils: Bot[] = [];
  while (pupils.length < 14) pupils.push(await site.join(ROOM));
  for (const { id } of pupils) await teacher.send({ type: "handicap", member: id, share: 0.5 });
  await teacher.send({ type: "start" });
  site.skip(3000);
  await teacher.send({ type: "end" });
  for (const pupil of pupils) await site.leave(pupil);
  site.skip(120_000);
  await teacher.send({ type: "rematch" });
  for (const { session } of pupils) await site.join(ROOM, session);
  expect((await teacher.view()).players.filter(({ share }) => share === 0.5)).toHaveLength(14);
});

test("Level the field counts a round with a hint, and takes head starts away", async () => {
  const site = await startSite();
  const [mum, kid] = [await site.join(ROOM), await site.join(ROOM)];
  await mum.send({ type: "options", hints: true });
  await mum.send({ type: "head-start", member: kid.id, ms: 5000 });
  await mum.send({ type: "start" });
  site.skip(68_000);
  await mum.fill();
  await kid.send({ type: "hint" });
  site.skip(55_000);
  await kid.fill();
  await mum.send({ type: "rematch" });
  await mum.send({ type: "level" });
  expect((await kid.view()).players[1].share).toBe(0.5);
  expect(kid.replica.members[1].headStartMs).toBe(0);
});

test("the host can replace the name of a winner whom they have removed", async () => {
  const { bots } = await raceWith({}, "Host", "Rude");
  const [host, rude] = bots;
  await rude.fill();
  await host.send({ type: "remove", member: rude.id });
  expect(await host.outcome({ type: "replace-name", member: rude.id })).toBe("ok");
  await host.view();
  expect(JSON.stringify(host.snapshot)).not.toContain("Rude");
});
