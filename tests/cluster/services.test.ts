// @module-tag slow
import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createMigrationsTable } from "@/server/store/db/migrate";
import { openDatabase } from "@/server/store/db/open";
import { BareClient, Bot, closeBots } from "../support/bot";
import { lacks, startPostgresql, startRedis } from "../support/daemons";
import { request } from "../support/http";
import { startProxy } from "../support/proxy";
import { until } from "../support/scratch";
import { seedoku, ServerProcess } from "../support/server-process";
import { NOON, startSite } from "../support/site";

describe.skipIf(
  lacks(
    "the tests of PostgreSQL and Redis as hosts set them up",
    "postgres",
    "initdb",
    "redis-server",
  ),
)("a host's services", () => {
  let postgresql: Awaited<ReturnType<typeof startPostgresql>>;
  beforeAll(async () => void (postgresql = await startPostgresql()));
  afterEach(closeBots);
  afterAll(() => postgresql.stop());

  const schemasIn = async (url: string) =>
    (
      await postgresql.query(
        `SELECT schemaname FROM pg_tables WHERE tablename = 'Event' ORDER BY 1`,
        url,
      )
    ).map(({ schemaname }) => schemaname);

  async function playOn(DATABASE_URL: string) {
    const site = await startSite({ DATABASE_URL });
    const ann = await site.daily("Ann", 60_000);
    expect((await ann.api("me/games")).body.finished).toMatchObject([
      { startedAt: NOON, timeMs: 60_000 },
    ]);
    expect((await ann.api("daily/easy/today/leaderboard")).body).toMatchObject({
      total: 1,
      me: { rank: 1 },
    });
  }

  async function asRole(role: string, ...grants: string[]) {
    const url = await postgresql.newDatabase();
    await postgresql.query(
      [`CREATE ROLE ${role} LOGIN`, "REVOKE CREATE ON SCHEMA public FROM PUBLIC", ...grants].join(
        ";",
      ),
      url,
    );
    return { owner: url, role: url.replace("seedoku@", `${role}@`) };
  }

  test("a role with a schema of its own keeps the site there", async () => {
    const { owner, role } = await asRole("mine", "CREATE SCHEMA AUTHORIZATION mine");
    await playOn(role);
    expect(await schemasIn(owner)).toEqual(["mine"]);
  });

  test("a role that doesn't own the database is told what it needs, and that is enough", async () => {
    const { owner, role } = await asRole("guest");
    const { status, stderr } = seedoku([
      "serve",
      "--port",
      "0",
      "--host",
      "127.0.0.1",
      "--database",
      role,
    ]);
    expect(status).toBe(1);
    await postgresql.query(/owner run: (.*;)/.exec(stderr)?.[1] ?? stderr, owner);
    await playOn(role);
  });

  test("?schema= keeps two sites apart in one database", async () => {
    const url = await postgresql.newDatabase();
    for (const query of ["", "?schema=Other site"]) await playOn(url + query.replace(" ", "%20"));
    expect(await schemasIn(url)).toEqual(["Other site", "public"]);
  });

  test("a site of the first release, which passed over ?schema=, is still found", async () => {
    const url = await postgresql.newDatabase();
    const first = "20261225000000_init";
    await postgresql.query(
      `${readFileSync(`prisma/postgresql/migrations/${first}/migration.sql`, "utf8")}; ${createMigrationsTable("postgresql")};
        INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('1', '', '${first}', now());
        INSERT INTO "Player" VALUES ('ann', 'Ann', now())`,
      url,
    );
    for (const opening of ["first", "second"]) {
      const database = await openDatabase(`${url}?schema=games`, { role: "writer" });
      expect(await database.prisma.player.count().finally(database.close), opening).toBe(1);
    }
  });

  test("without Redis, a player who is deleted on two nodes at once is seen out of a third's room", async () => {
    const DATABASE_URL = await postgresql.newDatabase();
    const sites = await Promise.all([1, 2, 3].map(() => startSite({ DATABASE_URL })));
    const ann = await Bot.join(sites[0].url, "solo/easy/open");
    await ann.fill(3);
    for (const seed of ["a", "b", "c", "d"])
      await (await Bot.join(sites[1].url, `solo/easy/${seed}`, ann.session)).fill(1);
    const refusal = new Promise((resolve) => ann.socket.once("connect_error", resolve));

    const answers = await Promise.all(
      sites
        .slice(1)
        .map(({ url }) => request(url, "/api/me", { method: "DELETE", token: ann.session.token })),
    );
    expect(answers.map(({ status }) => status).filter((status) => status >= 500)).toEqual([]);
    expect(await refusal).toMatchObject({ data: { code: "unauthenticated" } });
    expect(await postgresql.query(`SELECT id FROM "Room"`, DATABASE_URL)).toEqual([]);
  });

  test("connections that go silent get refusals, a log line and a failing /readyz, and then it recovers", async () => {
    const direct = await postgresql.newDatabase();
    const network = await startProxy(direct);
    const server = await ServerProcess.start({
      DATABASE_URL: direct.replace(new URL(direct).host, new URL(network.url).host),
    });
    onTestFinished(() => server.stop().finally(network.stop));
    const ann = await BareClient.join(server.url, "coop/easy/failover");
    const say = () => ann.send({ n: 1, type: "chat", text: "once" });

    network.become("silent");
    expect(await say()).toMatchObject({ error: { code: "unavailable", retry: true } });
    expect((await request(server.url, "/readyz")).status).toBe(503);
    await until(() =>
      /PostgreSQL has not answered|connection timeout|timeout expired/.test(server.stderr),
    );

    network.become("working");
    await until(async () => (await say()).ok);
    await until(async () => (await request(server.url, "/readyz")).status === 200);
    expect(
      await postgresql.query(`SELECT seq FROM "Event" WHERE data LIKE '%once%'`, direct),
    ).toHaveLength(1);
  });

  test.for(["", ":wrong@"])(
    "a Redis that wants another password than %j gets one clear line",
    async (password) => {
      const redis = await startRedis("--requirepass", "right");
      onTestFinished(() => redis.stop());
      const settings = {
        DATABASE_URL: await postgresql.newDatabase(),
        REDIS_URL: redis.url.replace("//", `//${password}`),
      };
      expect(seedoku(["serve", "--port", "0", "--host", "127.0.0.1"], "", settings)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/^seedoku: Redis refused.*password in REDIS_URL.*\n$/),
      });
    },
  );
});
