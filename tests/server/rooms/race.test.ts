import { expect, test } from "vitest";
import { emptyCells } from "../../support/bot";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

const RACE = "race/easy/christmas";

test("a race from lobby to standings, through a restart in mid-countdown", async () => {
  const site = await startSite();
  const [ann, bob, cat] = [
    await site.join(RACE, "Ann"),
    await site.join(RACE, "Bob"),
    await site.join(RACE, "Cat"),
  ];
  expect(await ann.view()).toMatchObject({
    phase: "lobby",
    givens: null,
    grid: null,
    host: ann.id,
  });
  await ann.send({ type: "start" });
  expect(await bob.view()).toMatchObject({
    phase: "countdown",
    givens: null,
    startsAt: (await ann.view()).startsAt,
  });
  expect(await bob.outcome({ type: "set", cell: 0, digit: 1 })).toBe("not-playing");

  await site.restart(1000);
  await until(() => site.parts.rooms.all[0]?.connections.length === 3);
  site.skip(2000);
  // Nobody asks: the puzzle comes by itself.
  await until(() => [ann, bob, cat].every(({ givens }) => givens));
  await cat.fill(5);
  site.skip(60_000);
  await bob.fill();
  site.skip(10_000);
  await ann.fill();
  expect((await cat.view()).phase).toBe("playing");
  await cat.send({ type: "give-up" });
  const empty = emptyCells(ann.givens).length;
  expect(await ann.view()).toMatchObject({
    phase: "finished",
    players: [
      { name: "Ann", filled: empty, timeMs: 70_000, score: 2 },
      { name: "Bob", timeMs: 60_000, score: 3 },
      { name: "Cat", filled: 5, timeMs: null, score: 0 },
    ],
  });
});

test("two rematches at once are one game, a latecomer plays it, and the score lasts", async () => {
  const site = await startSite();
  const [ann, bob] = await site.race(RACE, "Ann", "Bob");
  const late = await site.join(RACE, "Late");
  expect([
    late.snapshot.view.players.length,
    await late.outcome({ type: "set", cell: 0, digit: 1 }),
  ]).toEqual([2, "not-player"]);
  await ann.fill();
  await bob.fill();
  expect(
    await Promise.all([ann, bob].map((bot) => bot.outcome({ type: "rematch", round: 1 }))),
  ).toEqual(["ok", "ok"]);
  expect(await late.view()).toMatchObject({
    round: 2,
    phase: "lobby",
    seed: null,
    players: [{ score: 2 }, { score: 1 }, { name: "Late", score: 0 }],
  });

  await site.restart(7 * 86_400_000);
  expect((await site.join(RACE, ann.session)).snapshot.view).toMatchObject({
    round: 2,
    players: [{ score: 2 }, { score: 1 }, { score: 0 }],
  });
});

test("a reload keeps my seat, two tabs are one player, and the host's role passes on only for a while", async () => {
  const site = await startSite();
  const [ann, bob] = await site.race(RACE, "Ann", "Bob");
  const second = await site.join(RACE, ann.session);
  await second.fill(3);
  expect([(await ann.view()).players.map(({ filled }) => filled), ann.attendees.length]).toEqual([
    [3, 0],
    2,
  ]);

  for (const tab of [ann, second]) tab.socket.close();
  await until(() => bob.attendees.length === 1);
  site.skip(7000);
  expect((await bob.view()).host).toBe(ann.id);
  site.skip(1000);
  await until(async () => (await bob.view()).host === bob.id);
  expect((await site.join(RACE, ann.session)).snapshot.view).toMatchObject({
    host: ann.id,
    players: [{ filled: 3 }, { filled: 0 }],
  });
});

test("a player who never finishes can't hold the room up, host or not", async () => {
  const site = await startSite();
  const [, bob] = await site.race(RACE, "Idle", "Bob");
  await bob.fill();
  expect(await bob.outcome({ type: "end" })).toBe("not-host");
  site.skip(5 * 60_000);
  expect([
    await bob.outcome({ type: "end" }),
    await bob.outcome({ type: "rematch", round: 1 }),
  ]).toEqual(["ok", "ok"]);
});

