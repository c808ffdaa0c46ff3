// @module-tag slow
import { io } from "socket.io-client";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { cleanUpUnused } from "@/server/players/cleanup";
import type { Bot } from "../../support/bot";
import { lacks, startPostgresql } from "../../support/daemons";
import { operatorOf, operatorWith } from "../../support/operator";
import { scratchDatabase, until } from "../../support/scratch";
import { seedokuBeside } from "../../support/server-process";
import { DAY_MS, NOON, startSite } from "../../support/site";
import { everythingIn } from "../../support/stored";

type Site = Awaited<ReturnType<typeof startSite>>;

const DAILY = { difficulty: "easy", date: "2026-12-25" };
const ROOM = "coop/easy/table/k3x9q2mz";

const noPostgresql = lacks("the operator's work on PostgreSQL", "postgres", "initdb");
let postgresql: Awaited<ReturnType<typeof startPostgresql>> | undefined;
beforeAll(async () => void (postgresql = noPostgresql ? undefined : await startPostgresql()));
afterAll(() => postgresql?.stop());

const ranked = async (site: Site) =>
  (await site.request("/api/daily/easy/today/leaderboard")).body.entries.map(({ name }) => name);
const stored = async (site: Site) => JSON.stringify(await everythingIn(site.prisma));
const reportInRoom = async (by: Bot, of: Bot, line?: number) =>
  (await by.api("reports/room", { body: { room: ROOM, member: of.id, line } })).status;

async function say(bot: Bot, text: string) {
  const ack = await bot.send({ type: "chat", text });
  return ack.ok ? ack.seq : 0;
}

/** The command line, at the site's own time. */
const command = (site: Site, ...args: string[]) =>
  seedokuBeside(args, {
    DATABASE_URL: site.databaseUrl,
    SEEDOKU_PUBLIC_URL: "https://sudoku.example.org",
    NODE_OPTIONS: "--import ./tests/support/shiftable-clock.js",
    CLOCK_SHIFT_MS: String(site.now() - Date.now()),
  });

test("a link works once and for ten minutes, its session for twelve hours, and neither is stored", async () => {
  const site = await startSite();
  const { operatorKeys } = site.parts.store;
  const isIn = async ({ api }: Awaited<ReturnType<typeof operatorWith>>) =>
    (await api("overview")).status === 200;

  const replaced = await operatorKeys.newLink();
  const link = new URL((await command(site, "admin-link")).stdout);
  expect(link.origin + link.pathname + link.search).toBe("https://sudoku.example.org/operator");
  const key = link.hash.replace("#key=", "");
  expect(await stored(site)).not.toContain(key);
  expect(await isIn(await operatorWith(site.url, replaced))).toBe(false);
  const asCookie = { headers: { cookie: `seedoku_operator_${site.parts.identity.siteId}=${key}` } };
  expect((await site.request("/api/operator/overview", asCookie)).status).toBe(403);

  const tries = await Promise.all([1, 2, 3].map(() => operatorWith(site.url, key)));
  const [operator, ...others] = tries.filter(({ cookie }) => cookie !== "");
  expect([await isIn(operator), others]).toEqual([true, []]);
  expect(operator.setCookie).toMatch(/Path=\/api\/operator; HttpOnly; SameSite=Strict/);
  expect(await stored(site)).not.toContain(operator.cookie.split("=")[1]);
  const fromElsewhere = { method: "DELETE", headers: { origin: "https://elsewhere.example" } };
  expect((await operator.api("session", fromElsewhere)).body.error.code).toBe("wrong-origin");

  const late = await operatorKeys.newLink();
  site.skip(600_001);
  expect([await isIn(await operatorWith(site.url, late)), await isIn(operator)]).toEqual([
    false,
    true,
  ]);
  site.skip(DAY_MS / 2);
  expect(await isIn(operator)).toBe(false);

  const [phone, desktop] = [await operatorOf(site), await operatorOf(site)];
  await desktop.api("session", { method: "DELETE" });
  expect([await isIn(phone), await isIn(desktop)]).toEqual([false, false]);
});

