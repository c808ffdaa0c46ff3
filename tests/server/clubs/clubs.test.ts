import { expect, test } from "vitest";
import { DAY_MS, startSite } from "../../support/site";

async function clubOf(...names: string[]) {
  const site = await startSite();
  const bots = [];
  for (const name of names) bots.push(await site.join("solo/easy/idle", name));
  const { id } = (await bots[0].api("clubs", { body: { name: "Club" } })).body;
  for (const bot of bots) {
    site.skip(1);
    await bot.api(`clubs/${id}/members`, { body: {} });
  }
  return { site, bots, club: `clubs/${id}` };
}

test("a club shows every difficulty, who had help, and my place", async () => {
  const { site, bots, club } = await clubOf("Ann", "Bob", "Cat");
  const [ann, bob, cat] = bots;
  await site.daily(ann.session, 90_000);
  await site.daily(bob.session, 60_000);
  await site.daily(bob.session, 300_000, "daily/hard/today");
  const helped = await site.join("daily/easy/today", cat.session);
  await helped.send({ type: "start" });
  await helped.send({ type: "check", unrank: true });
  site.skip(40_000);
  await helped.fill();
  expect((await ann.api(`${club}?difficulty=easy`)).body.members).toMatchObject([
    { todayMs: 90_000 },
    {
      solved: [
        { difficulty: "easy", timeMs: 60_000 },
        { difficulty: "hard", timeMs: 300_000 },
      ],
    },
    { todayMs: null, solved: [{ difficulty: "easy", timeMs: 40_000, helped: true }] },
  ]);
  expect((await ann.api("clubs?difficulty=easy")).body.clubs[0].standing).toEqual({
    place: 2,
    of: 2,
  });
  expect((await cat.api("clubs?difficulty=easy")).body.clubs[0].standing).toBeUndefined();
});

test("past weeks go to whoever solved on most days, back to the club's first", async () => {
  const { site, bots, club } = await clubOf("Quick", "Steady");
  const [quick, steady] = bots;
  await site.daily(quick.session, 30_000);
  await site.daily(steady.session, 100_000);
  site.skip(2 * DAY_MS);
  await site.daily(steady.session, 100_000);
  expect((await quick.api(`${club}/weeks`)).body).toEqual({ weeks: [], hasEarlier: false });
  site.skip(60 * DAY_MS);
  const latest = (await quick.api(`${club}/weeks`)).body;
  expect(latest).toMatchObject({ weeks: { length: 8 }, hasEarlier: true });
  expect((await quick.api(`${club}/weeks?before=${latest.weeks[7].monday}`)).body).toMatchObject({
    weeks: [
      {
        monday: "2026-12-21",
        winners: [{ difficulty: "easy", name: "Steady", days: 2, timeMs: 200_000 }],
      },
    ],
    hasEarlier: false,
  });
});

test("a club keeps its past weeks when its earliest member leaves", async () => {
  const { site, bots, club } = await clubOf("Founder");
  site.skip(21 * DAY_MS);
  const heir = await site.join("solo/easy/idle", "Heir");
  await heir.api(`${club}/members`, { body: {} });
  const weeks = async () =>
    (await heir.api(`${club}/weeks`)).body.weeks.map(({ monday }) => monday);
  expect((await bots[0].api(`${club}/members/${bots[0].id}`, { method: "DELETE" })).status).toBe(
    200,
  );
  expect(await weeks()).toEqual(["2027-01-04", "2026-12-28", "2026-12-21"]);
});

test("an owner renames a club and hands it to a member; when they leave, it goes by standing", async () => {
  const { site, bots, club } = await clubOf("Ann", "Bob", "Cat");
  const [ann, bob, cat] = bots;
  const roles = () => Promise.all(bots.map(async (bot) => (await bot.api(club)).body.role));
  expect((await ann.api(club, { body: { owner: (await site.player()).player.id } })).status).toBe(
    404,
  );
  await ann.api(club, { body: { name: "Renamed" } });
  await ann.api(club, { body: { owner: cat.id } });
  expect([await roles(), (await bob.api(club)).body.name]).toEqual([
    ["member", "member", "owner"],
    "Renamed",
  ]);
  await cat.api(`${club}/members/${cat.id}`, { method: "DELETE" });
  await cat.api(`${club}/members`, { body: {} });
  expect(await roles()).toEqual(["owner", "member", "member"]);
});

test("a club has one open race, for its members only, for an hour", async () => {
  const { site, bots, club } = await clubOf("Ann", "Bob");
  const open = async (bot) =>
    (await bot.api(`${club}/race`, { body: { difficulty: "easy" } })).body.room;
  const [room, same] = await Promise.all(bots.map(open));
  expect(same).toBe(room);
  expect((await bots[1].api("clubs")).body.clubs[0].race).toBe(room);
  expect((await (await site.join(room)).api(club)).body.race).toBeUndefined();
  site.skip(3_600_000);
  expect((await bots[1].api(club)).body.race).toBeUndefined();
  expect(await open(bots[0])).not.toBe(room);
});

test("my games come in pages that neither skip nor repeat, and my weeks show me getting quicker", async () => {
  const site = await startSite();
  const ann = await site.daily("Ann", 300_000);
  site.skip(14 * DAY_MS);
  for (const seed of "abcd") {
    const solo = await site.join(`solo/easy/${seed}`, ann.session);
    site.skip(150_000);
    await solo.fill();
  }
  const pages = await Promise.all(
    [0, 2, 4].map(async (offset) => (await ann.api(`me/games?offset=${offset}&limit=2`)).body),
  );
  expect(pages.flatMap(({ finished }) => finished.map(({ seed }) => seed))).toEqual([
    "d",
    "c",
    "b",
    "a",
    "2026-12-25",
  ]);
  expect(pages[2].totals).toEqual({ unfinished: 0, finished: 5, putAway: 0 });
  expect((await ann.api("me/weeks")).body.weeks).toEqual([
    { monday: "2026-12-21", pace: 1, times: [{ difficulty: "easy", solves: 1, timeMs: 300_000 }] },
    {
      monday: "2027-01-04",
      pace: 0.5,
      times: [{ difficulty: "easy", solves: 4, timeMs: 150_000 }],
    },
  ]);
  expect((await ann.api("daily/easy/2026-12-25/picture")).body.picture).toBe(`${"⬜".repeat(9)}🟩`);
});
