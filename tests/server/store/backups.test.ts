import { chownSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readConfig } from "../../../server/config";
import { Bot } from "../../support/bot";
import { scratchFolder, until } from "../../support/scratch";
import { seedoku, ServerProcess } from "../../support/server-process";
import { startSite } from "../../support/site";

const ROOM = "coop/easy/kept";

async function serve(settings: Record<string, string>) {
  const server = await ServerProcess.start(settings);
  onTestFinished(() => server.stop());
  return server;
}

async function filledOn(DATABASE_URL: string) {
  const server = await serve({ DATABASE_URL });
  const bot = await Bot.join(server.url, ROOM);
  const { players } = await bot.view();
  await server.stop();
  return Math.max(...players.map(({ filled }) => filled));
}

test("a site keeps its last seven daily backups, and one is restored only once it has stopped", async () => {
  const folder = scratchFolder();
  const DATABASE_URL = `file:${join(scratchFolder(), "site.db")}`;
  const first = await serve({ DATABASE_URL });
  await (await Bot.join(first.url, ROOM)).fill(3);
  await first.stop();

  const old = [1, 2, 3, 4, 5, 6, 7].map((day) => `daily-2001-01-0${day}.db`);
  for (const name of [...old, "daily-2001-01-08.db.partial", "mine.db"])
    writeFileSync(join(folder, name), "");
  const second = await serve({ DATABASE_URL, SEEDOKU_BACKUP_FOLDER: folder });
  await until(() => second.stderr.includes("made the day's backup"));
  const names = readdirSync(folder).sort();
  expect(names).toEqual([...old.slice(1), expect.stringMatching(/^daily-.{10}\.db$/), "mine.db"]);
  await (await Bot.join(second.url, ROOM)).fill(2);

  const restore = () =>
    seedoku(["restore", join(folder, names[6]), "--database", DATABASE_URL, "--json"]);
  expect(restore()).toMatchObject({ status: 1, stderr: expect.stringContaining("Stop it") });
  // Killed, so that its last moves are still in the -wal file.
  await second.stop("SIGKILL");
  const { previous } = JSON.parse(restore().stdout);
  expect(await filledOn(DATABASE_URL)).toBe(3);
  expect(await filledOn(`file:${previous}`)).toBe(5);
});

test("what is no whole backup is refused, and changes nothing", () => {
  const folder = scratchFolder();
  const [file, database] = [join(folder, "backup.db"), join(folder, "site.db")];
  const released = readFileSync("tests/fixtures/releases/1.0.0.db");
  const restore = () => seedoku(["restore", file, "--database", `file:${database}`]);
  expect(restore().stderr).toContain("There is no file");
  writeFileSync(file, "Not a database, though it is named like one.");
  expect(restore().stderr).toContain("not a Seedoku database");
  expect(existsSync(database)).toBe(false);

  writeFileSync(file, released);
  expect(restore().status).toBe(0);
  const restored = readFileSync(database);
  writeFileSync(file, released.subarray(0, released.length / 2));
  expect(restore()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("nothing was changed"),
  });
  expect(readFileSync(database).equals(restored)).toBe(true);
});

test.runIf(process.getuid?.() === 0)("what root restores belongs to the site's own user", () => {
  const folder = scratchFolder();
  const database = join(folder, "site.db");
  const ownersAfterRestore = () => {
    seedoku(["restore", "tests/fixtures/releases/1.0.0.db", "--database", `file:${database}`]);
    return [database, `${database}.lock`].map((path) => statSync(path).uid);
  };
  chownSync(folder, 1234, 1234);
  expect(ownersAfterRestore()).toEqual([1234, 1234]);
  chownSync(database, 4321, 4321);
  expect(ownersAfterRestore()).toEqual([4321, 4321]);
});

test("a site won't start with a folder for backups that it can't write in", async () => {
  const file = join(scratchFolder(), "a-file");
  writeFileSync(file, "");
  await expect(startSite({ SEEDOKU_BACKUP_FOLDER: join(file, "backups") })).rejects.toThrow(
    /SEEDOKU_BACKUP_FOLDER.*a-file/,
  );
});

test("daily backups are not offered for PostgreSQL", () => {
  expect(
    readConfig({ DATABASE_URL: "postgresql://localhost/site", SEEDOKU_BACKUP_FOLDER: "x" }),
  ).toEqual({
    ok: false,
    error: expect.stringContaining("It is for SQLite"),
  });
});
