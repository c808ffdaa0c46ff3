import { expect, test } from "vitest";
import type { Bot } from "../../support/bot";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

const ROOM = "race/6x6-easy/cup";

async function competition(options: object, ...names: string[]) {
  const site = await startSite();
  const host = await site.join(ROOM, "Host");
  await host.send({ type: "watch", on: true });
  const bots: Bot[] = [];
  for (const name of names) bots.push(await site.join(ROOM, name));
  expect(await host.outcome({ type: "options", ...options })).toBe("ok");
  /** Each finishes so many seconds after the one before. */
  async function play(finishes: [Bot, number][], starter = host) {
    expect(await starter.outcome({ type: "start" })).toBe("ok");
    site.skip(3000);
    for (const [bot, seconds] of finishes) {
      await bot.started();
      site.skip(1000 * seconds);
      await bot.fill();
    }
  }
  return { site, host, bots, play };
}

const namesIn = async (bot: Bot) => (await bot.view()).players.map(({ name }) => name);

test("equal points go to the lower total time, each round has its own puzzle, and a new competition starts afresh", async () => {
  const {
    host,
    bots: [ann, bob],
    play,
  } = await competition({ rounds: 2, schedule: ["4x4-easy", "6x6-medium"] }, "Ann", "Bob");
  await play([
    [ann, 10],
    [bob, 1],
  ]);
  expect(await ann.view()).toMatchObject({ difficulty: "4x4-easy", champion: null });
  expect(await ann.outcome({ type: "rematch" })).toBe("not-host");
  await host.send({ type: "rematch" });
  expect(await host.outcome({ type: "options", rounds: 1 })).toBe("rounds-played");
  await play([
    [bob, 20],
    [ann, 5],
  ]);
  expect(await ann.view()).toMatchObject({ difficulty: "6x6-medium", champion: bob.id });

  await host.send({ type: "rematch" });
  expect(await ann.view()).toMatchObject({
    difficulty: "4x4-easy",
    champion: null,
    players: [{ score: 0 }, { score: 0 }],
  });
  const { rows, competitions } = (await ann.api(`results?room=${ROOM}`)).body;
  expect(rows).toHaveLength(4);
  expect(competitions).toEqual([
    {
      firstRound: 1,
      lastRound: 2,
      standings: [
        { rank: 1, champion: true, names: ["Bob"], score: 3, totalMs: 31_000 },
        { rank: 2, names: ["Ann"], score: 3, totalMs: 35_000 },
      ],
    },
  ]);
});

test("it has no help, handicap or chosen seed, and a device's clock doesn't count", async () => {
  const site = await startSite();
  const [host, ann] = [await site.join(ROOM, "Host"), await site.join(ROOM, "Ann")];
  await host.send({ type: "options", hints: true });
  await host.send({ type: "handicap", member: ann.id, share: 0.5 });
  await host.send({ type: "options", rounds: 3 });
  for (const command of [
    { type: "options", hints: true },
    { type: "options", supervised: true },
    { type: "handicap", member: ann.id, share: 0.5 },
    { type: "head-start", member: ann.id, ms: 5000 },
    { type: "level" },
    { type: "deal", difficulty: "easy", seed: "practised" },
  ])
    expect(await host.outcome(command)).toBe("in-competition");
  await host.send({ type: "start" });
  site.skip(3000);
  await Promise.all([host.started(), ann.started()]);
  const { seed, givens } = await ann.view();
  expect([seed === "cup", givens]).toEqual([false, host.givens]);
  expect(await ann.outcome({ type: "hint" })).toBe("no-help");
  expect((await site.request("/api/solve", { body: { puzzle: givens } })).body.error).toBeDefined();
  await site.leave(ann);
  site.skip(40_000);
  await ann.fillOffline(site.now() - 30_000);
  expect((await host.view()).players[1].timeMs).toBe(40_000);
});

