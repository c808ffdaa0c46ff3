import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { toLine } from "@/lib/sudoku/grid";
import { RateLimiter, RATES } from "@/server/access/rate-limiter";
import type { Bot } from "../../support/bot";
import { HARD } from "../../support/puzzles";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

const LIMITED = { SEEDOKU_RATE_LIMITS: "on" };
const naming = (limit: string) => ({ error: { message: expect.stringContaining(limit) } });

/** Stops the limiter's clock, so that a slow machine can't slip into its next second. */
function stopTime() {
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
}

test("names, seeds and chat lines, at their limits and past them", async () => {
  const site = await startSite();
  expect((await site.player("🎄".repeat(24))).player.name).toBe("🎄".repeat(24));
  expect(await site.player("x".repeat(25))).toMatchObject(naming("24"));
  const ann = await site.join(`coop/easy/${"x".repeat(64)}`);
  await expect(site.join(`coop/easy/${"x".repeat(65)}`)).rejects.toMatchObject(naming("64").error);
  expect(await ann.outcome({ type: "chat", text: "x".repeat(300) })).toBe("ok");
  expect(await ann.send({ type: "chat", text: "x".repeat(301) })).toMatchObject(naming("300"));
});

test("a room holds 50 players and 200 spectators", { tags: "slow" }, async () => {
  const site = await startSite();
  const bots: Bot[] = [];
  for (let batch = 0; batch < 10; batch++)
    bots.push(
      ...(await Promise.all(Array.from({ length: 25 }, () => site.join("coop/easy/crowd")))),
    );
  expect((await bots[0].view()).players).toHaveLength(50);
  await expect(site.join("coop/easy/crowd")).rejects.toMatchObject({
    code: "room-full",
    ...naming("50 players and 200 spectators").error,
  });
  bots[249].socket.close();
  await until(() => site.parts.rooms.all[0].connections.length === 249);
  expect((await site.join("coop/easy/crowd")).snapshot.view.players).toHaveLength(50);
});

test("a body of 256 KiB is read, and a larger one is not", async () => {
  const site = await startSite();
  const sized = (bytes: number) =>
    site.request("/api/solve", {
      body: JSON.stringify({ puzzle: toLine(HARD.givens) }).padEnd(bytes),
    });
  expect((await sized(256 * 1024)).status).toBe(200);
  expect(await sized(256 * 1024 + 1)).toMatchObject({ status: 413, body: naming("256 KiB") });
});

test("a socket message of 16 KiB is read, and a larger one is refused by name", async () => {
  const site = await startSite();
  const ann = await site.join("solo/easy/large");
  const sized = (bytes: number) => {
    const command = { client: "c", n: bytes, type: "undo", padding: "" };
    return ann.socket.emitWithAck("command", {
      ...command,
      padding: "x".repeat(bytes - JSON.stringify(command).length),
    });
  };
  expect(await sized(16 * 1024)).toMatchObject({ ok: true });
  expect(await sized(16 * 1024 + 1)).toMatchObject({
    error: { code: "too-large", ...naming("16 KiB").error },
  });
  // Sent together, each is judged by its own size.
  const together = await Promise.all(
    [17_000, 20_000, 30_000].flatMap((n) => [ann.send({ type: "undo" }), sized(n)]),
  );
  expect(together.map(({ ok }) => ok)).toEqual([true, false, true, false, true, false]);
  await expect(sized(1024 * 1024)).rejects.toThrow("disconnected");
});

test("commands: a burst of 300, then 30 a second", async () => {
  stopTime();
  const limiter = new RateLimiter({ rateLimits: true, addressScale: 1 });
  const allowed = async () =>
    (
      await Promise.all(
        Array.from({ length: 400 }, () =>
          limiter.check("commands", { address: "", player: "ann" }),
        ),
      )
    ).filter((problem) => !problem).length;
  expect(await allowed()).toBe(300);
  vi.advanceTimersByTime(1000);
  expect(await allowed()).toBe(30);
});

