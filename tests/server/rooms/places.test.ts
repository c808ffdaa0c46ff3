import { expect, test } from "vitest";
import { awaitedPlayers } from "@/lib/room/race/places";
import { type Bot, emptyCells, solutionOf } from "../../support/bot";
import { startSite } from "../../support/site";

const ROOM = "race/easy/places";

const standings = async (bot: Bot) =>
  (await bot.view()).players.map(
    ({ name, place, score, wins }) => `${name} ${place} ${score} ${wins}`,
  );
const rows = async (bot: Bot) => (await bot.api(`results?room=${ROOM}`)).body.rows;

/** In this round of a match to two wins, Ann's phone drops off at the start. Bob has won any before it, and wins at 1:25. */
async function annIsCutOff(round = 1) {
  const site = await startSite();
  const [bob, ann] = await site.race(ROOM, "Bob", "Ann");
  await bob.send({ type: "options", matchWins: 2 });
  for (let won = 1; won < round; won++) {
    await bob.fill();
    for (const type of ["end", "rematch", "start"]) await bob.send({ type });
    site.skip(3000);
    await ann.started();
  }
  const [began, { givens }] = [site.now(), ann];
  await site.leave(ann);
  site.skip(85_000);
  await bob.fill();

  /** Her phone comes back, and sends the finish that she made so long after the start. */
  async function annIsBack(finishedMs: number) {
    const back = await site.joinBare(ROOM, ann.session);
    const solution = solutionOf(givens);
    const madeAt = began + finishedMs;
    const send = (cell: number) =>
      back.outcome({ type: "set", cell, digit: solution[cell], round, madeAt });
    // Some arrive alone and some together, so they are in several commits.
    const [first, second, ...rest] = emptyCells(givens);
    const outcomes = [
      await send(first),
      await send(second),
      ...(await Promise.all(rest.map(send))),
    ];
    expect(new Set(outcomes)).toEqual(new Set(["ok"]));
    return back;
  }
  return { site, bob, annIsBack };
}

/** How many people a page would say might be ahead. */
async function awaited(site: Awaited<ReturnType<typeof startSite>>, { session }: Bot) {
  const page = await site.join(ROOM, session);
  return awaitedPlayers(page.replica).members.length;
}

test("a finish made offline at 1:03 beats one made online at 1:25", async () => {
  const { site, bob, annIsBack } = await annIsCutOff();
  expect([await standings(bob), await awaited(site, bob)]).toEqual([
    ["Bob 1 2 1", "Ann null 0 0"],
    1,
  ]);
  site.skip(3000);
  await annIsBack(63_000);
  expect([await standings(bob), await awaited(site, bob)]).toEqual([["Bob 2 1 0", "Ann 1 2 1"], 0]);
});

test("it does so after Rematch too, and through a restart", async () => {
  const { site, bob, annIsBack } = await annIsCutOff();
  for (const type of ["end", "rematch"]) await bob.send({ type });
  expect(await awaited(site, bob)).toBe(1);
  await site.restart(10_000);
  const ann = await annIsBack(63_000);
  expect(await standings(ann)).toEqual(["Bob null 1 0", "Ann null 2 1"]);
  expect(await rows(ann)).toMatchObject([
    { name: "Ann", place: 1, timeMs: 63_000, score: 2 },
    { name: "Bob", place: 2, timeMs: 85_000, score: 1 },
  ]);
  expect((await ann.api(`review?room=${ROOM}&round=1`)).body.players).toMatchObject([
    { name: "Bob", place: 2 },
    { name: "Ann", place: 1, timeMs: 63_000, offline: true },
  ]);
});

test("a match that seemed to be won goes on, if its last round turns out otherwise", async () => {
  const { site, bob, annIsBack } = await annIsCutOff(2);
  for (const type of ["end", "rematch"]) await bob.send({ type });
  expect(await standings(bob)).toEqual(["Bob null 4 0"]);
  site.skip(3000);
  await annIsBack(63_000);
  expect(await standings(bob)).toEqual(["Bob null 3 1", "Ann null 3 1"]);
  expect(bob.events.at(-1)).toMatchObject({ type: "late", champion: null });
});

test("once the next round has started, it is kept as her solve and moves nobody", async () => {
  const { site, bob, annIsBack } = await annIsCutOff();
  for (const type of ["end", "rematch", "start"]) await bob.send({ type });
  site.skip(10_000);
  const ann = await annIsBack(63_000);
  expect((await ann.api("me/games")).body.finished).toMatchObject([{ round: 1, timeMs: 63_000 }]);
  expect(await rows(bob)).toMatchObject([
    { name: "Bob", place: 1, score: 2, wins: 1 },
    { name: "Ann", place: 2, timeMs: null, score: 1 },
  ]);
  expect((await ann.api(`review?room=${ROOM}&round=1`)).body.players).toMatchObject([
    { name: "Bob", place: 1 },
    { name: "Ann", timeMs: 63_000, late: true },
  ]);
});

test("a better place never scores less, though latecomers are let in after the first finish", async () => {
  const site = await startSite();
  const [first, second] = await site.race(ROOM, "First", "Second");
  site.skip(60_000);
  await first.fill();
  await first.send({ type: "options", latecomers: true });
  const late = [await site.join(ROOM, "Third"), await site.join(ROOM, "Fourth")];
  for (const bot of [second, ...late]) {
    site.skip(10_000);
    await bot.fill();
  }
  expect(await standings(first)).toEqual([
    "First 1 4 1",
    "Second 2 3 0",
    "Third 3 2 0",
    "Fourth 4 1 0",
  ]);
});

test("the results have every round and everyone who scored, and say who gave up with what", async () => {
  const site = await startSite();
  const [teacher, pupil, gone] = await site.race(ROOM, "Teacher", "Pupil", "Gone");
  const toFind = emptyCells(pupil.givens).length;
  site.skip(40_000);
  await gone.fill();
  await pupil.fill(2);
  for (const cell of emptyCells(pupil.givens).slice(-12))
    await pupil.send({ type: "set", cell, digit: (solutionOf(pupil.givens)[cell] % 9) + 1 });
  await pupil.send({ type: "give-up" });
  await teacher.fill(5);
  await teacher.send({ type: "end" });
  await teacher.send({ type: "remove", member: gone.id });
  for (const type of ["rematch", "start"]) await teacher.send({ type });
  site.skip(33_000);
  await pupil.fill();
  for (const type of ["end", "rematch"]) await teacher.send({ type });

  expect(await rows(teacher)).toMatchObject([
    { round: 1, name: "Gone", place: 1, timeMs: 40_000, right: toFind, points: 3 },
    { round: 1, name: "Teacher", place: 2, timeMs: null, right: 5, points: 2, gaveUp: false },
    { round: 1, name: "Pupil", place: null, right: 2, wrong: 12, toFind, points: 0, gaveUp: true },
    { round: 2, name: "Pupil", place: 1, timeMs: 30_000, points: 2, score: 2 },
    { round: 2, name: "Teacher", place: 2, right: 0, points: 1, score: 3 },
  ]);
  expect((await teacher.api(`review?room=${ROOM}&round=1`)).body.players).toMatchObject([
    { name: "Teacher", place: 2, digits: 5 },
    { name: "Pupil", gaveUp: true },
    { name: "Gone", place: 1 },
  ]);
});

test("nobody waits for somebody who left before the start", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.join(ROOM), await site.join(ROOM)];
  await site.leave(bob);
  await ann.send({ type: "start" });
  site.skip(20_000);
  await ann.fill();
  expect(await awaited(site, ann)).toBe(0);
});
