// @module-tag slow
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { createClient } from "@libsql/client";
import { expect, onTestFinished, test } from "vitest";
import { readConfig } from "@/server/config";
import { prepareFolder } from "@/server/store/db/sqlite/backup-folder";
import { Bot } from "../../support/bot";
import { stateOf } from "../../support/disk";
import { makeFirstReleaseDatabase } from "../../support/first-release";
import { request } from "../../support/http";
import { operatorOf } from "../../support/operator";
import { scratchDatabase, scratchFolder, until } from "../../support/scratch";
import { seedoku, ServerProcess } from "../../support/server-process";
import { startSite } from "../../support/site";

const ROOM = "coop/easy/kept";
const BY_DEFAULT = { SEEDOKU_BACKUP_FOLDER: "" };

type Site = Awaited<ReturnType<typeof startSite>>;

async function serve(settings: Record<string, string>) {
  const server = await ServerProcess.start(settings);
  onTestFinished(() => server.stop());
  return Object.assign(server, { file: server.settings.DATABASE_URL.slice("file:".length) });
}

/** A site that has made its first backup, or failed to. */
async function backingUp(settings: Record<string, string>) {
  const site = await startSite(settings);
  await until(() => site.parts.backups?.status.lastGoodAt ?? site.parts.backups?.status.failure);
  return site;
}

async function backUpOn({ parts }: Site, date: string) {
  await parts.backups?.ensure(date);
  return parts.backups?.status;
}

const datesIn = (folder: string, { parts }: Site) =>
  readdirSync(folder)
    .filter((name) => name.includes(parts.identity.siteId))
    .map((name) => /\d{4}-\d\d-\d\d/.exec(name)?.[0]);

async function countIn(file: string, table: string) {
  const client = createClient({ url: `file:${file}` });
  const { rows } = await client
    .execute(`SELECT count(*) FROM ${table}`)
    .finally(() => client.close());
  return rows[0][0];
}

test("with no setting, a site backs itself up beside its database, and says where", async () => {
  const first = await serve({});
  await (await Bot.join(first.url, ROOM)).fill(3);
  await first.stop();
  expect(first.stdout).toContain("Backups are off");
  const folder = join(dirname(first.file), "backups");
  expect(existsSync(folder)).toBe(false);

  const server = await serve({ ...first.settings, ...BY_DEFAULT });
  expect(server.stdout).toContain(`Daily backups go to ${folder}`);
  await until(() => server.stderr.includes("made the day's backup"));
  const [name, ...others] = readdirSync(folder);
  expect([name, others]).toEqual([expect.stringMatching(/^daily-.*\.db$/), []]);
  expect(await countIn(join(folder, name), "Game")).toBe(1);
});

test("a site keeps its own last seven backups, and touches nobody else's", async () => {
  const folder = scratchFolder();
  const neighbour = await startSite();
  const site = await backingUp({ SEEDOKU_BACKUP_FOLDER: folder });
  await neighbour.restart(0, { backupFolder: folder });
  await until(() => neighbour.parts.backups?.status.lastGoodAt);
  for (const name of ["daily-2001-01-01.db", "mine.db"]) writeFileSync(join(folder, name), "");

  const days = [1, 2, 3, 4, 5, 6, 7].map((day) => `2027-01-0${day}`);
  for (const day of days) await backUpOn(site, day);
  expect(datesIn(folder, site)).toEqual(days);
  expect(datesIn(folder, neighbour)).toEqual(["2026-12-25"]);
  expect(readdirSync(folder)).toHaveLength(10);
  // After the machine's date has been put right.
  await backUpOn(site, "2026-12-26");
  expect(datesIn(folder, site)).toEqual(["2026-12-26", ...days.slice(1)]);
});