test("a command past the limit keeps its number, and no later one overtakes it", async () => {
  const site = await startSite(LIMITED);
  const ann = await site.joinBare("coop/easy/burst");
  const say = (n: number) => ann.send({ n, type: "chat", text: String(n) });
  const acks = await Promise.all(Array.from({ length: 600 }, (_, index) => say(index + 1)));
  const accepted = acks.findIndex(({ ok }) => !ok);
  expect(accepted).toBeGreaterThanOrEqual(300);
  expect(acks[accepted]).toMatchObject({
    error: { code: "rate-limited", retry: true, ...naming("30 commands a second").error },
  });
  expect(acks.slice(accepted).filter(({ ok }) => ok)).toEqual([]);

  await until(async () => (await ann.outcome({ n: 601, type: "undo" })) === "out-of-turn");
  await until(async () => (await say(accepted + 1)).ok);
  expect(ann.events.at(-1)).toMatchObject({ text: String(accepted + 1) });
});

test.each(["players", "rooms", "generations", "solves"] as const)(
  "a caller's last allowed use of %s passes, and the next is refused",
  async (rate) => {
    const site = await startSite(LIMITED);
    const session = await site.player();
    const use = {
      players: async () => (await site.request("/api/session", { body: {} })).body,
      rooms: (n: number) =>
        site.join(`solo/easy/room-${n}`, session).then(
          () => ({}),
          (error) => ({ error }),
        ),
      generations: async (n: number) => (await site.request(`/api/puzzles/easy/seed-${n}`)).body,
      solves: async () =>
        (await site.request("/api/solve", { body: { puzzle: ".".repeat(81) } })).body,
    }[rate];
    for (let used = Number(rate === "players"); used < RATES[rate].points - 1; used++)
      await site.parts.limiter.spend(rate, {
        address: "127.0.0.1",
        player: rate === "rooms" ? session.player.id : undefined,
      });
    expect(await use(1)).not.toHaveProperty("error");
    expect(await use(2)).toMatchObject({
      error: { code: "rate-limited", ...naming(String(RATES[rate].points)).error },
    });
  },
);

test.each([
  ["none", 429],
  ["", 200],
  ["127.0.0.1", 200],
])("with trusted proxies %j, a forwarded address gets %i", async (proxies, status) => {
  const site = await startSite({ ...LIMITED, SEEDOKU_TRUSTED_PROXIES: proxies });
  for (let used = 0; used < RATES.players.points; used++)
    await site.parts.limiter.spend("players", { address: "127.0.0.1" });
  const answer = await site.request("/api/session", {
    body: {},
    headers: { "x-forwarded-for": "203.0.113.9", "x-forwarded-proto": "https" },
  });
  expect([answer.status, /Secure/.test(answer.headers.get("set-cookie") ?? "")]).toEqual([
    status,
    status === 200,
  ]);
});

test(
  "a flood of requests for the solver is queued or refused, and games don't wait for it",
  { tags: "slow" },
  async () => {
    const site = await startSite();
    const ann = await site.join("solo/master/flooded");
    const flood = Array.from({ length: 200 }, (_, n) =>
      site.request(`/api/puzzles/master/flood-${n}`),
    );
    await until(() => site.parts.solvers.tools.queue.waiting >= 60);
    await ann.fill(3);
    await site.join("race/easy/new-room");
    expect(site.parts.solvers.tools.queue.waiting).toBeGreaterThan(0);
    const hints = await Promise.all(
      Array.from({ length: 100 }, () => ann.outcome({ type: "hint" })),
    );
    expect(new Set(hints)).toEqual(new Set(["ok"]));
    expect(new Set((await Promise.all(flood)).map(({ status }) => status))).toEqual(
      new Set([200, 429]),
    );
  },
);

test("a browser that doesn't read is cut off", async () => {
  const site = await startSite();
  const [ann, slow] = [await site.join("coop/easy/slow"), await site.join("coop/easy/slow")];
  const chat = () => ann.send({ type: "chat", text: "🎄".repeat(300) });
  await Promise.all(Array.from({ length: 100 }, chat));
  const { ws } = slow.socket.io.engine.transport;
  const closed = once(ws, "close");
  ws.pause();
  // Snapshots are the quickest way to fill the system's own buffers, which can take 32 MB.
  await until(async () => {
    for (let n = 0; n < 20; n++) slow.socket.emit("sync");
    await chat();
    return ann.events.some((event) => event.type === "disconnected");
  });
  ws.resume();
  await closed;
  await until(
    () => slow.roomClient.confirmed?.room.seq === ann.events.at(-1)?.seq && slow.socket.connected,
  );
});
