import { expect, test } from "vitest";
import { type Bot, emptyCells, solutionOf } from "../../support/bot";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

const ROOM = "race/6x6-easy/two-teams";

/** Ann and Bob are team 1, and Cat and Dan team 2. They are named for animals, so that their avatars are fixed. */
async function lobby(options = {}) {
  const site = await startSite();
  const bots: Bot[] = [];
  for (const name of ["Ann Fox", "Bob Owl", "Cat Frog", "Dan Otter"])
    bots.push(await site.join(ROOM, name));
  await bots[0].send({ type: "options", teams: 2, ...options });
  for (const [index, { id }] of bots.entries())
    await bots[0].send({ type: "team", member: id, team: index < 2 ? 1 : 2 });
  async function start() {
    await bots[0].send({ type: "start" });
    site.skip(3000);
    for (const bot of bots) await bot.started();
  }
  return { site, bots, start };
}

const results = async (bot: Bot) =>
  (await bot.view()).players.map(({ team, place, score }) => `${team}: ${place} ${score}`);

test("a team solves one grid with its own undo, and its place and points go to each member, through a restart", async () => {
  const { site, bots, start } = await lobby();
  const [ann, bob, cat, dan] = bots;
  await start();
  await ann.fill(3);
  await bob.fill(2);
  await ann.send({ type: "undo" });
  expect((await cat.view()).players.map(({ filled }) => filled)).toEqual([4, 4, 0, 0]);
  expect((await bob.view()).grid).toBe((await ann.view()).grid);
  await site.restart();
  await cat.fill(5);
  site.skip(20_000);
  await dan.fill();
  expect(await cat.outcome({ type: "undo" })).toBe("not-playing");
  site.skip(5000);
  await bob.fill();
  expect(await results(ann)).toEqual(["1: 2 1", "1: 2 1", "2: 1 2", "2: 1 2"]);

  const { body: review } = await ann.api(`review?room=${ROOM}`);
  expect(review.boards.map(({ owner }) => owner)).toEqual(["team-1", "team-2"]);
  expect(review.players.map(({ team, timeMs }) => [team, timeMs])).toEqual([
    [1, 25_000],
    [1, 25_000],
    [2, 20_000],
    [2, 20_000],
  ]);
  expect((await ann.api(`results?room=${ROOM}`)).body.rows.map(({ team }) => team)).toEqual([
    2, 2, 1, 1,
  ]);
  // A team's time is nobody's own.
  expect((await dan.api("challenges", { body: { room: ROOM } })).body.error.code).toBe(
    "wrong-mode",
  );
  expect((await cat.api("me/games")).body.finished).toMatchObject([
    { timeMs: 20_000, inTeam: true },
  ]);
  const { finished, bests } = (await cat.api("me/games")).body;
  expect([finished[0].others.named[0].name, bests]).toEqual(["Dan Otter", []]);
});

test("a team that is cut short is placed whole, even if one of it gave up, and a late digit counts for all of it", async () => {
  const { site, bots, start } = await lobby();
  const [ann, bob, cat, dan] = bots;
  await start();
  await bob.fill(4);
  await dan.fill(2);
  await dan.send({ type: "give-up" });
  await site.leave(cat);
  site.skip(10_000);
  await ann.send({ type: "end" });
  expect(await results(ann)).toEqual(["1: 1 2", "1: 1 2", "2: 2 1", "2: 2 1"]);
  await cat.fillOffline(site.now() - 5000, 6);
  expect(await results(ann)).toEqual(["1: 2 1", "1: 2 1", "2: 1 2", "2: 1 2"]);
});

