import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { emptyRoom } from "@/lib/room/room";
import type { Commit, RoomLog } from "@/server/log/room-log";
import { cleanUpUnused } from "@/server/players/cleanup";
import { openDatabase } from "@/server/store/db/open";
import { StoredLog } from "@/server/store/log/stored-log";
import { createStore } from "@/server/store/store";
import { MemoryLog } from "../../simulation/memory-log";
import { closeBots } from "../../support/bot";
import { lacks, startPostgresql } from "../../support/daemons";
import { populateSite, readSite } from "../../support/sample-site";
import { scratchDatabase, scratchFolder } from "../../support/scratch";
import { seedoku } from "../../support/server-process";
import { DAY_MS, NOON, startSite } from "../../support/site";
import { everythingIn } from "../../support/stored";

const noPostgresql = lacks("the store's contract on PostgreSQL", "postgres", "initdb");
let postgresql: Awaited<ReturnType<typeof startPostgresql>> | undefined;
beforeAll(async () => void (postgresql = noPostgresql ? undefined : await startPostgresql()));
afterAll(() => postgresql?.stop());

async function open(url: string) {
  const database = await openDatabase(url, { role: "tool", create: true });
  onTestFinished(() => database.close());
  return database;
}

async function openLog(url: string) {
  const { events } = createStore(await open(url));
  return Object.assign(new StoredLog(events, events, false), { events });
}

const chat = (seq: number) =>
  ({
    type: "chat",
    member: "ann",
    text: `🎄 "${seq}" \\ '`,
    seq,
    at: NOON,
    player: "ann",
    client: "tab",
    n: 2 ** 40 + seq,
  }) as const;
const commitOf = (id: string, ...seqs: number[]): Commit => ({
  id,
  key: "coop/easy/x",
  events: seqs.map((seq) => ({ round: 1, event: chat(seq) })),
  receipts: [],
  milestones: seqs.includes(1) ? [{ type: "opened" }] : [],
  snapshot: null,
});

async function keepsALog(log: RoomLog) {
  const receipt = { player: "ann", client: "tab", n: 7, refusal: "given" } as const;
  expect(await log.load("a")).toBeNull();
  expect(await log.commit({ ...commitOf("a", 1, 2), receipts: [receipt] })).toBe("committed");
  expect(await log.commit(commitOf("a", 3, 2))).toBe("lost");
  expect(await log.commit({ ...commitOf("a", 3), receipts: [receipt] })).toBe("lost");
  expect(await log.load("a")).toEqual({
    snapshot: null,
    events: [chat(1), chat(2)],
    used: [{ player: "ann", client: "tab", n: 7 }],
  });
  expect((await log.since("a", 1)).events).toEqual([chat(2)]);
  expect([
    await log.findResult("a", chat(2)),
    await log.findResult("a", receipt),
    await log.findResult("a", chat(3)),
  ]).toEqual([{ seq: 2 }, receipt, null]);

  // A snapshot stands for its events, and the numbers that they used last through later ones.
  const room = emptyRoom("coop");
  for (const [seq, client] of [
    [3, "first"],
    [4, "first"],
    [5, "second"],
  ] as const) {
    const used = [{ player: "ann", client, n: 2 ** 40 + seq }];
    await log.commit({ ...commitOf("a", seq), snapshot: { room: { ...room, seq }, used } });
  }
  expect(await log.load("a")).toMatchObject({
    snapshot: { seq: 5 },
    events: [],
    used: [{ client: "first", n: 2 ** 40 + 4 }, { client: "second" }, { client: "tab" }],
  });
}

test("the simulation's log keeps the contract", () => keepsALog(new MemoryLog()));

