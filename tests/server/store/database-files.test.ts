// @module-tag slow
// The real server and its SQLite files.
import {
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { createClient } from "@libsql/client";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "@/server/store/db/open";
import { BareClient, Bot, closeBots } from "../../support/bot";
import { newPlayer, request } from "../../support/http";
import { scratchFolder, until } from "../../support/scratch";
import { seedoku, ServerProcess } from "../../support/server-process";

async function serve(settings?: Record<string, string>) {
  const server = await ServerProcess.start(settings);
  onTestFinished(() => server.stop());
  return Object.assign(server, { file: server.settings.DATABASE_URL.slice("file:".length) });
}

const readiness = async ({ url }: ServerProcess) => (await request(url, "/readyz")).status;

const filesWith = (words: string, file: string) =>
  readdirSync(dirname(file)).filter((name) =>
    readFileSync(join(dirname(file), name)).includes(words),
  );

test("after a clean stop, the one file is the whole site", async () => {
  const server = await serve();
  const ann = await Bot.join(server.url, "solo/easy/copied");
  await ann.fill(7);
  await server.stop();
  const copy = join(scratchFolder(), "copy.db");
  copyFileSync(server.file, copy);
  const restored = await serve({ DATABASE_URL: `file:${copy}` });
  expect((await Bot.join(restored.url, ann.room, ann.session)).snapshot.view.players).toMatchObject(
    [{ filled: 7 }],
  );
});

test("once I have deleted my data, my words are in no file", async () => {
  const server = await serve();
  const [ann, bob] = [
    await Bot.join(server.url, "coop/easy/words", "Zebedee"),
    await Bot.join(server.url, "coop/easy/words"),
  ];
  const own = await Bot.join(server.url, "solo/easy/words", ann.session);
  for (let round = 0; round < 12; round++) {
    await Promise.all([
      ...Array.from({ length: 50 }, (_, n) =>
        ann.send({ type: "chat", text: "my secret ".repeat(1 + ((7 * n) % 29)) }),
      ),
      bob.send({ type: "chat", text: "his words" }),
      own.fill(3),
    ]);
  }
  expect(filesWith("my secret", server.file)).not.toEqual([]);
  await ann.api("me", { method: "DELETE" });
  await server.stop();
  expect(
    ["my secret", "Zebedee", "his words"].map((words) => filesWith(words, server.file)),
  ).toEqual([[], [], ["seedoku.db"]]);
});

test("a deletion that is cut short by a kill is finished after the restart", async () => {
  const server = await serve();
  const ann = await Bot.join(server.url, "coop/easy/0");
  for (let room = 0; room < 60; room++) {
    const bot = await Bot.join(server.url, `coop/easy/${room}`, ann.session);
    await bot.send({ type: "chat", text: "my secret" });
    bot.socket.close();
  }
  const { prisma, close } = await openDatabase(server.settings.DATABASE_URL);
  onTestFinished(close);
  const linesLeft = () => prisma.event.count({ where: { data: { contains: "my secret" } } });
  ann.api("me", { method: "DELETE" }).catch(() => undefined);
  await until(() => ann.socket.disconnected);
  await server.stop("SIGKILL");
  expect(await linesLeft()).toBeGreaterThan(0);

  await server.run();
  expect((await ann.api("me/games")).status).toBe(401);
  await until(async () => (await prisma.player.count()) === 0);
  expect(await linesLeft()).toBe(0);
});

test("with its file gone, the server refuses moves until that is back", async () => {
  const server = await serve();
  const ann = await BareClient.join(server.url, "coop/easy/removed");
  const say = () => ann.send({ n: 1, type: "chat", text: "hello" });
  renameSync(server.file, `${server.file}.gone`);
  expect(await say()).toMatchObject({ error: { code: "unavailable" } });
  expect(await readiness(server)).toBe(503);
  await until(() => server.stderr.includes("has been removed"));
  renameSync(`${server.file}.gone`, server.file);
  expect(await say()).toMatchObject({ ok: true });
  await until(async () => (await readiness(server)) === 200);
});

test("with its lock gone, the server refuses moves, since a second one could now start", async () => {
  const server = await serve();
  const ann = await BareClient.join(server.url, "coop/easy/unlocked");
  rmSync(`${server.file}.lock`);
  expect(await ann.outcome({ type: "chat", text: "hello" })).toBe("unavailable");
  expect(await readiness(server)).toBe(503);
});

test("a damaged page in the middle of the events fails /readyz", async () => {
  const server = await serve();
  const ann = await Bot.join(server.url, "coop/easy/damaged");
  await Promise.all(
    Array.from({ length: 200 }, (_, n) =>
      ann.send({ type: "chat", text: `line ${n} `.padEnd(200, "x") }),
    ),
  );
  closeBots();
  expect(await readiness(server)).toBe(200);
  await server.stop();
  const bytes = readFileSync(server.file);
  const page = 4096 * Math.floor(bytes.indexOf("line 100 ") / 4096);
  writeFileSync(server.file, bytes.fill(0xff, page, page + 4096));
  await server.run();
  await until(async () => (await readiness(server)) === 503);
  expect(server.stderr).toContain("malformed");
});

test("a second server on one file is refused, and a killed one leaves no lock", async () => {
  const server = await serve();
  expect(
    seedoku(["serve", "--port", "0", "--host", "127.0.0.1", "--database", `file:${server.file}`]),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^seedoku: .*Another Seedoku is serving it.*\n$/),
  });
  await server.stop("SIGKILL");
  await server.run();
  expect(await readiness(server)).toBe(200);
});

test("the command line checkpoints only when no server is running", async () => {
  const server = await serve();
  const { id } = await Bot.join(server.url, "solo/easy/moderated", "Rude");
  const hide = () => seedoku(["hide-name", id, "--database", `file:${server.file}`]).status;
  const before = readFileSync(server.file);
  expect(hide()).toBe(0);
  expect(readFileSync(server.file).equals(before)).toBe(true);
  await server.stop("SIGKILL");
  expect(hide()).toBe(0);
  expect(statSync(`${server.file}-wal`, { throwIfNoEntry: false })?.size ?? 0).toBe(0);
});

test("a stop that another program's reading keeps from its checkpoint says so", async () => {
  const server = await serve();
  await newPlayer(server.url);
  const reading = await createClient({ url: `file:${server.file}` }).transaction("read");
  onTestFinished(() => reading.close());
  await reading.execute("SELECT * FROM Player");
  await newPlayer(server.url);
  await server.stop();
  await until(() => server.stderr.includes("Another program is reading it"));
  expect(server.child.exitCode).toBe(1);
});
