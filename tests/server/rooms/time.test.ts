import { expect, onTestFinished, test } from "vitest";
import { awaitedPlayers } from "@/lib/room/race/places";
import { openDatabase } from "@/server/store/db/open";
import { type BareClient, Bot, closeBots, emptyCells } from "../../support/bot";
import { until } from "../../support/scratch";
import { ServerProcess } from "../../support/server-process";
import { NOON, startSite } from "../../support/site";

const HOUR_MS = 3_600_000;
const SOLO = "solo/easy/clock";
const RACE = "race/easy/clock";

const timeOf = async (bot: BareClient) =>
  (await bot.view()).players.find(({ id }) => id === bot.id)?.timeMs;

async function finishedIn(bot: BareClient) {
  await bot.fill();
  return timeOf(bot);
}

test("thinking counts, and time on another seed doesn't, though the room leaves memory", async () => {
  const site = await startSite();
  const ann = await site.join(SOLO);
  site.skip(4000);
  await ann.fill(1);
  site.skip(40_000);
  await site.leave(ann);
  await until(() => (site.skip(70_000), site.parts.rooms.all.length === 0));
  expect(await finishedIn(await site.join(SOLO, ann.session))).toBe(44_000);
});

test.each([
  ["left before it", true, 15_000],
  ["left before it, for long", true, HOUR_MS],
  ["was still there", false, 15_000],
])("across a restart, a player who %s has the time on leaving", async (_, leaves, downMs) => {
  const site = await startSite();
  const ann = await site.join(SOLO);
  site.skip(29_000);
  await ann.fill(1);
  site.skip(32_000);
  ann.socket.io.reconnection(false);
  if (leaves) await site.leave(ann);
  await site.restart(downMs);
  expect(await finishedIn(await site.join(SOLO, ann.session))).toBe(61_000);
});

test(
  "a server that is killed dates the leaving by its last heartbeat",
  { tags: "slow" },
  async () => {
    const server = await ServerProcess.start();
    onTestFinished(() => (closeBots(), server.stop()));
    const ann = await Bot.join(server.url, SOLO);
    ann.socket.io.reconnection(false);
    await server.skip(HOUR_MS);
    const database = await openDatabase(server.settings.DATABASE_URL);
    await until(() =>
      database.prisma.node.count({ where: { aliveAt: { gt: ann.snapshot.now + HOUR_MS } } }),
    );
    await database.close();
    await server.stop("SIGKILL");
    server.settings.CLOCK_SHIFT_MS = String(5 * HOUR_MS);
    await server.run();
    expect(
      Math.floor(Number(await finishedIn(await Bot.join(server.url, SOLO, ann.session))) / HOUR_MS),
    ).toBe(1);
  },
);

test("a finish made offline has the time at which it was made", async () => {
  const site = await startSite();
  const ann = await site.joinBare(SOLO);
  const start = site.now();
  site.skip(21_000);
  await site.leave(ann);
  site.skip(HOUR_MS);
  const back = await site.joinBare(SOLO, ann.session);
  await back.fill(81, { madeAt: start + 39_000 });
  expect(await timeOf(back)).toBe(39_000);
});

test("play and pauses made offline count as they were made", async () => {
  const site = await startSite();
  const ann = await site.joinBare(SOLO);
  const start = site.now();
  site.skip(2000);
  await site.leave(ann);
  site.skip(33_000);
  const back = await site.joinBare(SOLO, ann.session);
  await back.send({ type: "pause", madeAt: start + 4000 });
  await back.send({ type: "resume", madeAt: start + 29_000 });
  await back.fill(1, { madeAt: start + 34_000 });
  expect(await finishedIn(back)).toBe(9000);
});

test("one game in two tabs goes on while either shows it", async () => {
  const site = await startSite();
  const first = await site.join(SOLO);
  const second = await site.join(SOLO, first.session);
  const hide = (tab: Bot, away: boolean) =>
    tab.socket.emitWithAck("whereabouts", { away, cell: null });
  await hide(first, true);
  site.skip(30_000);
  await hide(second, true);
  site.skip(500_000);
  await hide(first, false);
  site.skip(5000);
  expect(await finishedIn(first)).toBe(35_000);
});

test("a team's time counts once, and not for a spectator alone", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.join("coop/easy/clock"), await site.join("coop/easy/clock")];
  await site.join(ann.room, "Screen", { watch: true });
  site.skip(10_000);
  await site.leave(ann);
  site.skip(10_000);
  await site.leave(bob);
  site.skip(HOUR_MS);
  expect(await finishedIn(await site.join(ann.room, ann.session))).toBe(20_000);
});

