// Many people behind one address, with the rate limits on.
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { io } from "socket.io-client";
import { expect, onTestFinished, test } from "vitest";
import { LIMITS } from "@/lib/room/limits";
import { QUOTAS } from "@/server/access/quota";
import { RATES } from "@/server/access/rate-limiter";
import { emptyCells } from "../../support/bot";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

const LIMITED = { SEEDOKU_RATE_LIMITS: "on" };
const times = (count: number) => Array.from({ length: count }, (_, index) => index);

test(
  "300 pupils come, race with hints, play the daily and follow its leaderboard, and nobody is refused",
  { tags: "slow" },
  async () => {
    const site = await startSite(LIMITED);
    const outcomes = new Set<string | number>();
    async function lesson(room: number) {
      const pupils = await Promise.all(times(30).map(() => site.player()));
      await Promise.all(pupils.map((pupil) => site.join("solo/easy/home", pupil)));
      const racers = [await site.join(`race/easy/class-${room}`, pupils[0])];
      racers.push(
        ...(await Promise.all(pupils.slice(1).map((pupil) => site.join(racers[0].room, pupil)))),
      );
      await racers[0].send({ type: "options", hints: true });
      await racers[0].send({ type: "start" });
      return racers;
    }
    const racers = (await Promise.all(times(10).map(lesson))).flat();
    site.skip(3000);
    await Promise.all(
      racers.map(async (racer) => {
        for (let hint = 0; hint < 3; hint++) outcomes.add(await racer.outcome({ type: "hint" }));
        outcomes.add(
          await (await site.join("daily/easy/today", racer.session)).outcome({ type: "start" }),
        );
        for (let look = 0; look < 11; look++)
          outcomes.add((await racer.api("daily/easy/today/leaderboard")).status);
      }),
    );
    expect(outcomes).toEqual(new Set(["ok", 200]));
    expect((await site.request("/api/session", { body: {} })).status).toBe(200);
  },
);

test("a hint that is over its limit is refused for good, says how long to wait, and holds up no move", async () => {
  const site = await startSite(LIMITED);
  const ann = await site.joinBare("solo/easy/hints");
  for (let used = 0; used < RATES.hints.points; used++)
    await site.parts.limiter.spend("hints", { address: "", player: ann.id });
  const [hint, move] = await Promise.all([
    ann.send({ type: "hint" }),
    ann.send({ type: "set", cell: emptyCells(ann.givens)[0], digit: 1, after: 1 }),
  ]);
  expect(hint).toEqual({
    ok: false,
    error: {
      code: "rate-limited",
      message: expect.stringMatching(/Try again in \d+ seconds/),
      forPlayers: expect.stringMatching(/too often. Try again in \d+ seconds/),
      phrase: expect.objectContaining({ id: "That was asked for too often. {tryAgain}" }),
      retryAfterMs: expect.any(Number),
    },
  });
  expect(move).toMatchObject({ ok: true });
  expect(await ann.outcome({ n: 1, type: "hint" })).toBe("rate-limited");
  expect(await (await site.joinBare(ann.room)).outcome({ type: "hint" })).toBe("ok");
});

test("the host scales the limits by address, and a refusal says how long it holds", async () => {
  const site = await startSite({ ...LIMITED, SEEDOKU_ADDRESS_SCALE: "2" });
  for (let used = 1; used < 2 * RATES.players.points; used++)
    await site.parts.limiter.spend("players", { address: "127.0.0.1" });
  expect((await site.request("/api/session", { body: {} })).status).toBe(200);
  const { status, headers, body } = await site.request("/api/session", { body: {} });
  expect([status, body.error.message]).toEqual([
    429,
    expect.stringMatching(/2000 new players.*Try again in (59|60) minutes/),
  ]);
  expect(Number(headers.get("retry-after"))).toBeGreaterThan(3500);
});

test.for([
  ["203.0.113.9:5678", "203.0.113.9"],
  ["[2001:db8::1]:443", "2001:db8::"],
  ["198.51.100.1, 203.0.113.9:1, 127.0.0.1:2", "203.0.113.9"],
  ["unknown", "127.0.0.1"],
])("X-Forwarded-For: %s counts as %s", async ([forwarded, address]) => {
  const site = await startSite({ ...LIMITED, SEEDOKU_TRUSTED_PROXIES: "loopback" });
  for (let used = 0; used < RATES.players.points; used++)
    await site.parts.limiter.spend("players", { address });
  expect(
    (await site.request("/api/session", { body: {}, headers: { "x-forwarded-for": forwarded } }))
      .status,
  ).toBe(429);
});

const SCALE = 0.1;

async function smallSite() {
  const site = await startSite({
    ...LIMITED,
    SEEDOKU_ADDRESS_SCALE: String(SCALE),
    SEEDOKU_TRUSTED_PROXIES: "none",
  });
  const open: Socket[] = [];
  const hangUp = () => open.splice(0).forEach((socket) => socket.destroy());
  onTestFinished(hangUp);
  async function dial() {
    const socket = connect(Number(new URL(site.url).port), "127.0.0.1");
    open.push(socket.on("error", () => undefined));
    await once(socket, "connect");
    return socket;
  }
  return { site, dial, hangUp };
}

test("an address's open connections are bounded, until it closes some", async () => {
  const { site, dial, hangUp } = await smallSite();
  for (let n = 0; n < SCALE * QUOTAS.connections.max; n++) await dial();
  expect(String(await once(await dial(), "data"))).toMatch(
    /^HTTP\/1.1 429[^]*400 open connections/,
  );
  hangUp();
  await until(async () => (await site.request("/healthz")).status === 200);
});

test("an address's unfinished bodies are bounded, until it gives them up", async () => {
  const { site, dial, hangUp } = await smallSite();
  const size = LIMITS.httpBodyBytes;
  const answers: string[] = [];
  for (let n = 0; n < (SCALE * QUOTAS.bodies.max) / size; n++) {
    const socket = (await dial()).on("data", (answer) => answers.push(String(answer)));
    socket.write(
      `POST /api/solve HTTP/1.1\r\nHost: x\r\nContent-Length: ${size}\r\n\r\n${" ".repeat(size - 1)}`,
    );
  }
  await until(() => answers.join().includes("bytes of unfinished requests"));
  hangUp();
  await until(
    async () => (await site.request("/api/session", { body: "{}".padEnd(size) })).status === 200,
  );
});

test("behind a proxy, an address's sockets are bounded and another's are not", async () => {
  const site = await startSite({
    ...LIMITED,
    SEEDOKU_ADDRESS_SCALE: String(SCALE),
    SEEDOKU_TRUSTED_PROXIES: "loopback",
  });
  function follow(address: string) {
    const socket = io(`${site.url}/leaderboard`, {
      ...{
        query: { difficulty: "easy", date: "today" },
        extraHeaders: { "x-forwarded-for": address },
      },
      ...{ transports: ["websocket"], forceNew: true, reconnection: false },
    });
    onTestFinished(() => void socket.close());
    return new Promise((resolve) => {
      socket
        .on("connect", () => resolve(true))
        .on("connect_error", ({ message }) => resolve(message));
    });
  }
  const most = SCALE * QUOTAS.sockets.max;
  expect(new Set(await Promise.all(times(most).map(() => follow("203.0.113.9"))))).toEqual(
    new Set([true]),
  );
  expect(await follow("203.0.113.9")).toContain("200 open games");
  expect(await follow("203.0.113.10")).toBe(true);
});