test("a damaged database pushes out no good backup, and the failure is seen", async () => {
  const folder = scratchFolder();
  const site = await backingUp({ SEEDOKU_BACKUP_FOLDER: folder });
  const shown = async () => ({
    ...(await (await operatorOf(site)).api("overview")).body.backups,
    metrics: (await site.request("/metrics")).text.match(/^seedoku_backup.*/gm),
  });
  const { lastGoodAt } = await shown();
  const metrics = (failing: number) => [
    `seedoku_backup_last_success_timestamp_seconds ${lastGoodAt / 1000}`,
    `seedoku_backup_failing ${failing}`,
  ];
  expect(lastGoodAt).toBeGreaterThan(0);
  expect(await shown()).toEqual({ folder, lastGoodAt, failure: null, metrics: metrics(0) });

  await (await site.join(ROOM)).fill(3);
  await site.prisma.event.updateMany({ where: { seq: 2 }, data: { data: "{damaged" } });
  await backUpOn(site, "2026-12-26");
  expect(datesIn(folder, site)).toEqual(["2026-12-25"]);
  const failure = `Event 2 of the room ${ROOM} is damaged.`;
  expect(await shown()).toEqual({ folder, lastGoodAt, failure, metrics: metrics(1) });
});

test("a folder that can't be written in stops no site", async () => {
  const file = join(scratchFolder(), "a-file");
  writeFileSync(file, "");
  const site = await backingUp({ SEEDOKU_BACKUP_FOLDER: join(file, "backups") });
  expect(site.parts.backups?.status.failure).toContain("a-file");
  expect(await (await site.join(ROOM)).fill(1)).toMatchObject([{ ok: true }]);
});

test("a named folder that has vanished is not made again, even by a restart", async () => {
  const folder = join(scratchFolder(), "disk", "backups");
  const site = await backingUp({ SEEDOKU_BACKUP_FOLDER: folder });
  renameSync(folder, `${folder}-away`);
  const lastGoodAt = site.parts.backups?.status.lastGoodAt;
  await site.restart();
  expect(await until(() => site.parts.backups?.status.failure)).toContain("has gone");
  expect(site.parts.backups?.status.lastGoodAt).toBe(lastGoodAt);
  expect(existsSync(folder)).toBe(false);
  renameSync(`${folder}-away`, folder);
  expect(await backUpOn(site, "2026-12-26")).toMatchObject({ failure: null });
});

test("nor is the empty mount point used that an unmounted disk has left", () => {
  // It is on the root disk, and holds no backup.
  const folder = "/";
  const prepare = (was: boolean) => () =>
    prepareFolder(folder, "site.db", { folder, isOnOwnDisk: was, at: 0 });
  expect(prepare(false)).not.toThrow();
  expect(prepare(true)).toThrow("has gone");
});

test("where backups exist and the database doesn't, the start says how to restore or to start afresh", async () => {
  const first = await serve(BY_DEFAULT);
  await until(() => first.stderr.includes("made the day's backup"));
  await first.stop();
  const neighbour = await serve({ ...BY_DEFAULT, DATABASE_URL: `file:${first.file}.other` });
  expect(neighbour.stdout).toContain("(a new site)");
  await neighbour.stop();

  rmSync(first.file);
  const { status, stderr } = seedoku(["serve"], "", first.settings);
  expect([status, existsSync(first.file)]).toEqual([1, false]);
  expect(stderr).toContain("To start afresh");
  const [, backup, database] = /seedoku restore "(.*?)" --database "(.*?)"/.exec(stderr) ?? [];
  expect(seedoku(["restore", backup, "--database", database]).status).toBe(0);
  await first.run();
  expect(first.stdout).not.toContain("(a new site)");
});

test("a backup's process ends when its server has gone, and leaves no backup", async () => {
  const url = scratchDatabase();
  await makeFirstReleaseDatabase(url, 10, 1);
  // The copy waits for this lock, as it would for a slow disk.
  const client = createClient({ url });
  onTestFinished(() => client.close());
  await client.executeMultiple(
    "SELECT * FROM Player; PRAGMA locking_mode = EXCLUSIVE; DELETE FROM Game;",
  );
  const folder = scratchFolder();
  const args = ["dist/backup.js", url.slice("file:".length), join(folder, "daily.db")];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "ignore", "ignore", "ipc"] });
  await until(() => readdirSync(folder).length > 0);
  child.disconnect();
  expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/\.partial$/)]);
});

