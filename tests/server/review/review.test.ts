import { expect, test } from "vitest";
import type { Session } from "@/lib/protocol/http";
import { type Bot, emptyCells } from "../../support/bot";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

const RACE = "race/easy/results";

async function solved(
  site: Awaited<ReturnType<typeof startSite>>,
  room: string,
  who: Session,
  ms: number,
) {
  const bot = await site.join(room, who);
  site.skip(ms);
  await bot.fill();
  return bot;
}

const bestsOf = async (bot: Bot) =>
  (await bot.api("me/games")).body.bests.map(({ timeMs }) => timeMs);

test("a place stands when its holder is removed, and they keep their review", async () => {
  const site = await startSite();
  const [host, winner] = await site.race(RACE, "Host", "Winner");
  await winner.fill();
  await host.send({ type: "remove", member: winner.id });
  site.skip(1000);
  await host.fill();
  expect((await host.view()).players).toMatchObject([{ name: "Host", place: 2, score: 1 }]);
  expect((await winner.api(`review?room=${RACE}&round=1`)).body.players).toMatchObject([
    { name: "Host", place: 2 },
    { name: "Winner", place: 1 },
  ]);
});

test("one teammate's help is everyone's", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.join("coop/easy/help"), await site.join("coop/easy/help")];
  await ann.send({ type: "hint" });
  await bob.fill();
  expect((await bob.api("me/games")).body.finished).toMatchObject([{ helped: true }]);
  expect((await bob.api(`review?room=${bob.room}`)).body.players).toMatchObject([{ helped: true }]);
});

test("help follows a solve into its ghost, and the ghost into the review", async () => {
  const site = await startSite();
  const ann = await site.join("solo/easy/helped", "Ann");
  await ann.send({ type: "check" });
  site.skip(100_000);
  await ann.fill();
  const challenge = (await ann.api("challenges", { body: { room: ann.room } })).body;
  expect(challenge.helped).toBe(true);
  const [bob] = await site.race(challenge.room, "Bob");
  await bob.fill();
  expect((await bob.api(`review?room=${bob.room}`)).body).toMatchObject({
    durationMs: 100_000,
    ghost: {
      name: "Ann",
      timeMs: 100_000,
      helped: true,
      marks: emptyCells(ann.givens).map((cell) => [100_000, cell, true]),
    },
  });
});

test("a practice daily says that it had help", async () => {
  const site = await startSite();
  const ann = await site.join("daily/easy/2026-12-20");
  for (const type of ["start", "hint"]) await ann.send({ type });
  await ann.fill();
  expect((await ann.api("daily/easy/2026-12-20/leaderboard")).body.me).toMatchObject({
    status: "late",
    helped: true,
  });
});

test.each(["explain", "trace"])(
  "watching a puzzle solved by %s is help, but not afterwards",
  async (route) => {
    const site = await startSite();
    const before = await site.join("solo/easy/watched");
    const after = await solved(site, "solo/easy/watched", await site.player(), 60_000);
    for (const bot of [before, after])
      await bot.api(route, { body: { puzzle: bot.givens, strategy: "legal" } });
    await before.fill();
    expect((await before.api("me/games")).body).toMatchObject({
      finished: [{ helped: true }],
      bests: [],
    });
    expect(await bestsOf(after)).toEqual([60_000]);
  },
);

test("so is replaying a rival's solve of it", async () => {
  const site = await startSite();
  const [ann, bob] = await site.race(RACE, "Ann", "Bob");
  await ann.fill();
  await bob.send({ type: "give-up" });
  await bob.api(`review?room=${RACE}`);
  expect(await bestsOf(await solved(site, "solo/easy/results", bob.session, 60_000))).toEqual([]);
});

