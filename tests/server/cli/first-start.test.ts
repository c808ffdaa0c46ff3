// @module-tag slow
// What a site settles at its first start, and what it refuses.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "@/server/store/db/open";
import { lacks, startPostgresql } from "../../support/daemons";
import { makeFirstReleaseDatabase } from "../../support/first-release";
import { request } from "../../support/http";
import { freePort, scratchFolder } from "../../support/scratch";
import { seedoku, ServerProcess } from "../../support/server-process";

async function zonesOf(settings: Record<string, string>, ...later: Record<string, string>[]) {
  const zones: string[] = [];
  let { DATABASE_URL } = settings;
  for (const each of [settings, ...later]) {
    const server = await ServerProcess.start({ ...(DATABASE_URL && { DATABASE_URL }), ...each });
    onTestFinished(() => server.stop());
    DATABASE_URL = server.settings.DATABASE_URL;
    const { token } = (await request(server.url, "/api/session", { body: {} })).body;
    zones.push((await request(server.url, "/api/daily", { token })).body.timeZone);
    await server.stop();
  }
  return zones;
}

test("the day ends at the midnight that the machine had at the first start, unless the setting says otherwise", async () => {
  expect(
    await zonesOf(
      { TZ: "Asia/Tokyo" },
      { TZ: "America/Lima" },
      { SEEDOKU_TIME_ZONE: "Europe/London" },
    ),
  ).toEqual(["Asia/Tokyo", "Asia/Tokyo", "Europe/London"]);
  expect(await zonesOf({ TZ: "Nowhere/At_All" })).toEqual(["UTC"]);
});

test("a site that exists keeps the zone that it had", async () => {
  const file = join(scratchFolder(), "site.db");
  copyFileSync("tests/fixtures/releases/1.1.0.db", file);
  expect(await zonesOf({ DATABASE_URL: `file:${file}`, TZ: "Asia/Tokyo" })).toEqual(["UTC"]);
});

test("a database's password is never printed, wherever the URL has it", async () => {
  const place = `127.0.0.1:${await freePort()}/site`;
  for (const DATABASE_URL of [
    `postgresql://${place}?user=me@host&password=hunter2`,
    `postgresql://me:hun@hunter2@${place}`,
    `postgresql://me:12/hunter2@${place}`,
    `postgresql://me:12#hunter2@${place}`,
    `postgresql://me:a?hunter2@${place}`,
  ]) {
    for (const command of [["serve"], ["backup", join(scratchFolder(), "copy.db")]]) {
      const { status, stdout, stderr } = seedoku(command, "", { DATABASE_URL });
      expect([status, stdout + stderr]).toEqual([
        1,
        expect.stringMatching(/^seedoku: (?!.*hunter2).*\n$/),
      ]);
    }
  }
});

const withPostgresql = test.skipIf(lacks("the first start on PostgreSQL", "postgres", "initdb"));

withPostgresql("a PostgreSQL database that isn't UTF-8 is refused", async () => {
  const postgresql = await startPostgresql();
  onTestFinished(() => postgresql.stop());
  await postgresql.query("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
  expect(seedoku(["serve"], "", { DATABASE_URL: `${postgresql.url}/latin` })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Its encoding is LATIN1, and Seedoku needs UTF8."),
  });
});

withPostgresql(
  "an earlier release's PostgreSQL database is backed up as it is, and no command upgrades it",
  async () => {
    const postgresql = await startPostgresql();
    onTestFinished(() => postgresql.stop());
    const DATABASE_URL = await postgresql.newDatabase();
    await makeFirstReleaseDatabase(DATABASE_URL, 5000, 1);
    const copy = join(scratchFolder(), "copy.db");
    expect(seedoku(["backup", copy], "", { DATABASE_URL }).status).toBe(0);
    expect(seedoku(["reports"], "", { DATABASE_URL }).stderr).toContain("Start the server once");
    expect(await postgresql.query("SELECT 1 FROM _prisma_migrations", DATABASE_URL)).toHaveLength(
      1,
    );

    const { prisma, close } = await openDatabase(`file:${copy}`, { role: "writer" });
    onTestFinished(close);
    expect(
      await prisma.game.count({
        where: { over: true, timeMs: 60_000, startedAt: new Date("2026-01-01") },
      }),
    ).toBe(5000);
  },
);
