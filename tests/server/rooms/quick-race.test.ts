import { expect, test } from "vitest";
import { generate } from "@/lib/solver/generator/generate";
import { toLine } from "@/lib/sudoku/grid";
import type { Bot } from "../../support/bot";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";
import { everythingIn } from "../../support/stored";

type Site = Awaited<ReturnType<typeof startSite>>;

const ask = async (site: Site, { token }, difficulty = "easy"): Promise<string> =>
  (await site.request("/api/quick-race", { token, body: { difficulty } })).body.room;

async function enter(site: Site, name: string) {
  const session = await site.player(name);
  return site.join(await ask(site, session), session);
}

async function untilTheOff(site: Site, bot: Bot) {
  site.skip(7000);
  await until(async () => (await bot.view()).phase === "countdown");
  site.skip(3000);
  await bot.started();
}

const computers = async (bot: Bot) => (await bot.view()).players.filter(({ computer }) => computer);
const allHome = (bot: Bot) =>
  until(async () => (await computers(bot)).every(({ place }) => place !== null));

test("somebody alone races three computers within 15 seconds, on a puzzle that nobody can have tried", async () => {
  const site = await startSite();
  const asked = site.now();
  const ann = await enter(site, "Ann");
  expect(await ann.view()).toMatchObject({ phase: "lobby", host: null, seed: null, givens: null });
  await untilTheOff(site, ann);
  const { startsAt, players, givens, seed } = await ann.view();
  expect(Number(startsAt) - asked).toBeLessThan(15_000);
  expect(players.map(({ name, computer }) => [name, computer])).toEqual([
    ["Ann", false],
    ["Computer Fox", true],
    ["Computer Owl", true],
    ["Computer Elk", true],
  ]);
  expect(ann.room).not.toContain(seed);
  expect(givens).toBe(toLine(generate("easy", seed ?? "").givens));

  site.skip(120_000);
  await until(async () => (await computers(ann)).every(({ filled }) => filled > 0));
  await ann.fill();
  expect((await ann.view()).players[0].place).toBe(1);
  site.skip(600_000);
  await allHome(ann);
  const home = (await computers(ann)).sort((a, b) => Number(a.timeMs) - Number(b.timeMs));
  expect(home.map(({ place }) => place)).toEqual([2, 3, 4]);

  const review = (await ann.api(`review?room=${ann.room}`)).body;
  expect(review.players[1]).toMatchObject({ name: "Computer Fox", computer: true, offline: false });
  expect(review.boards.map(({ strokes }) => strokes.length)).toEqual(
    Array(4).fill(givens?.split(".").length - 1),
  );
  // Neither a computer's plan nor its digits are sent, and no table knows of it.
  expect(JSON.stringify(ann.heard)).not.toMatch(/"plan":|"plans":\{"/);
  expect(ann.events.filter((event) => event.type === "move" && event.member !== ann.id)).toEqual(
    [],
  );
  const { event, room, ...tables } = await everythingIn(site.prisma);
  expect(
    [JSON.stringify([event, room]), JSON.stringify(tables)].map((text) =>
      text.includes("computer-"),
    ),
  ).toEqual([true, false]);
});

test("those who ask together meet, four to a race and each in one only", async () => {
  const site = await startSite();
  const people = await Promise.all(Array.from({ length: 9 }, () => site.player()));
  const rooms = await Promise.all([...people, ...people].map((each) => ask(site, each)));
  expect(rooms.slice(9)).toEqual(rooms.slice(0, 9));
  expect(
    [...new Set(rooms)].map((room) => rooms.filter((each) => each === room).length / 2).sort(),
  ).toEqual([1, 4, 4]);
  expect(rooms).not.toContain(await ask(site, await site.player(), "hard"));
  site.skip(5000);
  expect(rooms).not.toContain(await ask(site, await site.player()));
});

test("four people start at once, and strangers have reactions but no chat and no host", async () => {
  const site = await startSite();
  const bots = [await enter(site, "A"), await enter(site, "B"), await enter(site, "C")];
  const [ann, bob] = bots;
  const commands = [
    { type: "start" },
    { type: "options", chat: true },
    { type: "remove", member: bob.id },
    { type: "add-computer" },
    { type: "chat", text: "hi" },
  ];
  expect(await Promise.all(commands.map((command) => ann.outcome(command)))).toEqual([
    ...Array(4).fill("not-host"),
    "chat-off",
  ]);
  ann.socket.emit("react", { reaction: "clap" });
  await until(() => bob.heard.some(([name]) => name === "react"));

  await enter(site, "D");
  site.skip(1);
  await until(async () => (await ann.view()).phase === "countdown");
  expect(await computers(ann)).toEqual([]);
  site.skip(400_000);
  await ann.fill();
  site.skip(400_000);
  expect([await ann.outcome({ type: "end" }), await bob.outcome({ type: "hint" })]).toEqual([
    "not-host",
    "no-help",
  ]);
});

test("a slow page takes a computer's lane in the countdown, and somebody who left has none", async () => {
  const site = await startSite();
  const [ann, gone] = [await enter(site, "Ann"), await enter(site, "Gone")];
  await site.leave(gone);
  site.skip(7000);
  await until(async () => (await ann.view()).phase === "countdown");
  const slow = await site.join(ann.room, "Slow");
  site.skip(3000);
  await slow.started();
  await site.join(ann.room, "Late");
  expect((await ann.view()).players.map(({ name }) => name)).toEqual([
    "Ann",
    "Computer Fox",
    "Computer Owl",
    "Slow",
  ]);
});

test("Race again keeps people together, and somebody who leaves holds nobody up", async () => {
  const site = await startSite();
  const [ann, bob, cat] = [
    await enter(site, "Ann"),
    await enter(site, "Bob"),
    await enter(site, "Cat"),
  ];
  await untilTheOff(site, ann);
  const first = ann.givens;
  await site.leave(cat);
  site.skip(60);
  await ann.fill();
  expect((await ann.view()).players[0].place).toBe(1);
  expect(await ann.outcome({ type: "rematch" })).toBe("not-finished");
  await bob.fill();
  const again = { type: "rematch", round: 1 };
  expect(await Promise.all([ann.outcome(again), bob.outcome(again)])).toEqual(["ok", "ok"]);
  await untilTheOff(site, ann);
  expect(await ann.view()).toMatchObject({
    round: 2,
    players: [{ name: "Ann" }, { name: "Bob" }, { computer: true }, { computer: true }],
  });
  expect(ann.givens).not.toBe(first);
  const { players } = (await ann.api(`review?room=${ann.room}&round=1`)).body;
  expect(players.map(({ place }) => place)).toEqual([1, 2, 3, 3]);
});

test("with nobody there computers write nothing, and a restart changes none of their times", async () => {
  const site = await startSite();
  const ann = await enter(site, "Ann");
  await untilTheOff(site, ann);
  await site.leave(ann);
  const events = await site.prisma.event.findMany();
  const planned = events
    .map(({ data }) => JSON.parse(data))
    .flatMap(({ plan }) => plan?.at(-1)[0] ?? []);
  site.skip(1000);
  site.skip(50_000);
  await until(() => !site.parts.rooms.all.some(({ isBusy }) => isBusy));
  site.skip(60_000);
  const last = await site.prisma.event.findFirst({ orderBy: { seq: "desc" } });
  expect([site.parts.rooms.all.length, last?.seq]).toEqual([0, events.length]);

  await site.restart(900_000);
  const back = await site.join(ann.room, ann.session);
  expect((await computers(back)).map(({ timeMs }) => timeMs)).toEqual(planned);
  await back.fill();
  expect((await back.view()).players[0].place).toBe(4);
});

test("rivals are as quick as the player has shown themselves to be, and help doesn't count", async () => {
  const site = await startSite();
  const ann = await site.daily("Ann", 60_000);
  for (const seed of ["a", "b"]) {
    const solo = await site.join(`solo/easy/${seed}`, ann.session);
    await solo.send({ type: "check" });
    site.skip(30_000);
    await solo.fill();
  }
  expect((await ann.api("me/pace")).body).toMatchObject({
    pace: 0.2,
    solves: 1,
    expected: { 1: { difficulty: "easy", timeMs: 60_000 } },
  });
  const racer = await site.join(await ask(site, ann.session), ann.session);
  await untilTheOff(site, racer);
  site.skip(110_000);
  await allHome(racer);
  expect(Math.min(...(await computers(racer)).map(({ timeMs }) => Number(timeMs)))).toBeGreaterThan(
    40_000,
  );
});

test("a host adds computers at a chosen strength, which race by the room's rules and never run it", async () => {
  const site = await startSite();
  const host = await site.join("race/easy/practice", "Host");
  await host.send({ type: "add-computer", pace: 0.1 });
  await host.send({ type: "add-computer", pace: 4 });
  await host.send({ type: "add-computer" });
  const [quick, slow, spare] = await computers(host);
  expect(await host.outcome({ type: "hand-over", member: quick.id })).toBe("is-computer");
  await host.send({ type: "remove", member: spare.id });
  await host.send({ type: "deal", difficulty: "medium" });
  await host.send({ type: "handicap", member: quick.id, share: 0.5 });
  await host.send({ type: "options", limitMs: 600_000 });
  await host.send({ type: "start" });
  await site.leave(host);
  await site.restart(3_600_000);

  const back = await site.join(host.room, host.session);
  site.skip(5000);
  await allHome(back);
  expect(await back.view()).toMatchObject({
    host: host.id,
    players: [{ place: 3 }, { id: quick.id, place: 1 }, { id: slow.id, place: 2, timeMs: null }],
  });
  expect(back.snapshot.view.players[2].filled).toBeLessThan(30);
  await back.send({ type: "rematch" });
  await back.send({ type: "watch", on: true });
  expect(await back.outcome({ type: "start" })).toBe("no-players");
  const outcomes = await Promise.all(
    Array.from({ length: 6 }, () => back.outcome({ type: "add-computer" })),
  );
  expect(outcomes).toEqual([...Array(5).fill("ok"), "no-lane"]);
});

test("before any round, Level the field goes by the players' paces", async () => {
  const site = await startSite();
  const [quick, slow] = [await site.daily("Quick", 60_000), await site.daily("Slow", 240_000)];
  const host = await site.join("race/easy/first", quick.session);
  await site.join(host.room, "New");
  expect(await host.outcome({ type: "level" })).toBe("no-rounds");
  await site.join(host.room, slow.session);
  await host.send({ type: "level" });
  expect((await host.view()).players.map(({ share }) => share)).toEqual([1, 1, 0.25]);
});

test("a race that everyone has left can be reviewed later, with its computers home and its deserter placed last", async () => {
  const site = await startSite();
  const [ann, bob] = [await enter(site, "Ann"), await enter(site, "Bob")];
  await untilTheOff(site, ann);
  site.skip(30_000);
  await Promise.all([ann.fill(), bob.fill(3)]);
  for (const bot of [ann, bob]) await site.leave(bot);
  expect((await ann.api(`review?room=${ann.room}`)).body.error.code).toBe("not-finished");
  const listed = async () => (await ann.api("me/games")).body.finished[0];
  expect((await listed()).roundOpen).toBe(true);
  await site.restart(3_600_000);
  const { players } = (await ann.api(`review?room=${ann.room}`)).body;
  expect((await listed()).roundOpen).toBeUndefined();
  expect(players).toMatchObject([
    { place: 1 },
    { place: 4 },
    { timeMs: expect.any(Number) },
    { timeMs: expect.any(Number) },
  ]);
});

test("a page that has been in the background for a minute holds nobody up, and is not dealt in", async () => {
  const site = await startSite();
  const [ann, asleep] = [await enter(site, "Ann"), await enter(site, "Asleep")];
  await untilTheOff(site, ann);
  await asleep.socket.emitWithAck("whereabouts", { away: true, cell: null });
  await ann.fill();
  expect(await ann.outcome({ type: "rematch" })).toBe("not-finished");
  site.skip(60_000);
  expect(await ann.outcome({ type: "rematch" })).toBe("ok");
  await untilTheOff(site, ann);
  expect(await computers(ann)).toHaveLength(3);
});