test("a finalist who has left gives way; the final survives a restart, a host who leaves and a phone that drops out", async () => {
  const { site, host, bots, play } = await competition(
    { rounds: 1, finalists: 2, latecomers: true },
    "Ann",
    "Bob",
    "Cat",
    "Dan",
  );
  const [ann, bob, cat, dan] = bots;
  await play([
    [ann, 10],
    [bob, 1],
    [cat, 1],
    [dan, 1],
  ]);
  expect((await host.view()).champion).toBeNull();
  await host.send({ type: "rematch" });
  expect(await namesIn(dan)).toEqual(["Ann", "Bob"]);

  await site.leave(ann);
  await site.leave(host);
  site.skip(61_000);
  await until(
    async () => (await namesIn(dan)).join() === "Bob,Cat" && (await dan.view()).host === bob.id,
  );
  expect(await bob.outcome({ type: "options", rounds: null })).toBe("is-owner");
  expect(await bob.outcome({ type: "remove", member: cat.id })).toBe("is-owner");
  await play([], bob);
  await Promise.all([bob.started(), cat.started()]);
  await bob.fill(5);
  expect(await bob.outcome({ type: "end" })).toBe("not-host");
  await site.join(ROOM, ann.session);
  await site.restart();
  await cat.view();
  await bob.view();
  await site.leave(cat);
  site.skip(90_000);
  await cat.fillOffline(site.now() - 1000);
  site.skip(1000);
  await bob.fill();
  expect(await dan.view()).toMatchObject({
    champion: cat.id,
    players: [
      { name: "Bob", place: 2 },
      { name: "Cat", place: 1 },
    ],
  });
  expect(dan.events.filter(({ type }) => type === "move").map(({ member }) => member)).toEqual(
    Array(18).fill(dan.id),
  );
  const [{ standings }] = (await ann.api(`results?room=${ROOM}`)).body.competitions;
  expect(standings.map(({ names }) => names[0])).toEqual(["Cat", "Bob", "Ann", "Dan"]);
});

test("a final that is called off is played again", async () => {
  const {
    host,
    bots: [ann, bob],
    play,
  } = await competition({ rounds: 1, finalists: 2 }, "Ann", "Bob");
  await play([
    [ann, 10],
    [bob, 1],
  ]);
  await host.send({ type: "rematch" });
  await play([]);
  await host.send({ type: "end" });
  expect((await host.view()).champion).toBeNull();
  await host.send({ type: "rematch" });
  await play([
    [bob, 10],
    [ann, 1],
  ]);
  expect((await host.view()).champion).toBe(bob.id);
});

test("with teams, the best teams play the final, and nobody changes sides", async () => {
  const { host, bots, play } = await competition(
    { rounds: 1, finalists: 2, teams: 3 },
    "A1",
    "B1",
    "C1",
    "A2",
    "B2",
    "C2",
  );
  const [a, b, c] = bots;
  await play([
    [c, 10],
    [a, 1],
    [b, 1],
  ]);
  await host.send({ type: "rematch" });
  expect(await namesIn(host)).toEqual(["A1", "C1", "A2", "C2"]);
  expect(await b.outcome({ type: "team", member: b.id, team: 1 })).toBe("teams-fixed");
  await play([
    [bots[3], 10],
    [c, 1],
  ]);
  expect((await host.view()).champion).toBe(a.id);
  expect((await b.api(`results?room=${ROOM}`)).body.competitions[0].standings[0]).toMatchObject({
    champion: true,
    team: 1,
    names: ["A1", "A2"],
  });
});

test("an organiser who was away from the lobby is still not competing", async () => {
  const {
    site,
    host,
    bots: [ann],
  } = await competition({ rounds: 1 }, "Ann");
  await site.leave(host);
  for (let step = 0; step < 20; step++) {
    site.skip(10_000);
    await ann.view();
  }
  await site.join(ROOM, host.session);
  expect(await namesIn(ann)).toEqual(["Ann"]);
});