test("a puzzle that I have finished before sets no best: as my own ghost, in a race, or brought", async () => {
  const site = await startSite();
  const ann = await solved(site, "solo/easy/results", await site.player(), 100_000);
  const { givens } = (await site.request("/api/puzzles/easy/brought")).body;
  await solved(site, `solo/custom/${givens}`, ann.session, 100_000);
  await solved(site, "solo/easy/brought", ann.session, 30_000);
  for (const room of [
    (await ann.api("challenges", { body: { room: ann.room } })).body.room,
    RACE,
  ]) {
    const again = await site.join(room, ann.session);
    await again.send({ type: "start" });
    site.skip(33_000);
    await again.fill();
  }
  expect((await ann.api("me/games")).body.finished).toHaveLength(5);
  expect(await bestsOf(ann)).toEqual([100_000]);
});

test("a review counts the last stall of somebody who gave up, and says that they did", async () => {
  const site = await startSite();
  const [ann] = await site.race(RACE, "Ann");
  site.skip(5000);
  await ann.fill(3);
  site.skip(200_000);
  await ann.send({ type: "give-up" });
  expect((await ann.api(`review?room=${RACE}`)).body).toMatchObject({
    durationMs: 205_000,
    players: [{ gaveUp: true, timeMs: null }],
    boards: [{ stalls: [{ fromMs: 5000, toMs: 205_000 }, { fromMs: 0 }] }],
  });
});

test("giving up without a move is listed in a challenge's results", async () => {
  const site = await startSite();
  const ann = await solved(site, "solo/easy/results", await site.player(), 100_000);
  const { room, id } = (await ann.api("challenges", { body: { room: ann.room } })).body;
  const [bob] = await site.race(room, "Bob");
  await bob.send({ type: "give-up" });
  expect((await ann.api(`challenges/${id}`)).body.attempts).toEqual([
    { name: "Bob", avatar: bob.session.player.avatar, timeMs: null, me: false },
  ]);
});

test("a new name shows in every old room at once, and is in no log", async () => {
  const site = await startSite();
  const [ann, bob] = await site.race(RACE, "Annie", "Bob");
  await ann.fill();
  await ann.send({ type: "end" });
  for (const bot of [ann, bob]) await site.leave(bot);
  const open = await site.join("coop/easy/open");
  await site.leave(await site.join(open.room, ann.session));
  await until(() => (site.skip(60_000), site.parts.rooms.all.length === 1));

  await ann.api("session", { body: { name: "Annabelle" } });
  await until(() =>
    open.events.some((event) => event.type === "renamed" && event.name === "Annabelle"),
  );
  expect((await bob.api(`review?room=${RACE}`)).body.players[0].name).toBe("Annabelle");
  expect((await site.join(RACE, bob.session)).snapshot.view.players[0].name).toBe("Annabelle");
  expect(await site.prisma.event.count({ where: { data: { contains: '"name"' } } })).toBe(0);
});

test("so is looking on while a team solves it, and a hint taken on it elsewhere", async () => {
  const site = await startSite();
  const onlooker = await site.join("coop/easy/results", "Onlooker", { watch: true });
  await (await site.join(onlooker.room)).fill();
  expect(await bestsOf(await solved(site, "solo/easy/results", onlooker.session, 60_000))).toEqual(
    [],
  );

  const ann = await site.join("solo/easy/results");
  await ann.send({ type: "hint" });
  const racer = await site.join(RACE, ann.session);
  await racer.send({ type: "start" });
  site.skip(60_000);
  await racer.fill();
  expect((await ann.api("me/games")).body).toMatchObject({
    finished: [{ helped: true }],
    bests: [],
  });
});

test("a rival who had solved a ghost's puzzle before is listed as such", async () => {
  const site = await startSite();
  const ann = await solved(site, "solo/easy/seen", await site.player("Ann"), 100_000);
  const bob = await solved(site, "solo/easy/seen", await site.player("Bob"), 200_000);
  const { id, room } = (await ann.api("challenges", { body: { room: ann.room } })).body;
  for (const who of [bob.session, "Cat"]) {
    const rival = await site.join(room, who);
    await rival.send({ type: "start" });
    site.skip(60_000);
    await rival.fill();
  }
  const { attempts } = (await ann.api(`challenges/${id}`)).body;
  expect(Object.fromEntries(attempts.map(({ name, repeat }) => [name, repeat]))).toEqual({
    Bob: true,
    Cat: undefined,
  });
});
