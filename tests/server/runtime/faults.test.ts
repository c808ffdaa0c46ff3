// @module-tag slow
import { setTimeout } from "node:timers/promises";
import { createClient } from "@libsql/client";
import { expect, test } from "vitest";
import { Thread } from "@/server/runtime/thread";
import { Bot, closeBots, emptyCells } from "../../support/bot";
import { request } from "../../support/http";
import { until } from "../../support/scratch";
import { seedoku, ServerProcess } from "../../support/server-process";
import { startSite } from "../../support/site";

type Site = Awaited<ReturnType<typeof startSite>>;

/** Each causes a real fault, and gives the function that ends it. */
const FAULTS = {
  async "a locked database"(site: Site) {
    const other = createClient({ url: site.databaseUrl });
    const lock = await other.transaction("write");
    return () => lock.rollback();
  },
  async "a full disk"({ prisma }: Site) {
    await prisma.$queryRaw`PRAGMA max_page_count = 1`;
    return () => prisma.$queryRaw`PRAGMA max_page_count = 1000000`;
  },
};

test.each(Object.entries(FAULTS))(
  "%s gets refusals and a failing /readyz, never a false ack, and then passes",
  async (_, cause) => {
    const site = await startSite();
    const [ann, bob] = [
      await site.joinBare("coop/easy/fault"),
      await site.joinBare("coop/easy/fault"),
    ];
    const say = (n: number) => ann.send({ n, type: "chat", text: `${n} `.padEnd(300, "x") });
    const mend = await cause(site);

    let n = 0;
    const refusal = await until(async () => say(++n).then((ack) => !ack.ok && ack));
    expect(refusal).toMatchObject({ error: { code: "unavailable", retry: true } });
    expect([
      (await site.request("/readyz")).status,
      (await site.request("/healthz")).status,
    ]).toEqual([503, 200]);
    await bob.view();
    expect(bob.events).toHaveLength(n - 1);

    await mend();
    expect(await say(n + 1)).toMatchObject({ error: { code: "out-of-turn" } });
    expect([(await say(n)).ok, (await say(n + 1)).ok]).toEqual([true, true]);
    await until(async () => (await site.request("/readyz")).status === 200);
    expect((await bob.fill()).at(-1)).toMatchObject({ ok: true });
    await site.restart();
    expect(await site.prisma.event.count({ where: { data: { contains: '"chat"' } } })).toBe(n + 1);
  },
);

test("a build's file that a browser already has is not sent again", async ({ onTestFinished }) => {
  const server = await ServerProcess.start();
  onTestFinished(() => server.stop());
  const path =
    /\/_next\/static\/[^"]+\.js/.exec((await request(server.url, "/daily")).text)?.[0] ?? "";
  const etag = (await request(server.url, path)).headers.get("etag") ?? "";
  // As on a browser's reload. Left to itself, `fetch` adds `no-cache`, which asks for the whole file.
  const reload = { "cache-control": "max-age=0" };
  const statusWith = async (tag: string) =>
    (await request(server.url, path, { headers: { ...reload, "if-none-match": tag } })).status;
  expect([await statusWith(etag), await statusWith('"other"')]).toEqual([304, 200]);
});

test("a range or a condition that a file can't meet is no fault of the server", async ({
  onTestFinished,
}) => {
  const server = await ServerProcess.start();
  onTestFinished(() => server.stop());
  const ask = (headers: Record<string, string>) => request(server.url, "/offline.js", { headers });
  const size = Buffer.byteLength((await ask({})).text);
  const pastTheEnd = await ask({ range: `bytes=${size}-` });
  expect(pastTheEnd.status).toBe(416);
  expect(pastTheEnd.headers.get("content-range")).toBe(`bytes */${size}`);
  expect((await ask({ range: "bytes=0-3" })).status).toBe(206);
  expect((await ask({ "if-match": '"other"' })).status).toBe(412);
});

test("a worker that dies is replaced", async () => {
  const site = await startSite();
  const { tools } = site.parts.solvers;
  const asked = Array.from({ length: 20 }, (_, n) =>
    site.request(`/api/puzzles/master/crash-${n}`),
  );
  await Promise.race(asked);
  await tools.thread.workers[0].terminate();
  expect(
    (await Promise.all(asked)).filter(({ status }) => status !== 200).length,
  ).toBeLessThanOrEqual(1);
  expect((await site.request("/api/puzzles/master/crash-after")).status).toBe(200);
});

test("on SIGTERM the server drains and leaves cleanly, players reconnect, and no token is logged", async ({
  onTestFinished,
}) => {
  const server = await ServerProcess.start({ SEEDOKU_LOG_LEVEL: "debug" });
  onTestFinished(() => (closeBots(), server.stop()));
  const ann = await Bot.join(server.url, "coop/easy/drain");
  const reasons: string[] = [];
  ann.socket.on("disconnect", (reason) => reasons.push(reason));
  const acks = emptyCells(ann.givens)
    .slice(0, 20)
    .map((cell) => ann.send({ type: "set", cell, digit: 1 }));
  await acks[0];
  await server.stop();
  expect([server.child.exitCode, (await Promise.all(acks)).every(({ ok }) => ok)]).toEqual([
    0,
    true,
  ]);

  await server.run();
  expect((await ann.view()).players).toMatchObject([{ filled: 20 }]);
  expect(reasons).toEqual(["transport close"]);
  const lines = server.stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).msg);
  expect(lines).toEqual(["serving", "stopped", "serving"]);
  expect(server.stdout + server.stderr).not.toContain(ann.session.token);
});

/** Settings that have the server run this code first. */
const preloading = (code: string) => ({
  NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(code)}`,
});

test.for(["throw new Error('boom')", "Promise.reject(new Error('boom'))"])(
  "an uncaught %s is one JSON line and an exit",
  async (code) => {
    const server = await ServerProcess.start(
      preloading(`process.on("SIGUSR2", () => { ${code} })`),
    );
    await server.stop("SIGUSR2");
    await until(() => server.stderr.includes("boom"));
    const lines = server.stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines).toMatchObject([{ msg: "serving" }, { level: 60, err: { message: "boom" } }]);
    expect(server.child.exitCode).toBe(1);
  },
);

test("a user with no home can serve a database that is named, and is otherwise told to name one", async ({
  onTestFinished,
}) => {
  // What Node does with no HOME, for a user whom the system doesn't list.
  const homeless =
    preloading(`import os from "node:os"; import { syncBuiltinESMExports } from "node:module";
    os.homedir = () => { throw new Error("uv_os_homedir returned ENOENT") }; syncBuiltinESMExports();`);
  const server = await ServerProcess.start(homeless);
  onTestFinished(() => server.stop());
  expect((await request(server.url, "/")).status).toBe(200);
  expect(seedoku(["serve"], "", { ...homeless, DATABASE_URL: "" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^seedoku: This user has no home.*\n$/),
  });
});

test("a thread can be ended at any moment of its start", async () => {
  const faults: unknown[] = [];
  for (let ms = 0; ms < 200; ms += 8) {
    const thread = new Thread("jobs", { concurrency: 1, onError: (error) => faults.push(error) });
    await setTimeout(ms);
    await thread.close();
  }
  expect(faults).toEqual([]);
});
