import { io } from "socket.io-client";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Session } from "@/lib/protocol/http";
import type { Attendee, LeaderboardUpdate } from "@/lib/protocol/socket";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

const times = (count: number) => Array.from({ length: count }, (_, index) => index);

function follow(url: string, { token }: Session, shows: object) {
  const socket = io(`${url}/leaderboard`, {
    ...{ query: { difficulty: "easy", date: "today" }, auth: { shows } },
    ...{
      extraHeaders: { cookie: `seedoku_token=${token}` },
      transports: ["websocket"],
      forceNew: true,
    },
  });
  onTestFinished(() => void socket.close());
  const page: LeaderboardUpdate = {};
  socket.on("changed", (update) => Object.assign(page, update));
  return page;
}

test("in a crowd, pages and programs all end up with every cursor, from far fewer messages", async () => {
  const site = await startSite();
  const players = await Promise.all(times(30).map(() => site.joinBare("coop/easy/cursors")));
  const page = await site.join(players[0].room, "Page");
  for (const cell of times(20))
    for (const { socket } of players) socket.emit("whereabouts", { away: false, cell });

  for (const { heard } of [page, ...players]) {
    const told = () => heard.filter(([name]) => name === "whereabouts");
    await until(() => {
      const moves = told().flatMap(([, moved]) => moved as Attendee[]);
      const cells = new Map(moves.map(({ player, cell }) => [player, cell]));
      return players.every(({ id }) => cells.get(id) === 19);
    });
    expect(told().length).toBeLessThan((20 * players.length) / 2);
  }
});

test("followers of a leaderboard are sent what the API would tell each, from one read for them all", async () => {
  const site = await startSite();
  const solvers = [];
  for (const n of times(8))
    solvers.push(await site.daily(`Solver ${n}`, n === 7 ? 1 : 60_000 + 1000 * (n >> 1)));
  const sessions = [...solvers.map(({ session }) => session), await site.player()];
  const pages = sessions.map((session) => follow(site.url, session, { offset: 2, limit: 3 }));
  await until(() => pages.every(({ leaderboard }) => leaderboard?.total === 7));

  const reads = vi.spyOn(site.parts.store.reader.results, "page");
  await site.daily(sessions[8], 50_000);
  await until(() => pages.every(({ leaderboard }) => leaderboard?.total === 8));
  expect(reads).toHaveBeenCalledTimes(1);
  for (const [index, { token }] of sessions.entries()) {
    const asked = (path: string) =>
      site.request(`/api/daily/easy/today/${path}`, { token }).then(({ body }) => body);
    expect(pages[index]).toEqual({
      leaderboard: await asked("leaderboard?offset=2&limit=3"),
      histogram: await asked("histogram"),
    });
  }
});

test("a club's followers get its table only while they are members", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.daily("Ann", 60_000), await site.player("Bob")];
  const { id } = (await ann.api("clubs", { body: { name: "Ours" } })).body;
  site.skip(1000);
  const page = follow(site.url, bob, { club: id });
  expect(await until(() => page.club)).toMatchObject({ role: "stranger", members: [] });
  await site.request(`/api/clubs/${id}/members`, { token: bob.token, body: {} });
  await until(() => page.club?.role === "member");
  expect(page.club?.members).toContainEqual({
    id: ann.id,
    name: "Ann",
    avatar: ann.session.player.avatar,
    me: false,
    todayMs: 60_000,
    weekDays: 1,
    weekMs: 60_000,
    solved: [{ difficulty: "easy", timeMs: 60_000 }],
  });
  await ann.api(`clubs/${id}/members/${bob.player.id}`, { method: "DELETE" });
  await until(() => page.club?.removed);
  expect(page.club?.members).toEqual([]);
});

test("a log too long to read at once comes back whole, with its numbers, and is exported whole", async () => {
  const site = await startSite();
  const ann = await site.joinBare("solo/easy/long");
  await ann.fill(5);
  const cells = [ann.snapshot.view.givens?.lastIndexOf(".")];
  await Promise.all(
    times(1200).map((n) =>
      ann.send({ type: "mark", cells, layer: "corner", digit: 1, on: n % 2 === 0 }),
    ),
  );
  for (const isDropped of [true, false]) {
    await site.leave(ann);
    if (isDropped) await site.prisma.room.updateMany({ data: { snapshot: null } });
    await site.restart();
    ann.socket.connect();
    expect((await ann.view()).players).toMatchObject([{ filled: 5 }]);
    expect(await ann.send({ n: 2, type: "restart" })).toMatchObject({ ok: true });
    expect((await ann.view()).players).toMatchObject([{ filled: 5 }]);
  }
  const { rooms } = (await ann.api("me/export")).body;
  expect(rooms[0].events.filter(({ type }) => type === "move")).toHaveLength(1205);
  await ann.api("me", { method: "DELETE" });
  expect(await site.prisma.event.count()).toBe(0);
});

test("a program follows its club with a token, as it joins a room", async () => {
  const site = await startSite();
  const ann = await site.daily("Ann", 60_000);
  const { id } = (await ann.api("clubs", { body: { name: "Ours" } })).body;
  const socket = io(`${site.url}/leaderboard`, {
    query: { difficulty: "easy", date: "today" },
    auth: { token: ann.session.token, shows: { club: id } },
    forceNew: true,
  });
  onTestFinished(() => void socket.close());
  const update = await new Promise((resolve) => socket.on("changed", resolve));
  expect(update).toMatchObject({ club: { role: "owner" } });
});