test("somebody long gone is not dealt in", async () => {
  const site = await startSite();
  const [ann, gone] = [await site.join(RACE, "Ann"), await site.join(RACE)];
  await site.leave(gone);
  site.skip(60_000);
  await ann.send({ type: "start" });
  expect((await ann.view()).players).toMatchObject([{ name: "Ann" }]);
});

test("a head start hands the puzzle to the child first, and the first over the line wins", async () => {
  const site = await startSite();
  const [expert, child, watcher] = [
    await site.join(RACE),
    await site.join(RACE),
    await site.join(RACE, "Watcher", { watch: true }),
  ];
  await expert.send({ type: "head-start", member: child.id, ms: 60_000 });
  await expert.send({ type: "start" });
  site.skip(3000);
  expect(
    await Promise.all(
      [child, expert, watcher].map(async (bot) => (await bot.view()).givens !== null),
    ),
  ).toEqual([true, false, false]);
  site.skip(100_000);
  await child.fill();
  site.skip(1000);
  await expert.fill();
  expect((await watcher.view()).players).toMatchObject([
    { timeMs: 41_000, score: 1 },
    { timeMs: 100_000, score: 2 },
  ]);
  expect((await watcher.api(`review?room=${RACE}`)).body.players).toMatchObject([
    { headStartMs: 0 },
    { headStartMs: 60_000 },
  ]);
});

test("the host can lock the room, remove a player, allow hints and spring a surprise", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.joinBare(RACE), await site.joinBare(RACE)];
  await ann.send({ type: "options", locked: true, surprise: true });
  await expect(site.joinBare(RACE)).rejects.toMatchObject({ code: "locked" });
  expect((await site.joinBare(`${RACE}/k7x2m9q4`)).snapshot.view.players).toHaveLength(1);

  await ann.send({ type: "remove", member: bob.id });
  await until(() => bob.socket.disconnected);
  await expect(site.joinBare(RACE, bob.session)).rejects.toMatchObject({ code: "removed" });

  await ann.send({ type: "start" });
  site.skip(3000);
  await ann.started();
  expect(ann.givens).not.toBe((await site.request("/api/puzzles/easy/christmas")).body.givens);
  expect(await ann.outcome({ type: "hint" })).toBe("no-help");
  await ann.send({ type: "options", hints: true });
  expect(await ann.send({ type: "hint" })).toHaveProperty("hint");
  await ann.send({ type: "options", hints: false });
  expect(await ann.send({ n: ann.n - 1, type: "hint" })).not.toHaveProperty("hint");
});

test("a review gives each player's longest stalls, with the step that was open", async () => {
  const site = await startSite();
  const [ann] = await site.race(RACE, "Ann");
  for (const ms of [5000, 40_000, 9000]) {
    site.skip(ms);
    await ann.fill(4);
  }
  await ann.fill();
  const { boards, durationMs } = (await ann.api(`review?room=${RACE}&round=1`)).body;
  expect(durationMs).toBe(54_000);
  expect(boards[0].stalls).toMatchObject([
    { fromMs: 5000, toMs: 45_000, step: { place: expect.anything() } },
    { fromMs: 45_000 },
    { fromMs: 0 },
  ]);
});

test("a friend races my ghost later, and we both see the result", async () => {
  const site = await startSite();
  const ann = await site.join("solo/easy/ghostly", "Ann");
  expect((await ann.api("challenges", { body: { room: ann.room } })).body.error.code).toBe(
    "not-finished",
  );
  site.skip(100_000);
  await ann.fill();
  const { room, id } = (await ann.api("challenges", { body: { room: ann.room } })).body;

  const [bob] = await site.race(room, "Bob");
  expect([bob.givens, await bob.outcome({ type: "hint" })]).toEqual([ann.givens, "no-help"]);
  site.skip(80_000);
  await bob.fill();
  expect((await ann.api("challenges")).body.challenges).toEqual([
    {
      id,
      room,
      name: "Ann",
      avatar: ann.session.player.avatar,
      timeMs: 100_000,
      mine: true,
      attempts: [{ name: "Bob", avatar: bob.session.player.avatar, timeMs: 80_000, me: false }],
    },
  ]);
});