test("only what a player could see can be reported, and only so often", async () => {
  const site = await startSite({ SEEDOKU_RATE_LIMITS: "on" });
  const [ann, bob] = [await site.join(ROOM, "Ann"), await site.join(ROOM, "Bob")];
  const outsider = await site.join("coop/easy/elsewhere");
  const [his, hers] = [await say(bob, "Boo"), await say(ann, "Hello")];
  expect([
    await reportInRoom(outsider, bob, his),
    await reportInRoom(ann, outsider),
    await reportInRoom(ann, bob, hers),
    await reportInRoom(ann, bob, 1),
    await reportInRoom(ann, ann),
  ]).toEqual([404, 404, 404, 404, 400]);
  const statuses = [];
  for (let tries = 0; tries < 17; tries++) statuses.push(await reportInRoom(ann, bob, his));
  expect(statuses.slice(-2)).toEqual([200, 429]);
  expect(await site.prisma.report.count()).toBe(1);
});

test("the command line does all that the page does, and the running site follows", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.join(ROOM, "Ann"), await site.join(ROOM, "Bob")];
  await site.daily(bob.session, 60_000);
  const line = await say(bob, "Boo");
  await reportInRoom(ann, bob, line);
  await reportInRoom(ann, bob);
  const rows = (await command(site, "reports")).stdout
    .trim()
    .split("\n")
    .map((row) => row.split("\t"));
  expect(rows.map((row) => row.slice(1))).toContainEqual([
    "1",
    bob.id,
    "Bob",
    "line",
    ROOM,
    String(line),
    "Boo",
  ]);

  expect((await command(site, "delete-line", ROOM, String(line))).status).toBe(0);
  await until(() => ann.events.some(({ type }) => type === "line-deleted"));
  expect(await command(site, "delete-line", ROOM, String(line))).toMatchObject({
    status: 1,
    stderr: "seedoku: That room has no such chat line.\n",
  });
  await command(site, "dismiss", rows.find((row) => row[4] === "name")?.[0] ?? "");
  expect((await command(site, "reports")).stdout).toBe("");

  const follower = io(`${site.url}/leaderboard`, { query: DAILY, transports: ["websocket"] });
  onTestFinished(() => void follower.close());
  await until(() => follower.connected);
  for (const [args, names] of [
    [["bar", "Bob"], []],
    [["bar", "Bob", "--undo"], ["Bob"]],
    [["hide-result", "Bob", "--difficulty", "easy"], []],
  ] as const) {
    const changed = new Promise((resolve) => follower.once("changed", resolve));
    await command(site, ...args);
    await changed;
    expect(await ranked(site)).toEqual(names);
  }
  await command(site, "hide-name", "Bob");
  const log = (await command(site, "actions", "--json")).stdout.trim().split("\n");
  expect(log.map((entry) => JSON.parse(entry).action.type).join(" ")).toBe(
    "replace-name hide-result unbar bar dismiss delete-line",
  );
}, 90_000);

