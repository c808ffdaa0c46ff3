import { io } from "socket.io-client";
import { expect, test } from "vitest";
import type { Bot } from "../../support/bot";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

const RACE = "race/easy/evening";
const hide = (bot: Bot, away: boolean) =>
  bot.socket.emitWithAck("whereabouts", { away, cell: null });
const namesIn = async (bot: Bot) => (await bot.view()).players.map(({ name }) => name);

test("clients are told who is here, away, in their grace or gone", async () => {
  const site = await startSite();
  const [ann, bob] = await site.race(RACE, "Ann", "Bob");
  const told: string[] = [];
  const note = async () => told.push((await ann.view()).players[1].presence);
  await note();
  await hide(bob, true);
  await note();
  await site.leave(bob);
  site.skip(59_999);
  await note();
  site.skip(1);
  await note();
  expect(told).toEqual(["here", "away", "grace", "gone"]);
});

test.each([
  ["leaves memory", 180_000, ["Ann"]],
  ["restarts", 180_000, ["Ann"]],
  ["restarts", 30_000, ["Ann", "Friend"]],
])("when a room %s, a friend who left %i ms ago leaves %j to race", async (what, ms, dealtIn) => {
  const site = await startSite();
  const [ann, friend] = [await site.join(RACE, "Ann"), await site.join(RACE, "Friend")];
  for (const bot of [friend, ann]) await site.leave(bot);
  if (what === "restarts") await site.restart(ms);
  else await until(() => (site.skip(ms), site.parts.rooms.all.length === 0));
  const back = await site.join(RACE, ann.session);
  await back.send({ type: "start" });
  expect(await namesIn(back)).toEqual(dealtIn);
});

test("a finisher may end the round exactly when the rest are gone", async () => {
  const site = await startSite();
  const [host, ann, bob] = await site.race(RACE, "Host", "Ann", "Bob");
  for (const bot of [host, ann]) await bot.fill();
  await site.leave(bob);
  site.skip(59_999);
  expect(await ann.outcome({ type: "end" })).toBe("not-host");
  site.skip(1);
  expect(await ann.outcome({ type: "end" })).toBe("ok");
});

test("a host in the background has a stand-in, gets the role back, and can hand it over for good", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.join(RACE), await site.join(RACE)];
  await hide(ann, true);
  site.skip(8000);
  expect([(await bob.view()).host, await bob.outcome({ type: "remove", member: ann.id })]).toEqual([
    bob.id,
    "is-owner",
  ]);
  await hide(ann, false);
  expect((await bob.view()).host).toBe(ann.id);

  await ann.send({ type: "hand-over", member: bob.id });
  await site.leave(ann);
  await site.restart(60_000);
  await bob.view();
  expect((await site.join(RACE, ann.session)).snapshot.view.host).toBe(bob.id);
});

test("a restart alone doesn't change the host", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.join(RACE), await site.join(RACE)];
  ann.socket.io.reconnection(false);
  await site.restart(600_000);
  expect((await bob.view()).host).toBe(ann.id);
});

test("a lone spectator becomes host, ends the round, rematches and plays", async () => {
  const site = await startSite();
  const [ann] = await site.race(RACE, "Ann");
  const watcher = await site.join(RACE, "Watcher", { watch: true });
  await site.leave(ann);
  site.skip(60_000);
  for (const command of [
    { type: "end" },
    { type: "rematch" },
    { type: "watch", on: false },
    { type: "start" },
  ])
    expect(await watcher.outcome(command)).toBe("ok");
  expect(await namesIn(watcher)).toEqual(["Watcher"]);
});

test("a screen that only watches gives the role up to the first player", async () => {
  const site = await startSite();
  await site.join(RACE, "Screen", { watch: true });
  const ann = await site.join(RACE);
  expect(ann.snapshot.view.host).toBe(ann.id);
});

