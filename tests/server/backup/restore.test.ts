// @module-tag slow
import {
  chownSync,
  copyFileSync,
  existsSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Bot, closeBots } from "../../support/bot";
import { newPlayer, request } from "../../support/http";
import { operatorWith } from "../../support/operator";
import { scratchFolder } from "../../support/scratch";
import { seedoku, ServerProcess } from "../../support/server-process";

const ROOM = "coop/easy/kept/abcdefgh";

async function serve(settings: Record<string, string> = {}) {
  const server = await ServerProcess.start(settings);
  onTestFinished(() => server.stop());
  onTestFinished(closeBots);
  const run = (...args: string[]) => seedoku(args, "", server.settings);
  return Object.assign(server, {
    file: server.settings.DATABASE_URL.slice("file:".length),
    seedoku: run,
    api: (path: string, sent?: Parameters<typeof request>[2]) =>
      request(server.url, `/api/${path}`, sent),
    backUp() {
      const file = join(scratchFolder(), "backup.db");
      expect(run("backup", file).status).toBe(0);
      return file;
    },
    async restore(file: string) {
      closeBots();
      await server.stop();
      const { stdout } = run("restore", file, "--json");
      await server.run();
      return JSON.parse(stdout);
    },
  });
}

async function filledOn(DATABASE_URL: string) {
  const server = await serve({ DATABASE_URL });
  const { players } = await (await Bot.join(server.url, ROOM)).view();
  await server.stop();
  return Math.max(...players.map(({ filled }) => filled));
}

test("a backup is restored only once the site has stopped, and what it replaces is kept whole", async () => {
  const server = await serve();
  const bot = await Bot.join(server.url, ROOM);
  await bot.fill(3);
  const backup = server.backUp();
  await bot.fill(2);
  const restore = () => server.seedoku("restore", backup, "--json");
  expect(restore()).toMatchObject({ status: 1, stderr: expect.stringContaining("Stop it") });
  // Killed, so that its last moves are still in the -wal file.
  await server.stop("SIGKILL");
  const { previous } = JSON.parse(restore().stdout);
  expect(await filledOn(server.settings.DATABASE_URL)).toBe(3);
  expect(await filledOn(`file:${previous}`)).toBe(5);
});

test("a restore doesn't undo what people did to protect themselves", async () => {
  const server = await serve();
  const [ann, gone, troll] = [
    await Bot.join(server.url, ROOM, "Ann"),
    await Bot.join(server.url, ROOM, "Gone"),
    await Bot.join(server.url, ROOM, "Troll"),
  ];
  const loner = await Bot.join(server.url, "solo/easy/alone", "Loner");
  await gone.send({ type: "chat", text: "my secret" });
  const rude = await troll.send({ type: "chat", text: "rude words" });
  await ann.send({ type: "chat", text: "hello" });
  const club = `clubs/${(await ann.api("clubs", { body: { name: "Family" } })).body.id}`;
  await troll.api(`${club}/members`, { body: {} });
  const newKey = async () => (await ann.api("me/recovery", { body: {} })).body.key;
  const recover = (key: string) => server.api("session/recover", { body: { key } });
  const oldKey = await newKey();
  const stolen = (await recover(oldKey)).body.token;
  const operator = await operatorWith(server.url, server.adminLink().split("#key=")[1]);
  const backup = server.backUp();

  for (const bot of [gone, loner]) await bot.api("me", { method: "DELETE" });
  const { devices } = (await server.api("me", { token: stolen })).body;
  const thief = devices.find(({ current }: { current: boolean }) => current).id;
  await ann.api(`me/devices/${thief}`, { method: "DELETE" });
  const key = await newKey();
  const newPhone = (await recover(key)).body.token;
  await ann.api(`${club}/members/${troll.id}`, { method: "DELETE" });
  await operator.act({ type: "bar", player: troll.id });
  await operator.act({ type: "delete-line", room: ROOM, line: rude.ok && rude.seq });
  await operator.api("session", { method: "DELETE" });

  // The second time, all of it comes from a database that was itself restored.
  for (let time = 0; time < 2; time++) {
    expect(await server.restore(backup)).toMatchObject({ notCarriedOver: null });
    const tokens = [gone.session.token, loner.session.token, stolen, ann.session.token, newPhone];
    const answers = await Promise.all(tokens.map((token) => server.api("me", { token })));
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 200, 200]);
    expect([(await recover(oldKey)).status, (await recover(key)).status]).toEqual([404, 200]);
    expect((await operator.api("overview")).status).toBe(403);
    expect((await troll.api("quick-race", { body: { difficulty: "easy" } })).status).toBe(403);
    expect((await troll.api(`${club}/members`, { body: {} })).body).toHaveProperty("error");
    const heard = JSON.stringify((await Bot.join(server.url, ROOM, ann.session)).heard);
    expect(heard.match(/my secret|rude words|hello|Gone/g)).toEqual(["hello"]);
  }
  await server.stop();
  expect(readFileSync(server.file, "latin1")).not.toMatch(/my secret|Loner/);
});

test("restoring a later backup over an earlier one deletes nobody", async () => {
  const server = await serve();
  const earlier = server.backUp();
  const { token } = await newPlayer(server.url);
  const later = server.backUp();
  await server.restore(earlier);
  expect((await server.api("me", { token })).status).toBe(401);
  await server.restore(later);
  expect((await server.api("me", { token })).status).toBe(200);
});

test("a backup from before an upgrade is restored as it was, and still takes the bars since", async () => {
  const released = "tests/fixtures/releases/1.0.0";
  const file = join(scratchFolder(), "site.db");
  copyFileSync(`${released}.db`, file);
  const { player, token } = JSON.parse(readFileSync(`${released}.json`, "utf8")).furnished.session;
  const server = await serve({ DATABASE_URL: `file:${file}` });
  expect(server.seedoku("bar", player.id).status).toBe(0);
  expect(await server.restore(`${released}.db`)).toMatchObject({ notCarriedOver: null });
  expect(server.stdout).toContain("Upgrading");
  expect((await server.api("quick-race", { token, body: { difficulty: "easy" } })).status).toBe(
    403,
  );
});

test("a restore says when nothing can be carried over", async () => {
  const server = await serve();
  const backup = server.backUp();
  await server.stop();
  const saidOver = (bytes: Buffer | string) => {
    writeFileSync(server.file, bytes);
    const { status, stderr } = server.seedoku("restore", backup);
    expect([status, stderr]).toEqual([0, expect.stringContaining("may be undone")]);
    return stderr;
  };
  expect(saidOver("Overwritten by some other program.")).toContain("could not be read");
  expect(saidOver(readFileSync("tests/fixtures/releases/1.1.0.db"))).toContain("another site's");
});

test.each([0x00, 0x41, 0xff])(
  "a backup with twelve bytes of one event overwritten by %i is refused",
  (byte) => {
    const folder = scratchFolder();
    const [file, database] = [join(folder, "backup.db"), join(folder, "site.db")];
    const bytes = readFileSync("tests/fixtures/releases/1.1.0.db");
    const at = bytes.indexOf('"type":"solved"');
    writeFileSync(file, bytes.fill(byte, at, at + 12));
    expect(seedoku(["restore", file, "--database", `file:${database}`])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/nothing was changed. Event \d+ of the room .* is damaged/),
    });
    expect(existsSync(database)).toBe(false);
  },
);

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