describe.for([
  ["SQLite", async () => scratchDatabase()],
  ["PostgreSQL", async () => (await postgresql?.newDatabase()) ?? ""],
] as const)("%s", ([provider, newDatabase]) => {
  const it = test.skipIf(provider === "PostgreSQL" && noPostgresql);
  const start = async () => startSite({ DATABASE_URL: await newDatabase() });

  it("shows who is playing, players and games by day, and the database", async () => {
    const site = await start();
    const ann = await site.daily("Ann", 60_000);
    await site.leave(ann);
    site.skip(DAY_MS);
    await site.player("Idle");
    for (const who of [ann.session, "Bob"]) await (await site.join(ROOM, who)).fill(1);
    await (await site.join("solo/easy/more", ann.session)).fill(1);

    const { now, days, database } = (await (await operatorOf(site)).api("overview")).body;
    expect(now).toMatchObject({
      people: 2,
      rooms: 2,
      fullest: [{ mode: "coop", people: [{ name: "Ann" }, { name: "Bob" }] }, { mode: "solo" }],
    });
    expect(days.slice(0, 3)).toEqual([
      { date: "2026-12-26", newPlayers: 2, players: 2, games: 3 },
      { date: "2026-12-25", newPlayers: 1, players: 1, games: 1 },
      { date: "2026-12-24", newPlayers: 0, players: 0, games: 0 },
    ]);
    expect(database).toMatchObject({ provider: provider.toLowerCase(), trouble: null });
    expect(database.bytes).toBeGreaterThan(100_000);
  });

  it("reports of one thing are one, and go with the action that answers them", async () => {
    const site = await start();
    const operator = await operatorOf(site);
    const [ann, cy] = [await site.join(ROOM, "Ann"), await site.join(ROOM, "Cy")];
    const troll = await site.join(ROOM, "Troll");
    await site.daily(troll.session, 60_000);
    const [line] = [await say(troll, "<b>Boo</b>"), await say(ann, "Hush")];
    for (const bot of [ann, ann, cy]) await reportInRoom(bot, troll, line);
    await reportInRoom(ann, troll);
    for (const kind of ["name", "time"])
      await ann.api("reports/leaderboard", {
        body: { ...DAILY, kind, name: "Troll", timeMs: 60_000 },
      });

    const { reports } = await operator.moderation();
    expect(reports[0]).toMatchObject({
      reporters: 2,
      player: { id: troll.id },
      subject: { kind: "line", room: ROOM, line, text: "<b>Boo</b>" },
    });
    expect(reports.map(({ reporters }) => reporters)).toEqual([2, 1, 1]);

    for (const action of [
      { type: "delete-line", room: ROOM, line },
      { type: "replace-name", player: troll.id },
      { type: "hide-result", player: troll.id, ...DAILY },
    ])
      expect(await operator.act(action)).toBe(200);
    const after = await operator.moderation();
    expect([after.reports, after.log.length, await ranked(site)]).toEqual([[], 3, []]);
    // The name is left only in the operator's log, from where it can be put back.
    expect((await stored(site)).match(/Boo|Troll/g)).toEqual(["Troll"]);
    expect((await ann.view()).players[2].name).not.toBe("Troll");
    expect(ann.events).toContainEqual(expect.objectContaining({ type: "line-deleted", line }));

    expect([await operator.act(after.log[0].undo), await operator.act(after.log[0].undo)]).toEqual([
      200, 404,
    ]);
    expect(await ranked(site)).toHaveLength(1);
  });

  it("a name is found in any capitals, and once replaced is told, shown and can be put back", async () => {
    const site = await start();
    const operator = await operatorOf(site);
    const élodie = await site.join(ROOM, "Élodie Cox");
    await site.player("Alodie Cox");
    const found = (await operator.api(`players?who=${encodeURIComponent("éLODIE cox")}`)).body;
    expect(found.found.map(({ player }) => player.id)).toEqual([élodie.id]);

    const me = async () => (await élodie.api("session", { body: {} })).body;
    await operator.act({ type: "replace-name", player: élodie.id });
    expect((await me()).nameReplacedAt).toBe(site.now());
    const [{ action, undo }] = (await operator.moderation()).log;
    expect(action.was).toBe("Élodie Cox");
    expect([await operator.act(undo), await operator.act(undo)]).toEqual([200, 404]);
    expect([(await me()).player.name, (await me()).nameReplacedAt]).toEqual([
      "Élodie Cox",
      undefined,
    ]);
    await élodie.api("me", { method: "DELETE" });
    expect(await stored(site)).not.toContain("Élodie");
  });

  it("a line that is deleted while its room sleeps stays deleted", async () => {
    const site = await start();
    const ann = await site.join(ROOM, "Ann");
    const [line] = [await say(ann, "Boo"), await say(ann, "Sorry")];
    await site.leave(ann);
    await site.restart();
    await (await operatorOf(site)).act({ type: "delete-line", room: ROOM, line });
    const { chat } = (await site.join(ROOM)).replica;
    expect(chat.map(({ text }) => text)).toEqual(["Sorry"]);
  });

  it("a bar holds for old and new results, quick races and a merge, until it is lifted", async () => {
    const site = await start();
    const operator = await operatorOf(site);
    const cheat = await site.daily("Cheat", 60_000);
    const askForRace = () => cheat.api("quick-race", { body: { difficulty: "easy" } });
    const { room } = (await askForRace()).body;
    const racing = await site.join(room, cheat.session);

    await operator.act({ type: "bar", player: cheat.id });
    expect((await cheat.api("daily")).body.barred).toBe(true);
    await until(() => !racing.socket.connected);
    await expect(site.join(room, cheat.session)).rejects.toMatchObject({ code: "forbidden" });
    await site.join(ROOM, cheat.session);
    await site.daily(cheat.session, 90_000, "daily/medium/today");
    const statuses = async () =>
      (await cheat.api("daily")).body.results.map(({ status }) => status).sort();
    expect([(await askForRace()).status, await ranked(site), await statuses()]).toEqual([
      403,
      [],
      ["barred", "barred"],
    ]);

    const fresh = await site.daily("Fresh", 200_000, "daily/hard/today");
    const { key } = (await fresh.api("me/recovery", { body: {} })).body;
    await cheat.api("session/recover", { body: { key, merge: true } });
    expect(await statuses()).toEqual(["barred", "barred", "barred"]);

    const medium = { player: fresh.id, ...DAILY, difficulty: "medium" };
    await operator.act({ type: "hide-result", ...medium });
    await operator.act({ type: "show-result", ...medium });
    expect(await statuses()).toEqual(["barred", "barred", "barred"]);
    await operator.act({ type: "hide-result", ...medium });
    await operator.act((await operator.moderation()).log.at(-1).undo);
    expect([(await askForRace()).status, await statuses()]).toEqual([
      200,
      ["hidden", "ranked", "ranked"],
    ]);
    const [{ player, results }] = (await operator.api("players?who=Fresh")).body.found;
    expect([player.barred, results.length]).toEqual([false, 3]);
  });

  it("reports are exported, merged and deleted with their players, and lapse", async () => {
    const site = await start();
    const bots = [];
    for (const name of ["Ann", "Phone", "Cy", "Troll", "Imp"])
      bots.push(await site.join(ROOM, name));
    const [ann, phone, cy, troll, imp] = bots;
    const line = await say(troll, "Boo");
    for (const bot of [ann, phone, cy]) await reportInRoom(bot, troll, line);
    await reportInRoom(cy, imp);
    const { key } = (await ann.api("me/recovery", { body: {} })).body;
    await phone.api("session/recover", { body: { key, merge: true } });

    const exported = await ann.api("me/export");
    expect(exported.body.reports).toEqual([
      { kind: "line", createdAt: new Date(NOON).toISOString() },
    ]);
    expect(exported.text).not.toContain("Boo");
    const left = [await site.prisma.report.count()];
    for (const bot of [ann, troll]) {
      await bot.api("me", { method: "DELETE" });
      left.push(await site.prisma.report.count());
    }
    for (const days of [89, 2]) {
      site.skip(days * DAY_MS);
      await cleanUpUnused(site.parts);
      left.push(await site.prisma.report.count());
    }
    expect(left).toEqual([3, 2, 1, 1, 0]);
  });

  test.skipIf(provider === "SQLite" || noPostgresql)(
    "another node shows what was done on this one",
    async () => {
      const here = await start();
      const there = await startSite({ DATABASE_URL: here.databaseUrl });
      const bob = await there.join(ROOM, "Bob");
      const { room } = (await bob.api("quick-race", { body: { difficulty: "easy" } })).body;
      const racing = await there.join(room, bob.session);
      const operator = await operatorOf(here);
      await operator.act({ type: "delete-line", room: ROOM, line: await say(bob, "Boo") });
      await operator.act({ type: "bar", player: bob.id });
      await until(
        () => bob.events.some(({ type }) => type === "line-deleted") && !racing.socket.connected,
      );
    },
  );
});
