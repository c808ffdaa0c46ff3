import { expect, test } from "vitest";
import { seededRandom } from "@/lib/solver/random";
import { scrambled } from "@/lib/solver/symmetry";
import { fromLine, toLine } from "@/lib/sudoku/grid";
import { Calendar } from "@/server/daily/calendar";
import { emptyCells, solutionOf } from "../../support/bot";
import { seedokuBeside } from "../../support/server-process";
import { DAY_MS, NOON, startSite } from "../../support/site";

const LEADERBOARD = "daily/easy/today/leaderboard";

test("the leaderboard ranks, pages and marks my row, and each player has one attempt", async () => {
  const site = await startSite();
  const [ann, , cat] = [
    await site.daily("Ann", 90_000),
    await site.daily("Bob", 60_000),
    await site.daily("Cat", 200_000),
  ];
  expect((await site.request(`/api/${LEADERBOARD}?limit=1&offset=2`)).body).toEqual({
    date: "2026-12-25",
    total: 3,
    entries: [{ rank: 3, name: "Cat", avatar: cat.session.player.avatar, timeMs: 200_000 }],
  });
  expect((await ann.api(LEADERBOARD)).body).toMatchObject({
    entries: [{ name: "Bob" }, { name: "Ann", me: true }, { name: "Cat" }],
    me: { rank: 2, percentile: 50 },
  });
  expect((await ann.api("daily/easy/today/histogram")).body).toEqual({
    bucketMs: 30_000,
    counts: [0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0],
  });

  const again = await site.join("daily/easy/2026-12-25", ann.session);
  expect([
    again.snapshot.view.phase,
    await again.outcome({ type: "start" }),
    await again.outcome({ type: "rematch" }),
  ]).toEqual(["finished", "not-in-lobby", "wrong-mode"]);
});

test("a site's puzzles are its own, and last through a restart", async () => {
  const [site, other] = [await startSite(), await startSite()];
  const { givens } = await site.daily("Ann", 60_000);
  await site.restart();
  expect((await site.daily("Bob", 60_000)).givens).toBe(givens);
  expect((await other.daily("Cat", 60_000)).givens).not.toBe(givens);
});

test("a time under 0.4 s for each empty cell is flagged and kept off the board; nobody is banned", async () => {
  const site = await startSite();
  const quick = await site.daily("Quick", 1000);
  const least = 400 * emptyCells(quick.givens).length;
  await site.daily("Under", least - 1);
  await site.daily("Exact", least);
  expect((await quick.api(LEADERBOARD)).body).toMatchObject({
    total: 1,
    entries: [{ name: "Exact" }],
    me: { status: "flagged", rank: null },
  });
  await site.daily(quick.session, 60_000, "daily/medium/today");
  expect((await quick.api("daily/medium/today/leaderboard")).body.me.rank).toBe(1);
});

test("help unranks an attempt, but only after a warning", async () => {
  const site = await startSite();
  const ann = await site.join("daily/easy/today");
  await ann.send({ type: "start" });
  for (const type of ["hint", "check", "rewind"])
    expect(await ann.outcome({ type })).toBe("would-unrank");
  await ann.send({ type: "check", unrank: true });
  site.skip(60_000);
  await ann.fill();
  expect((await ann.api(LEADERBOARD)).body).toMatchObject({ total: 0, me: { status: "helped" } });
});

test("a game counts for the day it began, earlier days are unranked, and streaks count dates", async () => {
  const site = await startSite(
    { SEEDOKU_TIME_ZONE: "Pacific/Auckland" },
    Date.parse("2026-12-24T11:01:00Z"),
  );
  const ann = await site.daily("Ann", 60_000);
  site.skip(2 * DAY_MS - 3 * 60_000);
  await site.daily(ann.session, 120_000);
  await site.daily(ann.session, 60_000, "daily/easy/2026-12-24");
  expect((await ann.api("daily")).body).toMatchObject({
    today: "2026-12-27",
    endsAt: Date.parse("2026-12-27T11:00:00Z"),
    streak: 2,
    results: [
      { date: "2026-12-24", status: "late" },
      { date: "2026-12-25", status: "ranked" },
      { date: "2026-12-26", status: "ranked" },
    ],
  });
  expect((await ann.api("daily/easy/2026-12-28/leaderboard")).body.error.code).toBe("future-date");
});

test("an attempt that was given up can be practised, and never ranked", async () => {
  const site = await startSite();
  const ann = await site.join("daily/easy/today");
  const unsolved = async () => (await ann.api("daily")).body.unsolved;
  await ann.send({ type: "start" });
  const { givens } = ann;
  expect(await unsolved()).toEqual([
    { date: "2026-12-25", difficulty: "easy", gaveUp: false, inTime: true },
  ]);
  await ann.send({ type: "give-up" });
  expect(await unsolved()).toMatchObject([{ gaveUp: true }]);
  for (const type of ["rematch", "start"]) await ann.send({ type });
  site.skip(60_000);
  await ann.fill();
  expect([ann.givens, await ann.outcome({ type: "rematch" })]).toEqual([givens, "wrong-mode"]);
  expect((await ann.api("daily")).body).toMatchObject({
    streak: 0,
    unsolved: [],
    results: [{ status: "late" }],
  });
  expect([(await ann.api("me/games")).body.bests, (await ann.api("me/pace")).body.solves]).toEqual([
    [],
    0,
  ]);
});