test("the host deals another puzzle in any lobby, and the friend stays", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.join(RACE), await site.join(RACE)];
  await ann.send({ type: "options", surprise: true });
  for (const [round, difficulty] of [
    [1, "hard"],
    [2, "medium"],
  ] as const) {
    await ann.send({ type: "deal", difficulty, seed: "Picked Seed" });
    expect(await bob.view()).toMatchObject({
      round,
      difficulty,
      phase: "lobby",
      seed: null,
      givens: null,
    });
    await ann.send({ type: "start" });
    expect(await ann.outcome({ type: "deal", difficulty })).toBe("not-in-lobby");
    site.skip(3000);
    await bob.started();
    expect(bob.givens).toBe(
      (await site.request(`/api/puzzles/${difficulty}/picked-seed`)).body.givens,
    );
    await ann.send({ type: "end" });
    await ann.send({ type: "rematch" });
  }
});

test("a team's puzzle can be changed until somebody writes, and no waiting move lands on it", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.join("coop/easy/deal"), await site.join("coop/easy/deal")];
  await ann.send({ type: "deal", difficulty: "expert" });
  expect(await bob.view()).toMatchObject({ difficulty: "expert", phase: "playing" });
  expect(await bob.fill(1, { round: 1 })).toMatchObject([{ error: { code: "wrong-round" } }]);
  await bob.fill(1);
  expect(await ann.outcome({ type: "deal", difficulty: "easy" })).toBe("not-in-lobby");
});

test("of 40 tabs that arrive at once, 20 get in", async () => {
  const site = await startSite();
  const session = await site.player();
  const outcomes = await Promise.allSettled(
    Array.from({ length: 40 }, () => site.join(RACE, session)),
  );
  expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(20);
});

test(
  "a room doesn't grow with its past, and still remembers scores and who was removed",
  { tags: "slow" },
  async () => {
    const site = await startSite();
    const host = await site.join(RACE, "Host");
    const visitors: Bot[] = [];
    const sizes: number[] = [];
    for (let round = 1; round <= 30; round++) {
      const [winner, removed] = [await site.join(RACE, "Winner"), await site.join(RACE, "Removed")];
      visitors.push(winner, removed);
      await host.send({ type: "remove", member: removed.id });
      await host.send({ type: "start" });
      site.skip(3000);
      await winner.fill();
      await site.leave(winner);
      await host.send({ type: "end" });
      site.skip(60_000);
      await host.send({ type: "rematch" });
      await host.view();
      sizes.push(JSON.stringify(host.snapshot).length);
    }
    expect(sizes[29] / sizes[14]).toBeLessThan(1.02);
    const { snapshot } = await site.prisma.room.findFirstOrThrow();
    expect(snapshot).not.toContain(visitors[0].id);

    await host.send({ type: "options", locked: true });
    await site.restart();
    expect((await visitors[0].api(`review?room=${RACE}&round=1`)).status).toBe(200);
    expect((await site.join(RACE, visitors[0].session)).snapshot.view.players).toContainEqual(
      expect.objectContaining({ id: visitors[0].id, score: 2 }),
    );
    await expect(site.join(RACE, visitors[1].session)).rejects.toMatchObject({ code: "removed" });
  },
);

test("a client that hangs up during its handshake doesn't stay present", async () => {
  const site = await startSite();
  const session = await site.player();
  const socket = io(site.url, {
    auth: session,
    query: { room: "race/master/slow" },
    transports: ["websocket"],
    reconnection: false,
  });
  await until(() => site.parts.rooms.all.length > 0);
  socket.io.engine.close();
  await until(() => site.parts.rooms.all[0].room.members[0]?.tabs.length === 0);
});

test("whoever opens a room to watch, and then joins in, keeps it", async () => {
  const site = await startSite();
  const ann = await site.join(RACE, "Ann", { watch: true });
  await ann.send({ type: "watch", on: false });
  expect((await site.join(RACE)).snapshot.view.host).toBe(ann.id);
});
