// @module-tag slow
import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { Redis } from "ioredis";
import pg from "pg";
import { io } from "socket.io-client";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BareClient, closeBots, emptyCells, solutionOf } from "../support/bot";
import { lacks, startNginx, startPostgresql, startRedis } from "../support/daemons";
import { newPlayer, request } from "../support/http";
import { until } from "../support/scratch";
import { seedoku, ServerProcess } from "../support/server-process";

const HOUR_MS = 3_600_000;

const hasRedis = ({ stderr }: ServerProcess) =>
  stderr.lastIndexOf("Redis is back") >= stderr.lastIndexOf("Redis can't be reached");

/** Sends a command until it has a final answer, as a real client does. */
async function insist(bot: BareClient, command: object) {
  const n = ++bot.n;
  const attempt = () =>
    bot.socket
      .timeout(3000)
      .emitWithAck("command", { client: bot.client, n, ...command })
      .catch(() => undefined);
  return until(async () => attempt().then((ack) => (ack?.error?.retry ? undefined : ack)), 60_000);
}

describe.skipIf(lacks("the tests of many machines", "postgres", "initdb", "redis-server", "nginx"))(
  "two nodes",
  () => {
    let postgresql, redis, nginx, database: pg.Pool;
    let nodes: ServerProcess[] = [];

    beforeAll(async () => {
      [postgresql, redis] = await Promise.all([startPostgresql(), startRedis()]);
      const settings = {
        DATABASE_URL: await postgresql.newDatabase(),
        REDIS_URL: redis.url,
        SEEDOKU_RATE_LIMITS: "on",
        SEEDOKU_TRUSTED_PROXIES: "127.0.0.1",
      };
      // Together, on an empty database; and the second one's clock is 30 hours slow.
      nodes = await Promise.all([
        ServerProcess.start(settings),
        ServerProcess.start({ ...settings, CLOCK_SHIFT_MS: String(-30 * HOUR_MS) }),
      ]);
      nginx = await startNginx(nodes.map(({ url }) => url));
      database = new pg.Pool({ connectionString: settings.DATABASE_URL }).on(
        "error",
        () => undefined,
      );
    });
    afterEach(closeBots);
    afterAll(async () => {
      await Promise.all([...nodes.map((node) => node.stop()), database?.end()]);
      await Promise.all([postgresql, redis, nginx].map((each) => each?.stop()));
    });

    /** Wakes Redis only once the nodes have given it up. */
    async function thaw() {
      await until(() => nodes.every((node) => !hasRedis(node)));
      process.kill(redis.pid, "SIGCONT");
      await until(() => nodes.every(hasRedis));
    }

    /** One player on each node. */
    const oneOnEach = async (room: string) => [
      await BareClient.join(nodes[0].url, room),
      await BareClient.join(nodes[1].url, room),
    ];

    test("strangers on two nodes meet in one quick race, whose computer each node moves exactly once", async () => {
      const people = await Promise.all(Array.from({ length: 7 }, () => newPlayer(nodes[0].url)));
      const body = { difficulty: "beginner" };
      const rooms = await Promise.all(
        people.map(
          async ({ token }, n) =>
            (await request(nodes[n % 2].url, "/api/quick-race", { token, body })).body.room,
        ),
      );
      const sizes = rooms.map((room) => rooms.filter((each) => each === room).length);
      expect(sizes.toSorted()).toEqual([3, 3, 3, 4, 4, 4, 4]);

      const [host, guest] = await oneOnEach("race/beginner/computers");
      await host.send({ type: "add-computer", pace: 0.05 });
      await host.send({ type: "start" });
      await until(async () => (await guest.view()).players[2].place === 1, 30_000);
      expect(guest.events.filter(({ type }) => type === "progress")).toHaveLength(20);
    });

    test("a merge on one node shows on the other, and so does a sign-out", async () => {
      const [laptop, phone] = await oneOnEach("coop/easy/devices");
      const { key } = (await laptop.api("me/recovery", { body: {} })).body;
      const { id } = (await phone.api("clubs", { body: { name: "Club" } })).body;
      await phone.fill(1);
      await phone.api("session/recover", { body: { key, merge: true } });
      expect((await laptop.api(`clubs/${id}`)).body.role).toBe("owner");
      expect((await laptop.api(`clubs/${id}/weeks`)).body.weeks).toEqual([]);
      await until(async () => (await laptop.view()).players[1].name === laptop.session.player.name);
      const other = (await laptop.api("me")).body.devices.find(({ current }) => !current);
      await laptop.api(`me/devices/${other.id}`, { method: "DELETE" });
      await until(() => phone.socket.disconnected);
    });

    test("they migrated once, and agree on the date and the daily puzzle", async () => {
      expect(
        (
          await database.query(
            "SELECT count(*) = count(DISTINCT migration_name) AS once FROM _prisma_migrations",
          )
        ).rows,
      ).toEqual([{ once: true }]);
      const bots = await oneOnEach("daily/hard/today");
      for (const bot of bots) await bot.send({ type: "start" });
      expect(bots[1].snapshot.view).toMatchObject({
        seed: bots[0].snapshot.view.seed,
        givens: bots[0].givens,
      });
    });

    test("players of one room on different nodes get one order of moves, and each other's presence", async () => {
      const pairs = await Promise.all(
        [1, 2, 3].map((room) => oneOnEach(`coop/hard/split-${room}`)),
      );
      await until(() => pairs.flat().every(({ attendees }) => attendees.length === 2));
      const acks = await Promise.all(
        pairs.flat().map(async (bot, index) => {
          const own = [];
          for (const cell of emptyCells(bot.givens).slice(0, 25))
            own.push(await bot.send({ type: "set", cell, digit: 1 + (index % 2) }));
          return own;
        }),
      );
      expect(acks.flat().filter(({ ok }) => !ok)).toEqual([]);
      for (const [ann, bob] of pairs) {
        const moves = (bot: BareClient) => bot.events.filter(({ type }) => type === "move");
        await until(() => moves(ann).length === 50 && moves(bob).length === 50);
        expect(moves(ann)).toEqual(moves(bob));
      }
    });

    test("a slow clock shortens no time, and a leaderboard is live across nodes", async () => {
      const watcher = io(`${nodes[0].url}/leaderboard`, {
        query: { difficulty: "easy", date: "today" },
        forceNew: true,
      });
      onTestFinished(() => void watcher.close());
      await until(() => watcher.connected);
      const changed = new Promise((resolve) => watcher.once("changed", resolve));

      const session = await newPlayer(nodes[0].url);
      const [first, second] = [
        await BareClient.join(nodes[0].url, "daily/easy/today", session),
        await BareClient.join(nodes[1].url, "daily/easy/today", session),
      ];
      const databaseTime = async () =>
        Number(
          (await database.query("SELECT extract(epoch FROM clock_timestamp()) * 1000 AS ms"))
            .rows[0].ms,
        );
      await first.send({ type: "start" });
      const began = await databaseTime();
      await until(async () => (await databaseTime()) > began + 1000);
      await second.fill();
      // Each node reads the database's clock to within half a round trip.
      expect((await second.view()).players[0].timeMs).toBeGreaterThan(800);
      expect(second.snapshot.view.players[0].timeMs).toBeLessThan(HOUR_MS);
      await changed;
    });

    test("a node hears only of its own rooms, and a room on one node sends Redis no moves", async () => {
      const spy = new Redis(redis.url);
      onTestFinished(() => spy.disconnect());
      const heard: [channel: string, message: string][] = [];
      spy.on("pmessage", (_, channel, message) => heard.push([channel, message]));
      await spy.psubscribe("*");
      const ann = await BareClient.join(nodes[0].url, "coop/easy/alone");
      await ann.fill(5);
      await ann.send({ type: "chat", text: "that was all" });
      const [channel] = await until(() =>
        heard.find(([, message]) => message.includes("that was all")),
      );
      expect(heard.filter(([, message]) => message.includes('"move"'))).toEqual([]);

      const asker = new Redis(redis.url);
      onTestFinished(() => asker.disconnect());
      expect(await asker.pubsub("NUMSUB", channel)).toEqual([channel, 1]);
      await BareClient.join(nodes[1].url, ann.room);
      await until(async () => (await asker.pubsub("NUMSUB", channel))[1] === 2);
    });

    test("another site on the same Redis is a stranger, even one that is a copy of this", async () => {
      const copy = await postgresql.newDatabase();
      expect(seedoku(["copy-database", nodes[0].settings.DATABASE_URL, copy]).status).toBe(0);
      const other = await ServerProcess.start({ DATABASE_URL: copy, REDIS_URL: redis.url });
      onTestFinished(() => other.stop());
      const theirs = await BareClient.join(other.url, "coop/easy/namesake");
      const [ann, bob] = await oneOnEach(theirs.room);
      await BareClient.join(other.url, theirs.room);
      await ann.send({ type: "chat", text: "ours" });
      await until(() => bob.events.some(({ type }) => type === "chat"));
      await theirs.send({ type: "chat", text: "theirs" });
      expect(theirs.events.filter(({ type }) => type === "chat")).toMatchObject([
        { text: "theirs" },
      ]);
    });

    test("with Redis frozen, play goes on across nodes", async () => {
      const [ann, bob] = await oneOnEach("coop/easy/frozen");
      process.kill(redis.pid, "SIGSTOP");
      onTestFinished(thaw);
      await ann.fill(10);
      await until(() => bob.events.filter(({ type }) => type === "move").length === 10);
      expect(await bob.outcome({ type: "hint" })).toBe("ok");
      expect((await request(nodes[0].url, "/api/daily")).status).toBe(200);
    });

    test("nginx keeps the metrics closed, however their path is spelt", async () => {
      for (const path of [
        "/metrics",
        "/a\\..\\metrics",
        "/a/%2e%2e/metrics",
        "/a/..\\metrics",
        "/./metrics",
      ]) {
        const [answer] = await once(get(nginx.url, { path }), "response");
        expect(await text(answer), path).not.toContain("seedoku_events_total");
      }
    });

    test("rate limits are shared", async () => {
      const guess = (node: number) =>
        request(nodes[node].url, "/api/session/transfer", { body: { code: "guess" } });
      for (let n = 0; n < 60; n++) expect((await guess(n % 2)).status).toBe(404);
      expect([(await guess(0)).status, (await guess(1)).status]).toEqual([429, 429]);
    });

    test("nginx sends all of a room's players to one node, by long polling too", async () => {
      const socketsOn = async ({ url }: ServerProcess) =>
        Number(/^seedoku_sockets (\d+)/m.exec((await request(url, "/metrics")).text)?.[1]);
      await until(async () => (await socketsOn(nodes[0])) + (await socketsOn(nodes[1])) === 0);
      const [{ room, session }] = await Promise.all(
        [1, 2, 3, 4, 5].map(() => BareClient.join(nginx.url, "coop/easy/sticky")),
      );
      const polling = io(nginx.url, {
        auth: session,
        query: { room },
        transports: ["polling"],
        forceNew: true,
      });
      onTestFinished(() => void polling.close());
      await until(() => polling.connected);
      expect((await Promise.all(nodes.map(socketsOn))).sort()).toEqual([0, 6]);
    });

    test.for([
      ["a node is killed", () => nodes[0].stop("SIGKILL"), () => nodes[0].run()],
      [
        "Redis restarts",
        () => redis.stop(),
        () => redis.start().then(() => until(() => nodes.every(hasRedis))),
      ],
      ["Redis freezes", () => process.kill(redis.pid, "SIGSTOP"), thaw],
      ["PostgreSQL restarts", () => postgresql.stop(), () => postgresql.start()],
    ] as const)(
      "in mid-race, %s: everyone converges, and no acknowledged move is lost",
      async ([name, fail, recover]) => {
        const room = `race/hard/${name}`;
        const bots = [
          ...(await oneOnEach(room)),
          await BareClient.join(nginx.url, room),
          await BareClient.join(nginx.url, room),
        ];
        await bots[0].send({ type: "start" });
        await until(() => bots.every(({ givens }) => givens));
        const [cells, solution] = [emptyCells(bots[0].givens), solutionOf(bots[0].givens)];

        let made = 0;
        const playing = bots.map(async (bot) => {
          for (const cell of cells) {
            expect(await insist(bot, { type: "set", cell, digit: solution[cell] })).toMatchObject({
              ok: true,
            });
            made++;
          }
        });
        await until(() => made > 30);
        await fail();
        expect(made).toBeLessThan(bots.length * cells.length);
        await recover();
        await Promise.all(playing);

        // By events alone: nobody asks for a snapshot until all have heard that the round is over.
        await until(() =>
          bots.every(
            (bot) =>
              bot.events.some(({ type }) => type === "ended") ||
              bot.snapshot.view.phase === "finished",
          ),
        );
        const views = await Promise.all(bots.map((bot) => bot.view()));
        for (const { players } of views) expect(players).toEqual(views[0].players);
        for (const { id } of bots) {
          const { rows } = await database.query(
            `SELECT data::json ->> 'type' AS type, count(*)::int FROM "Event" WHERE data::json ->> 'member' = $1 GROUP BY 1`,
            [id],
          );
          expect(rows).toEqual(
            expect.arrayContaining([
              { type: "move", count: cells.length },
              { type: "solved", count: 1 },
            ]),
          );
        }
      },
    );
  },
);