test.each(["1.0.0", "1.1.0"])(
  "backup copies a database of %s as it is, and writes nothing beside it",
  async (release) => {
    const [file, copy] = [join(scratchFolder(), "site.db"), join(scratchFolder(), "copy.db")];
    copyFileSync(`tests/fixtures/releases/${release}.db`, file);
    const before = stateOf(dirname(file));
    expect(seedoku(["backup", copy, "--database", `file:${file}`]).status).toBe(0);
    expect(stateOf(dirname(file))).toEqual(before);
    for (const table of ["_prisma_migrations", "Event"])
      expect(await countIn(copy, table)).toBe(await countIn(file, table));
  },
);

test("backup finds what a killed server left in its log, with or without the log's index", async () => {
  const server = await serve({});
  await (await Bot.join(server.url, ROOM)).fill(3);
  await server.stop("SIGKILL");
  for (const hasIndex of [true, false]) {
    if (!hasIndex) rmSync(`${server.file}-shm`);
    const [before, copy] = [stateOf(dirname(server.file)), join(scratchFolder(), "copy.db")];
    expect(seedoku(["backup", copy], "", server.settings)).toMatchObject({ status: 0 });
    expect(stateOf(dirname(server.file))).toEqual(before);
    expect(await countIn(copy, "Game")).toBe(1);
  }
});

test.each([
  "CREATE TABLE recipes (name TEXT)",
  "CREATE TABLE _prisma_migrations (migration_name, finished_at); INSERT INTO _prisma_migrations VALUES ('20200101000000_init', 1)",
])("another program's file is refused by every command, and left as it was: %s", async (script) => {
  const url = scratchDatabase();
  const client = createClient({ url });
  await client.executeMultiple(script).finally(() => client.close());
  const [folder, copy] = [dirname(url.slice("file:".length)), join(scratchFolder(), "copy.db")];
  const before = stateOf(folder);
  for (const command of [["serve"], ["reports"], ["backup", copy], ["copy-database", url, copy]]) {
    expect(seedoku(command, "", { DATABASE_URL: url, HOST: "127.0.0.1", PORT: "0" })).toMatchObject(
      {
        status: 1,
        stderr: expect.stringContaining("It is not a Seedoku database."),
      },
    );
  }
  expect(stateOf(folder)).toEqual(before);
});

test("only the server upgrades a database, and it makes a copy first", async () => {
  const released = "tests/fixtures/releases/1.1.0.db";
  const file = join(scratchFolder(), "site.db");
  copyFileSync(released, file);
  const DATABASE_URL = `file:${file}`;
  for (const command of [["reports"], ["admin-link"], ["copy-database", file, scratchDatabase()]]) {
    expect(seedoku(command, "", { DATABASE_URL })).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("Start the server once"),
    });
  }
  expect(readFileSync(file).equals(readFileSync(released))).toBe(true);

  // With nowhere to put the copy, nothing is upgraded.
  const folder = join(dirname(file), "backups");
  writeFileSync(folder, "");
  expect(seedoku(["serve"], "", { DATABASE_URL }).stderr).toContain("was left untouched");
  expect(readFileSync(file).equals(readFileSync(released))).toBe(true);

  // A named folder that is no use keeps no site down.
  rmSync(folder);
  mkdirSync(folder);
  const server = await serve({ DATABASE_URL, SEEDOKU_BACKUP_FOLDER: join(file, "backups") });
  const [copy] = readdirSync(folder).map((name) => join(folder, name));
  expect(server.stdout).toContain(`Copying the database to ${copy} before upgrading`);
  expect(await countIn(copy, "_prisma_migrations")).toBe(6);
  expect((await request(server.url, "/readyz")).status).toBe(200);
  expect(seedoku(["reports"], "", { DATABASE_URL }).status).toBe(0);
});

test("daily backups are not offered for PostgreSQL", () => {
  const DATABASE_URL = "postgresql://localhost/site";
  expect(readConfig({ DATABASE_URL, SEEDOKU_BACKUP_FOLDER: "off" }).ok).toBe(true);
  expect(readConfig({ DATABASE_URL, SEEDOKU_BACKUP_FOLDER: "x" })).toEqual({
    ok: false,
    error: expect.stringContaining("It is for SQLite"),
  });
});