test("with the server down, the first over the line wins, whoever reconnects first", async () => {
  const site = await startSite();
  const [ann, bob] = await site.race(RACE, "Ann", "Bob");
  const start = site.now();
  site.skip(40_000);
  for (const bot of [ann, bob]) bot.socket.io.reconnection(false);
  await site.restart(300_000);

  await until(() => !ann.socket.connected && !bob.socket.connected);
  await bob.fillOffline(start + 56_000);
  expect((await bob.view()).players[1]).toMatchObject({ timeMs: 56_000, place: 1, score: 2 });
  site.skip(10_000);
  await ann.fillOffline(start + 47_000);
  expect((await bob.view()).players).toMatchObject([
    { timeMs: 47_000, place: 1, score: 2 },
    { timeMs: 56_000, place: 2, score: 1 },
  ]);
  expect((await ann.api(`review?room=${RACE}`)).body.players).toMatchObject([
    { place: 1, offline: true },
    { place: 2, offline: true },
  ]);
});

test("a finish made offline counts though the host has since ended the round; a later one changes no place", async () => {
  const site = await startSite();
  const [host, ann, bob] = await site.race(RACE, "Host", "Ann", "Bob");
  const start = site.now();
  await ann.fill(20);
  for (const bot of [ann, bob]) await site.leave(bot);
  site.skip(50_000);
  await host.send({ type: "end" });
  site.skip(20_000);
  await ann.fillOffline(start + 45_000);
  await bob.fillOffline(start + 55_000);
  expect((await host.view()).players).toMatchObject([
    {},
    { timeMs: 45_000, place: 1, score: 3 },
    { timeMs: 55_000, place: 2, score: 2 },
  ]);
  expect((await ann.api("me/games")).body).toMatchObject({
    unfinished: [],
    finished: [{ timeMs: 45_000 }],
  });
});

test("madeAt is bounded by what the server saw", async () => {
  const site = await startSite();
  const connected = await site.join(RACE);
  const cutOff = await site.joinBare(RACE);
  const early = await site.join(RACE);
  await connected.send({ type: "start" });
  site.skip(3000);
  await connected.started();
  site.skip(30_000);
  await site.leave(cutOff);
  site.skip(10_000);
  await connected.fill(81, { madeAt: 0 });
  await (await site.joinBare(RACE, cutOff.session)).fill(81, { madeAt: 0 });
  await early.fill(81, { madeAt: site.now() + HOUR_MS });
  expect((await early.view()).players.map(({ timeMs }) => timeMs)).toEqual([
    40_000, 30_000, 40_000,
  ]);
});

test("a ranked daily is timed to its arrival", async () => {
  const site = await startSite();
  const ann = await site.join("daily/easy/today");
  await ann.send({ type: "start" });
  const start = site.now();
  await site.leave(ann);
  site.skip(90_000);
  await ann.fillOffline(start + 40_000);
  expect((await ann.api("daily/easy/today/leaderboard")).body.me).toMatchObject({
    timeMs: 90_000,
    rank: 1,
  });
});

test.each([-HOUR_MS, HOUR_MS])(
  "a clock that steps by %i ms changes no game, even across a restart",
  async (ms) => {
    const site = await startSite();
    const [solo, daily, racer] = [
      await site.join(SOLO),
      await site.join("daily/easy/today"),
      await site.join(RACE),
    ];
    for (const bot of [daily, racer]) await bot.send({ type: "start" });
    site.skip(1000);
    await site.stepClock(ms);
    site.skip(2000);
    await racer.started();
    site.skip(14_000);
    await site.restart();
    await solo.view();
    site.skip(20_000);
    expect([await finishedIn(solo), await finishedIn(daily), await finishedIn(racer)]).toEqual([
      37_000, 37_000, 34_000,
    ]);
    expect((await solo.api("daily")).body.now).toBe(NOON + 37_000 + ms);
  },
);

test("a clock that is set back while the site is down freezes no game", async () => {
  const site = await startSite();
  const daily = await site.join("daily/easy/today");
  await daily.send({ type: "start" });
  site.skip(20_000);
  await site.restart(-HOUR_MS);
  site.skip(17_000);
  expect(await finishedIn(daily)).toBe(37_000);
});

