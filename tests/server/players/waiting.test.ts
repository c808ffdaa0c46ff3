import { expect, test, vi } from "vitest";
import type { Bot } from "../../support/bot";
import { emptyCells } from "../../support/bot";
import { DAY_MS, startSite } from "../../support/site";

const GRID = "coop/easy/family";
const waitingFor = async (bot: Bot) => (await bot.api("me/waiting")).body.items;
const missedBy = async (bot: Bot) => (await bot.api(`me/missed?room=${bot.room}`)).body;
const hide = (bot: Bot, away: boolean) =>
  bot.socket.emitWithAck("whereabouts", { away, cell: null });

async function family() {
  const site = await startSite();
  const [ann, bob] = [await site.join(GRID, "Ann"), await site.join(GRID, "Bob")];
  await ann.fill(2);
  await bob.fill(1);
  await bob.send({ type: "chat", text: "Seen" });
  return { site, ann, bob, empty: emptyCells(ann.givens) };
}

test("what a friend adds while I am away waits for me, through a restart, until I have looked", async () => {
  const { site, ann, bob, empty } = await family();
  expect(await waitingFor(ann)).toEqual([expect.not.objectContaining({ news: expect.anything() })]);
  await site.leave(ann);
  site.skip(DAY_MS);
  await bob.fill(9);
  await bob.send({ type: "set", cell: empty[11], digit: 0 });
  await bob.send({ type: "chat", text: "Your turn" });
  await site.leave(bob);
  await site.restart(DAY_MS);

  const bobAlone = { named: [{ name: "Bob", avatar: bob.session.player.avatar }], total: 1 };
  const news = { cells: empty.slice(3, 11), messages: [expect.any(Number)], by: bobAlone };
  const [item] = await waitingFor(ann);
  expect(item).toMatchObject({ kind: "grid", room: GRID, others: bobAlone, news });
  expect(
    empty
      .slice(0, 12)
      .map((cell) => item.pattern[cell])
      .join(""),
  ).toBe("xxxnnnnnnnn.");
  expect(item.pattern).toMatch(/^[.gxn]{81}$/);
  expect((await waitingFor(bob))[0].news).toBeUndefined();

  const back = await site.join(GRID, ann.session);
  // What happens before her eyes is not news.
  await (await site.join(GRID, bob.session)).fill(2);
  expect(await missedBy(back)).toMatchObject(news);
  expect((await waitingFor(back))[0].news).toBeUndefined();
  await site.leave(back);
  expect((await waitingFor(back))[0].news).toBeUndefined();
});

test("a tab in the background sees nothing, and one that is shown sees it all", async () => {
  const { site, ann, bob, empty } = await family();
  await hide(ann, true);
  site.skip(1000);
  await bob.fill(2);
  expect((await waitingFor(ann))[0].news.cells).toEqual(empty.slice(3, 5));
  await hide(ann, false);
  expect((await missedBy(ann)).cells).toEqual(empty.slice(3, 5));

  const second = await site.join(GRID, ann.session);
  await hide(ann, true);
  site.skip(1000);
  await bob.fill(2);
  expect([(await missedBy(second)).cells, (await waitingFor(ann))[0].news]).toEqual([
    [],
    undefined,
  ]);
});

test("a grid that was finished without me is news once, and a new round's digits are the only new ones", async () => {
  const { site, ann, bob } = await family();
  await site.leave(ann);
  await bob.fill();
  expect(await waitingFor(ann)).toMatchObject([{ solved: true, news: { by: { total: 1 } } }]);
  expect(await waitingFor(bob)).toEqual([]);
  await bob.send({ type: "rematch" });
  await bob.fill(3);
  expect((await waitingFor(ann))[0].news.cells).toEqual(emptyCells(bob.givens).slice(0, 3));
});

test("a stranger and a removed player learn nothing, and a deleted friend has no name", async () => {
  const { site, ann, bob } = await family();
  const [cat, stranger] = [await site.join(GRID, "Cat"), await site.join("coop/easy/other")];
  await ann.send({ type: "remove", member: cat.id });
  expect(await waitingFor(cat)).toEqual([]);
  for (const bot of [cat, stranger])
    expect((await bot.api(`me/missed?room=${GRID}`)).status).toBe(403);
  await site.leave(ann);
  await bob.fill(1);
  await bob.api("me", { method: "DELETE" });
  expect(JSON.stringify(await waitingFor(ann))).not.toContain("Bob");
});

test("my unfinished game and my taken challenge wait too, and a game can be put away and brought back", async () => {
  const site = await startSite();
  const ann = await site.join("solo/easy/recorded", "Ann");
  site.skip(300_000);
  await ann.fill();
  const { room } = (await ann.api("challenges", { body: { room: ann.room } })).body;
  const unfinished = await site.join("solo/hard/later", ann.session);
  await unfinished.fill(4);
  const [bob] = await site.race(room, "Bob");
  site.skip(190_000);
  await bob.fill();
  expect(await waitingFor(ann)).toMatchObject([
    {
      kind: "challenge",
      others: { named: [{ name: "Bob" }] },
      times: { mineMs: 300_000, theirsMs: 190_000 },
    },
    { kind: "game", room: unfinished.room },
  ]);

  expect((await bob.api("me/games")).body.finished[0].others.named).toMatchObject([
    { name: "Ann" },
  ]);

  site.skip(4 * DAY_MS);
  const totals = async () => (await ann.api("me/games")).body.totals;
  await ann.api("me/put-away", { body: { room: unfinished.room } });
  expect([await waitingFor(ann), await totals()]).toEqual([
    [],
    { unfinished: 0, finished: 1, putAway: 1 },
  ]);
  await ann.api("me/put-away", { body: { room: unfinished.room, undo: true } });
  expect(await waitingFor(ann)).toMatchObject([{ kind: "game" }]);
});