test("teams are dealt by pace; players may choose, unless the host decides", async () => {
  const site = await startSite();
  const bots = await site.race(ROOM, "First", "Second", "Third", "Fourth");
  for (const bot of bots) {
    site.skip(30_000);
    await bot.fill();
  }
  const [host, guest, third] = bots;
  expect(await host.outcome({ type: "options", teams: 2 })).toBe("not-in-lobby");
  await host.send({ type: "rematch" });
  await host.send({ type: "handicap", member: third.id, share: 0.5 });
  await host.send({ type: "options", teams: 2 });
  const teams = async () => (await host.view()).players.map(({ team }) => team);
  expect(await teams()).toEqual([1, 2, 2, 1]);
  expect((await host.view()).players[2].share).toBe(1);
  expect(await host.outcome({ type: "handicap", member: third.id, share: 0.5 })).toBe("in-teams");
  expect(await guest.outcome({ type: "team", member: guest.id, team: 1 })).toBe("ok");
  expect(await guest.outcome({ type: "team", member: third.id, team: 1 })).toBe("not-host");
  expect(await guest.outcome({ type: "team", member: guest.id, team: 3 })).toBe("no-team");
  await site.join(ROOM, "Newcomer");
  expect(await teams()).toEqual([1, 1, 2, 1, 2]);
  await host.send({ type: "options", hostDecides: true });
  expect(await guest.outcome({ type: "team", member: guest.id, team: 2 })).toBe("not-host");
  await host.send({ type: "options", teams: null });
  expect(await teams()).toEqual([null, null, null, null, null]);
});

test("a latecomer joins the smallest team that is still solving, and gets its board", async () => {
  const { site, bots, start } = await lobby({ latecomers: true });
  await start();
  await bots[0].fill();
  await bots[2].fill(3);
  const late = await site.join(ROOM, "Late");
  await late.fill(1);
  expect((await late.view()).players.at(-1)).toMatchObject({ team: 2, filled: 4 });
});

/** As in the secrecy test of a plain race: team 1 writes, says and points at other things the second time. */
async function whatOthersReceive(isRight: boolean) {
  const { site, bots, start } = await lobby({ latecomers: true });
  const [ann, bob, cat, dan] = bots;
  const watcher = await site.join(ROOM, "Watching Zebra", { watch: true });
  const defector = await site.join(ROOM, "Fickle Panda");
  await ann.send({ type: "team", member: defector.id, team: 1 });
  await defector.send({ type: "team", member: defector.id, team: 2 });
  await start();
  const [solution, empty] = [solutionOf(ann.givens), emptyCells(ann.givens)];
  const secretCell = empty[isRight ? 10 : 11];
  for (const cell of empty.slice(0, 8)) {
    const digit = isRight ? solution[cell] : (solution[cell] % 6) + 1;
    await ann.send({ type: "mark", cells: [secretCell], layer: "corner", digit, on: true });
    await bob.send({ type: "set", cell, digit });
  }
  await ann.send({ type: "chat", text: isRight ? "Try a 4" : "Try a 5" });
  ann.socket.emit("whereabouts", { away: false, cell: secretCell });
  ann.socket.emit("point", { cell: secretCell });
  await until(() =>
    ["whereabouts", "point"].every((name) =>
      bob.heard.some(
        ([each, message]) =>
          each === name && JSON.stringify(message).includes(`"cell":${secretCell}`),
      ),
    ),
  );
  expect(bob.replica.chat).toHaveLength(1);
  await ann.send({ type: "options", latecomers: false });
  const late = await site.join(ROOM, "Late Koala");

  const outsiders = [cat, dan, watcher, defector, late];
  const received = [];
  for (const bot of outsiders) {
    await bot.view();
    const answers = [
      await bot.api(`review?room=${ROOM}`),
      await bot.api(`pupils?room=${ROOM}`),
      await bot.api("me/export"),
    ];
    const cursors = bot.heard.filter(([name]) =>
      ["presence", "whereabouts", "point"].includes(name),
    );
    expect(JSON.stringify(cursors)).not.toMatch(/"cell":\d/);
    received.push([[...bot.events], bot.snapshot, answers.map(({ text }) => text)]);
  }
  // Joining the team afterwards doesn't open what it said.
  await ann.send({ type: "end" });
  await ann.send({ type: "rematch" });
  await cat.send({ type: "team", member: cat.id, team: 1 });
  await cat.view();
  expect(JSON.stringify(cat.heard)).not.toContain("Try a");
  return [ann, bob, ...outsiders].reduce(
    (text, { id, client }, index) =>
      text.replaceAll(id, `player-${index}`).replaceAll(`${client}"`, '"'),
    JSON.stringify(received).replaceAll(site.parts.nodes.id, "node"),
  );
}

test("nothing of a team's digits, notes, cursors or chat reaches a rival, a watcher, a defector or a latecomer", async () => {
  const received = await whatOthersReceive(true);
  expect(received).toContain("progress");
  expect(received).toBe(await whatOthersReceive(false));
});