describe.for([
  ["SQLite", async () => scratchDatabase()],
  ["PostgreSQL", async () => (await postgresql?.newDatabase()) ?? ""],
] as const)("%s", ([name, newDatabase]) => {
  const it = test.skipIf(name === "PostgreSQL" && noPostgresql);

  it("keeps a log in which each seq is written once", async () =>
    keepsALog(await openLog(await newDatabase())));

  it("a room that loses a seq doesn't fail the others in its batch", async () => {
    const log = await openLog(await newDatabase());
    const rooms = ["a", "b", "c", "d", "e"];
    await Promise.all(
      rooms.map((id) => log.commit(id === "c" ? commitOf(id, 1, 2) : commitOf(id, 1))),
    );
    expect(await Promise.all(rooms.map((id) => log.commit(commitOf(id, 2))))).toEqual([
      "committed",
      "committed",
      "lost",
      "committed",
      "committed",
    ]);
    expect(
      await log.events.findOutdated([
        ["a", 1],
        ["b", 2],
        ["z", 0],
      ]),
    ).toEqual(["a"]);
  });

  it("writes what many visitors last saw and left with, in order, and to their own visits", async () => {
    const database = await open(await newDatabase());
    const { players, events } = createStore({ ...database, now: () => NOON });
    const log = new StoredLog(events, events, false);
    const [ann, bob] = [
      (await players.create("Ann")).player.id,
      (await players.create("Bob")).player.id,
    ];
    const visits = [ann, bob].map((player, seq) => ({ type: "visit", player, seq }) as const);
    for (const id of ["a", "b"])
      await log.commit({ ...commitOf(id, 1), milestones: [{ type: "opened" }, ...visits] });
    await log.commit({
      ...commitOf("a", 2),
      milestones: [
        { type: "seen", player: ann, seq: 5 },
        { type: "seen", player: ann, seq: 7 },
        { type: "seen", player: ann },
        { type: "seen", player: bob, seq: 6 },
        { type: "left", player: bob, score: 3, removed: true },
        { type: "seen", player: "deleted", seq: 8 },
      ],
    });
    await log.commit({
      ...commitOf("a", 3),
      milestones: [
        { type: "seen", player: bob },
        { type: "left", player: bob },
      ],
    });
    const untouched = { roomId: "b", seenSeq: null, seenAt: null, score: 0, removed: false };
    expect(
      await database.prisma.visit.findMany({ orderBy: [{ roomId: "asc" }, { seq: "asc" }] }),
    ).toMatchObject([
      { playerId: ann, seenSeq: 7, seenAt: new Date(NOON), score: 0, removed: false },
      { playerId: bob, seenSeq: 6, seenAt: new Date(NOON), score: 3, removed: true },
      untouched,
      untouched,
    ]);
  });

  it("keeps a club to its limit when many join at once", async () => {
    const { clubs, players } = createStore(await open(await newDatabase()));
    const [owner, ...others] = await Promise.all(
      Array.from({ length: 20 }, () => players.create("Name")),
    );
    const club = await clubs.create(owner.player.id, "Club");
    await Promise.all(others.map(({ player }) => clubs.addMember(club, player.id, 5)));
    expect((await clubs.find(club))?.members).toHaveLength(5);
  });

  it("finds many players' standings at once, as it does each one's", async () => {
    const database = await open(await newDatabase());
    const { players, results } = createStore(database);
    const daily = { date: "2026-12-25", difficulty: "easy" } as const;
    const ids = (await Promise.all(Array.from({ length: 7 }, () => players.create("Name")))).map(
      ({ player }) => player.id,
    );
    await database.prisma.result.createMany({
      data: ids.slice(1).map((playerId, n) => ({
        ...daily,
        playerId,
        timeMs: n >> 1,
        status: n ? "ranked" : "helped",
        helped: !n,
      })),
    });
    const { standings } = await results.page(daily, 0, 1, ids);
    expect([...standings.values()].map(({ rank }) => rank).sort()).toEqual([1, 2, 3, 4, 5, null]);
    for (const id of ids)
      expect((await results.page(daily, 0, 1, [id])).standings.get(id)).toEqual(standings.get(id));
  });

  it("agrees on one daily secret", async () => {
    const database = await open(await newDatabase());
    expect(
      new Set(
        await Promise.all(
          [1, 2, 3].map(() =>
            createStore(database)
              .site.initialise(undefined)
              .then(({ dailySecret }) => dailySecret),
          ),
        ),
      ).size,
    ).toBe(1);
  });

  it("refuses a database from a newer release, and leaves it untouched", async () => {
    const url = await newDatabase();
    const { prisma } = await open(url);
    await prisma.$executeRaw`UPDATE "_prisma_migrations" SET migration_name = '29990101000000_future' WHERE migration_name LIKE '%_init'`;
    await expect(openDatabase(url)).rejects.toThrow(/newer release.*29990101000000_future/);
    expect(
      await prisma.$queryRaw`SELECT migration_name FROM "_prisma_migrations" WHERE migration_name LIKE '%_init' OR migration_name LIKE '%_future'`,
    ).toEqual([{ migration_name: "29990101000000_future" }]);
  });

  it(
    "is backed up while it runs, and the backup restores whole, also into the other kind",
    { tags: "slow" },
    async () => {
      const site = await startSite({ DATABASE_URL: await newDatabase() });
      const sample = await populateSite(site);
      const [shown, stored] = [await readSite(site, sample), await everythingIn(site.prisma)];
      const file = join(scratchFolder(), "backup.db");
      expect(seedoku(["backup", file, "--database", site.databaseUrl])).toMatchObject({
        status: 0,
      });
      expect(seedoku(["backup", file, "--database", site.databaseUrl])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("already exists"),
      });

      const target = (await postgresql?.newDatabase()) ?? scratchDatabase();
      expect(seedoku(["copy-database", `file:${file}`, target])).toMatchObject({
        status: 0,
        stderr: expect.stringMatching(/event: (\d+) of \1/),
      });
      expect(seedoku(["copy-database", `file:${file}`, target])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("in use already"),
      });
      for (const DATABASE_URL of [`file:${file}`, target]) {
        const restored = await startSite({ DATABASE_URL }, site.parts.calendar.now());
        expect(await everythingIn(restored.prisma)).toEqual(stored);
        expect(await readSite(restored, sample)).toEqual(shown);
      }
    },
  );

  it("counts a guest's and a room's 30 days from their last use", async () => {
    const site = await startSite({ DATABASE_URL: await newDatabase() });
    const [guest, talker] = [await site.player(), await site.join("race/easy/only-chat")];
    await site.leave(talker);
    site.skip(29 * DAY_MS);
    await site.request("/api/daily", { token: guest.token });
    const back = await site.join(talker.room, talker.session);
    await back.send({ type: "chat", text: "Anybody?" });
    await site.leave(back);
    site.skip(29 * DAY_MS);
    expect(await cleanUpUnused(site.parts)).toEqual({ rooms: 0, guests: 0 });
    site.skip(2 * DAY_MS);
    expect(await cleanUpUnused(site.parts)).toEqual({ rooms: 1, guests: 2 });
  });

  it("sweeps away guests and rooms that never saw a move, and nobody's progress", async () => {
    const site = await startSite({ DATABASE_URL: await newDatabase() });
    const player = await site.join("coop/easy/played", "Player");
    await player.fill(1);
    await site.join("coop/easy/played", "Onlooker");
    await site.leave(await site.join("solo/easy/untouched", "Passer-by"));
    closeBots();
    const swept = () => cleanUpUnused(site.parts);
    site.skip(29 * DAY_MS);
    expect(await swept()).toEqual({ rooms: 0, guests: 0 });
    await site.player("Newcomer");
    site.skip(2 * DAY_MS);
    expect(await swept()).toEqual({ rooms: 1, guests: 1 });
    await site.restart();
    expect((await site.join(player.room, player.session)).snapshot.view.players).toMatchObject([
      { filled: 1 },
      { name: "Onlooker" },
    ]);
  });
});

test("SQLite's pragmas still hold after a transaction", async () => {
  const { prisma } = await open(scratchDatabase());
  await prisma.$transaction((client) => client.setting.create({ data: { name: "a", value: "b" } }));
  const pragmas = [];
  for (const name of ["journal_mode", "synchronous", "foreign_keys", "busy_timeout", "fullfsync"])
    pragmas.push(String(Object.values((await prisma.$queryRawUnsafe(`PRAGMA ${name}`))[0])));
  expect(pragmas).toEqual(["wal", "2", "1", "200", "1"]);
});

test("the two schemas are in step", () => {
  const [sqlite, other] = ["sqlite", "postgresql"].map((provider) =>
    readFileSync(`prisma/${provider}/schema.prisma`, "utf8").replaceAll(provider, ""),
  );
  expect(other).toBe(sqlite);
});