test("My games names a game by its people, and putting a shared one away changes only my own lists", async () => {
  const { ann, bob } = await family();
  const [game] = (await ann.api("me/games")).body.unfinished;
  expect(game.others).toMatchObject({ named: [{ name: "Bob" }], total: 1 });
  expect(game.pattern.match(/x/g)).toHaveLength(3);
  await ann.api("me/put-away", { body: { room: GRID } });
  expect([await waitingFor(ann), await waitingFor(bob)]).toMatchObject([[], [{ room: GRID }]]);
});

test("a club has one standing grid, which waits for a member who has never opened it; so does its race", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.join("solo/easy/a", "Ann"), await site.join("solo/easy/b", "Bob")];
  const club = `clubs/${(await ann.api("clubs", { body: { name: "Family" } })).body.id}`;
  await bob.api(`${club}/members`, { body: {} });
  const open = async (bot: Bot, what: string) =>
    (await bot.api(`${club}/${what}`, { body: { difficulty: "easy" } })).body.room;
  const [grid, same] = await Promise.all([open(ann, "grid"), open(bob, "grid")]);
  expect(same).toBe(grid);
  await (await site.join(grid, ann.session)).fill(5);
  const race = await site.join(await open(ann, "race"), ann.session);
  expect(await waitingFor(bob)).toMatchObject([
    {
      kind: "race",
      room: race.room,
      club: "Family",
      pattern: expect.stringMatching(/^[.g]{81}$/),
      others: { total: 1 },
    },
    { kind: "grid", room: grid, club: "Family", news: { cells: { length: 5 } } },
  ]);
  site.skip(400 * DAY_MS);
  expect([await open(bob, "grid"), await waitingFor(bob)]).toMatchObject([
    grid,
    [{ kind: "grid" }],
  ]);
});

test("the number of queries doesn't grow with a player's history", { tags: "slow" }, async () => {
  const site = await startSite();
  const session = await site.player();
  let rooms = 0;
  async function queriesAfter(more: number) {
    for (const end = rooms + more; rooms < end; rooms++)
      for (const mode of ["solo", "coop"]) {
        const bot = await site.join(`${mode}/beginner/history-${rooms}`, session);
        await bot.fill(1);
        site.skip(1000);
        await site.leave(bot);
      }
    const reads = [
      vi.spyOn(site.prisma.event, "findFirst"),
      vi.spyOn(site.prisma.event, "findMany"),
    ];
    const { items } = (await site.request("/api/me/waiting", { token: session.token })).body;
    const count = reads.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
    vi.restoreAllMocks();
    return { count, items: items.length };
  }
  const few = await queriesAfter(13);
  expect(few.count).toBeGreaterThan(0);
  expect(await queriesAfter(15)).toEqual(few);
});

test("a finish is still news after the next round has begun", async () => {
  const { site, ann, bob } = await family();
  await site.leave(ann);
  await bob.fill();
  await bob.send({ type: "rematch" });
  expect(await waitingFor(ann)).toMatchObject([
    { news: { finished: true, cells: [], by: { total: 1 } } },
  ]);
});

test("a game that was put away shows a friend's news, and comes back when I play on", async () => {
  const { site, ann, bob } = await family();
  await site.leave(ann);
  await ann.api("me/put-away", { body: { room: GRID } });
  site.skip(1000);
  await bob.fill(1);
  expect(await waitingFor(ann)).toMatchObject([{ news: { cells: { length: 1 } } }]);
  const back = await site.join(GRID, ann.session);
  expect(await waitingFor(ann)).toEqual([]);
  await back.fill(1);
  expect((await ann.api("me/games")).body.totals).toMatchObject({ unfinished: 1, putAway: 0 });
});

test("a first visit shows all of a club's grid as new, and removal from the club ends access to it", async () => {
  const site = await startSite();
  const [ann, cy] = [await site.join("solo/easy/a", "Ann"), await site.join("solo/easy/b", "Cy")];
  const club = `clubs/${(await ann.api("clubs", { body: { name: "Family" } })).body.id}`;
  site.skip(1000);
  await cy.api(`${club}/members`, { body: {} });
  const { room } = (await ann.api(`${club}/grid`, { body: { difficulty: "easy" } })).body;
  const first = await site.join(room, cy.session);
  await first.fill(4);
  await first.send({ type: "options", locked: true });

  await ann.api(`${club}/members/${cy.id}`, { method: "DELETE" });
  await expect(site.join(room, cy.session)).rejects.toMatchObject({ code: "removed" });
  expect(await waitingFor(cy)).toEqual([]);
  const owner = await site.join(room, ann.session);
  expect([(await missedBy(owner)).cells.length, (await owner.view()).host]).toEqual([4, ann.id]);
});

test("a first visit to a room on a typed seed has missed nothing", async () => {
  const { site } = await family();
  expect(await missedBy(await site.join(GRID))).toMatchObject({ cells: [], messages: [] });
});
