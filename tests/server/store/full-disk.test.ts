// @module-tag slow
// The real server, when its disk is full or its terminal is closed.
import { spawnSync } from "node:child_process";
import { copyFileSync, openSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BareClient, Bot, emptyCells, solutionOf } from "../../support/bot";
import { lacks } from "../../support/daemons";
import { setDiskFull } from "../../support/disk";
import { scratchFolder } from "../../support/scratch";
import { BIN, ServerProcess } from "../../support/server-process";

const onLinux = test.skipIf(lacks("the tests of a full disk", "prlimit"));

async function serve(settings?: Record<string, string>) {
  const server = await ServerProcess.start(settings);
  onTestFinished(() => server.stop());
  return Object.assign(server, { file: server.settings.DATABASE_URL.slice("file:".length) });
}

const filledFor = async ({ url }: ServerProcess, { room, session }: Bot) =>
  (await Bot.join(url, room, session)).snapshot.view.players[0].filled;

test("closing the terminal is a clean stop", async () => {
  const server = await serve();
  const ann = await BareClient.join(server.url, "solo/easy/hung-up");
  await ann.fill(7);
  server.child.stdout?.destroy();
  server.child.stderr?.destroy();
  await server.stop("SIGHUP");
  expect(server.child.exitCode).toBe(0);
  const copy = join(scratchFolder(), "copy.db");
  copyFileSync(server.file, copy);
  expect(await filledFor(await serve({ DATABASE_URL: `file:${copy}` }), ann)).toBe(7);
});

onLinux("a stop on a full disk says where the games are, and fails", async () => {
  const server = await serve();
  const ann = await BareClient.join(server.url, "solo/easy/full");
  await ann.fill(7);
  setDiskFull(server, true);
  await server.stop();
  expect(server.child.exitCode).toBe(1);
  expect(server.stderr).toContain(`Part of the site is still in ${server.file}-wal`);
  await server.run();
  expect(await filledFor(server, ann)).toBe(7);
});

/** A daily that has run for a minute, and the commands that would finish it. */
async function dailyUnderWay(server: ServerProcess) {
  const ann = await BareClient.join(server.url, "daily/easy/today");
  await ann.send({ type: "start" });
  await ann.started();
  await server.skip(60_000);
  const solution = solutionOf(ann.givens);
  const moves = emptyCells(ann.givens).map((cell, index) => ({
    type: "set",
    cell,
    digit: solution[cell],
    n: 2 + index,
  }));
  return {
    send: async (more = {}) =>
      new Set(await Promise.all(moves.map((move) => ann.outcome({ ...move, ...more })))),
    minutes: async () => Math.floor((await ann.api("daily")).body.results[0].timeMs / 60_000),
  };
}

onLinux(
  "a daily's time ends when its last move reached the server, not when the disk took it",
  async () => {
    const server = await serve();
    const { send, minutes } = await dailyUnderWay(server);
    setDiskFull(server, true);
    expect(await send()).not.toContain("ok");
    await server.skip(5 * 60_000);
    expect(await send()).not.toContain("ok");
    setDiskFull(server, false);
    expect(await send()).toEqual(new Set(["ok"]));
    expect(await minutes()).toBe(1);
  },
);

test("moves that a client has had turned away by its own doing get no earlier time", async () => {
  const server = await serve();
  const { send, minutes } = await dailyUnderWay(server);
  expect(await send({ after: 1000 })).toEqual(new Set(["out-of-turn"]));
  await server.skip(5 * 60_000);
  expect(await send()).toEqual(new Set(["ok"]));
  expect(await minutes()).toBe(6);
});

onLinux("on a full disk, a command says what is wrong in one line", async () => {
  const server = await serve();
  await BareClient.join(server.url, "solo/easy/full", "Ann");
  const run = (args: string[], stdout: "pipe" | number = "pipe") =>
    spawnSync("prlimit", ["--fsize=4096", process.execPath, BIN, ...args], {
      env: { ...process.env, ...server.settings },
      stdio: ["ignore", stdout, "pipe"],
      encoding: "utf8",
    });
  for (const { status, stderr } of [
    run(["admin-link"]),
    run(["bar", "Ann"]),
    run(["backup", join(scratchFolder(), "copy.db")]),
    run(["generate", "-d", "easy", "--seed", "x"], openSync("/dev/full", "w")),
  ])
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^seedoku: .*(disk|space).*\n$/)]);
});