test.each([
  [15 * HOUR_MS - 1, "ranked", 1],
  [15 * HOUR_MS, "late", 0],
  [46 * HOUR_MS, "late", 0],
])("a daily begun at noon and finished %i ms later is %s", async (ms, status, streak) => {
  const site = await startSite();
  const ann = await site.daily("Ann", ms);
  expect((await ann.api("daily")).body).toMatchObject({ streak, results: [{ status }] });
});

test("yesterday's puzzle stays closed to the solver while it can still be ranked", async () => {
  const site = await startSite();
  const ann = await site.join("daily/easy/today");
  await ann.send({ type: "start" });
  const solve = async () =>
    (await site.request("/api/solve", { body: { puzzle: ann.givens } })).status;
  site.skip(14 * HOUR_MS);
  expect(await solve()).toBe(403);
  site.skip(HOUR_MS);
  expect(await solve()).toBe(200);
});

test("moving the time zone west neither strands the running daily nor opens it to the solver", async () => {
  const site = await startSite({ SEEDOKU_TIME_ZONE: "Pacific/Auckland" });
  const ann = await site.join("daily/easy/2026-12-26");
  await ann.send({ type: "start" });
  await site.leave(ann);
  await site.restart(60_000, { timeZone: "America/Los_Angeles" });
  expect((await site.request("/api/solve", { body: { puzzle: ann.givens } })).body.error.code).toBe(
    "daily-open",
  );
  await (await site.join(ann.room, ann.session)).fill();
  expect((await ann.api("daily")).body).toMatchObject({
    today: "2026-12-26",
    endsAt: Date.parse("2026-12-27T08:00:00Z"),
    streak: 1,
    results: [{ status: "ranked", timeMs: 60_000 }],
  });
});

test("the time is told as a number, even to a player who is over their limit", async () => {
  const site = await startSite({ SEEDOKU_RATE_LIMITS: "on" });
  const ann = await site.join(SOLO);
  await until(async () =>
    (
      await Promise.all(
        Array.from({ length: 100 }, () => ann.socket.emitWithAck("point", { cell: 0 })),
      )
    ).some(({ ok }) => !ok),
  );
  expect(await ann.socket.emitWithAck("time")).toBe(NOON);
});

test("a page that has fallen silent might be ahead, also in the background, until it says otherwise", async () => {
  const site = await startSite();
  const bob = await site.join(RACE);
  const ann = await site.joinBare(RACE, "Ann", {}, { reportsCaughtUp: true, away: true });
  async function awaited() {
    await bob.view();
    return awaitedPlayers(bob.replica).members.map(({ id }) => id);
  }
  await ann.socket.emitWithAck("caught-up", { at: site.now() });
  await bob.send({ type: "start" });
  site.skip(20_000);
  await bob.fill();
  expect(await awaited()).toEqual([ann.id]);
  await ann.socket.emitWithAck("caught-up", { at: site.now() });
  expect(await awaited()).toEqual([]);
});

test("a move that arrives late leaves the newer digit of the same player's other device", async () => {
  const site = await startSite();
  const phone = await site.join(SOLO);
  const [cell, other] = emptyCells(phone.givens);
  await site.leave(phone);
  const madeAt = site.now() + 10_000;
  site.skip(60_000);
  const laptop = await site.join(SOLO, phone.session);
  await laptop.send({ type: "set", cell, digit: 7 });
  const back = await site.join(SOLO, phone.session);
  const late = (at: number) => back.outcome({ type: "set", cell: at, digit: 3, over: 0, madeAt });
  expect([await late(cell), await late(other)]).toEqual(["overtaken", "ok"]);
  const { grid } = await laptop.view();
  expect([grid?.[cell], grid?.[other]]).toEqual(["7", "3"]);
});

test("a hiding that was held up on its way stops the clock from when it happened", async () => {
  const site = await startSite();
  const ann = await site.join(SOLO, "Ann");
  const start = site.now();
  site.skip(20_000);
  await Promise.all(
    [
      [true, 3000],
      [false, 15_000],
    ].map(([away, ms]) =>
      ann.socket.emitWithAck("whereabouts", { away, cell: null, madeAt: start + Number(ms) }),
    ),
  );
  expect(await finishedIn(ann)).toBe(8000);
});

test("a page that was closed while the network was down doesn't run the clock on", async () => {
  const site = await startSite();
  const closed = await site.join(SOLO, "Ann");
  closed.socket.io.reconnection(false);
  site.skip(3000);
  await closed.view();
  site.skip(15_000);
  expect(
    await finishedIn(await site.join(SOLO, closed.session, {}, { closed: [closed.client] })),
  ).toBe(3000);
});