test("at 00:02 an attempt from yesterday still holds the streak, until its day has closed", async () => {
  const site = await startSite();
  const { session } = await site.daily("Ann", 60_000);
  site.skip(1.5 * DAY_MS - 5 * 60_000);
  const ann = await site.join("daily/easy/today", session);
  await ann.send({ type: "start" });
  site.skip(6 * 60_000);
  expect((await ann.api("daily")).body).toMatchObject({
    today: "2026-12-27",
    streak: 1,
    unsolved: [{ date: "2026-12-26", inTime: true }],
  });
  site.skip(DAY_MS / 2);
  expect((await ann.api("daily")).body).toMatchObject({ streak: 0, unsolved: [{ inTime: false }] });
});

test("equal names are numbered through the whole leaderboard, and not page by page", async () => {
  const site = await startSite();
  for (const [index, name] of ["Sam", "Ann", "Sam", "Sam"].entries())
    await site.daily(name, 60_000 + index * 1000);
  const numbers = async (query: string) =>
    (await site.request(`/api/${LEADERBOARD}?${query}`)).body.entries.map(({ nth }) => nth);
  expect([await numbers("limit=4"), await numbers("limit=2&offset=2")]).toEqual([
    [undefined, undefined, 2, 3],
    [2, 3],
  ]);
});

test("a day on which the clocks change ends at its own midnight", () => {
  expect(
    new Calendar("Europe/London", () => Date.parse("2026-10-24T23:00:00Z")).endOf("2026-10-25"),
  ).toBe(Date.parse("2026-10-26T00:00:00Z"));
});

test("while a day is open, its puzzles are refused in any disguise, and its replays are closed", async () => {
  const site = await startSite();
  const ann = await site.daily("Ann", 60_000, "daily/hard/today");
  const solution = solutionOf(ann.givens);
  const partly = fromLine(ann.givens).map((digit, cell) => (cell < 30 ? solution[cell] : digit));
  const disguises = [ann.givens, toLine(partly), toLine(scrambled(partly, seededRandom("turned")))];
  const outcomes = async () => {
    const asked = disguises.flatMap((puzzle) =>
      ["solve", "explain", "trace", "diagnose", "grade"].map((path) =>
        ann.api(path, { body: { puzzle, strategy: "legal" } }),
      ),
    );
    const answers = await Promise.all([...asked, ann.api("review?room=daily/hard/2026-12-25")]);
    const opened = await site.join(`solo/custom/${disguises[2]}`).then(
      () => "ok",
      ({ code }) => code,
    );
    return new Set([opened, ...answers.map(({ body }) => body.error?.code ?? "ok")]);
  };
  expect(await outcomes()).toEqual(new Set(["daily-open"]));
  site.skip(DAY_MS / 2);
  expect(await outcomes()).toEqual(new Set(["ok"]));
});

test("a club has its own board for the day and the week, and its owner can remove a member", async () => {
  const site = await startSite({}, NOON - 5 * DAY_MS);
  const [ann, bob] = [await site.daily("Ann", 10 * 60_000), await site.daily("Bob", 60_000)];
  // That was a Sunday, and so last week.
  site.skip(4 * DAY_MS);
  await site.daily(ann.session, 70_000);
  site.skip(DAY_MS);
  await site.daily(ann.session, 80_000);
  await site.daily("Outsider", 30_000);

  const club = `clubs/${(await ann.api("clubs", { body: { name: "Family" } })).body.id}`;
  expect((await bob.api(club)).body).toMatchObject({
    name: "Family",
    role: "stranger",
    members: [],
  });
  site.skip(1);
  await bob.api(`${club}/members`, { body: {} });
  expect((await bob.api(`${club}?difficulty=easy`)).body.members).toMatchObject([
    { name: "Ann", todayMs: 80_000, weekDays: 2, weekMs: 150_000 },
    { name: "Bob", todayMs: null, weekDays: 0 },
  ]);

  await ann.api(`${club}/members/${ann.id}`, { method: "DELETE" });
  site.skip(1);
  await ann.api(`${club}/members`, { body: {} });
  expect((await bob.api(club)).body.role).toBe("owner");
  await bob.api(`${club}/members/${ann.id}`, { method: "DELETE" });
  expect([
    (await ann.api(`${club}/members`, { body: {} })).status,
    (await ann.api("clubs")).body.clubs,
  ]).toEqual([403, []]);
});

test("the operator can hide a name or a result while the site runs", { tags: "slow" }, async () => {
  const site = await startSite();
  const rude = await site.daily("Rude Name", 60_000);
  const coop = await site.join("coop/easy/hidden", rude.session);
  const env = { DATABASE_URL: site.databaseUrl };
  const { name } = JSON.parse(
    (await seedokuBeside(["hide-name", "Rude Name", "--json"], env)).stdout,
  );
  expect([
    (await rude.api(LEADERBOARD)).body.entries[0].name,
    (await coop.view()).players[0].name,
  ]).toEqual([name, name]);
  expect(await site.prisma.event.count({ where: { data: { contains: "Rude" } } })).toBe(0);

  const hide = ["hide-result", rude.id, "--difficulty", "easy", "--date", "2026-12-25"];
  // The command takes the real date, which must not be before the site's.
  const later = {
    ...env,
    NODE_OPTIONS: "--import ./tests/support/shiftable-clock.js",
    CLOCK_SHIFT_MS: String(NOON - Date.now()),
  };
  await seedokuBeside(hide, later);
  expect((await rude.api(LEADERBOARD)).body).toMatchObject({ total: 0, me: { status: "hidden" } });
  await seedokuBeside([...hide, "--undo"], later);
  expect((await rude.api(LEADERBOARD)).body.total).toBe(1);
});
