import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { toLine } from "@/lib/sudoku/grid";
import { writePuzzles } from "@/lib/sudoku/notation/write";
import { CLASSIC } from "@/lib/sudoku/rules";
import { ROUTES } from "@/server/http/api";
import { complaintsAbout } from "../../support/openapi";
import { HARD } from "../../support/puzzles";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

const GIVENS = toLine(HARD.givens);

test("it generates, solves, grades, explains and converts", async () => {
  const site = await startSite();
  const post = async (path: string, body: object) =>
    (await site.request(`/api/${path}`, { body })).body;
  expect((await site.request("/api/puzzles/hard/Amber%20Otter_42")).body).toEqual({
    seed: "amber-otter-42",
    difficulty: "hard",
    givens: GIVENS,
    rules: CLASSIC,
  });
  const fresh = await post("generate", { difficulty: "easy" });
  expect(await post("generate", { difficulty: "easy", seed: fresh.seed })).toEqual(fresh);

  expect(await post("solve", { puzzle: writePuzzles([HARD], "boxed") })).toEqual({
    status: "unique",
    solution: toLine(HARD.solution),
  });
  expect(await post("solve", { puzzle: ".".repeat(81) })).toEqual({ status: "many" });
  expect(await post("solve", { puzzle: "11".padEnd(81, ".") })).toEqual({ status: "none" });
  expect(await post("grade", { puzzle: GIVENS })).toMatchObject({ difficulty: "hard" });
  expect(
    (await post("explain", { puzzle: GIVENS })).steps.filter((step) => step.place),
  ).toHaveLength(GIVENS.split(".").length - 1);
  expect(await post("convert", { text: `${GIVENS.slice(1)}\n${GIVENS}`, to: "sdk" })).toEqual({
    puzzles: [GIVENS],
    errors: [{ line: 1, message: "There are 80 squares, not 81." }],
    text: writePuzzles([HARD], "sdk"),
  });
});

test("it follows a link to its seed's puzzle, and never to a daily's", async () => {
  const site = await startSite();
  const post = async (path: string, body: object) =>
    (await site.request(`/api/${path}`, { body })).body;
  const link = "https://example.org/race/hard/amber-otter-42";
  expect(await post("convert", { text: `${link}\n/daily/easy/today` })).toMatchObject({
    puzzles: [GIVENS],
    errors: [{ line: 2, message: expect.stringContaining("a daily puzzle") }],
  });
  for (const puzzle of [link, `${GIVENS}\n/solo/easy/other`])
    expect(await post("solve", { puzzle })).toMatchObject({ solution: toLine(HARD.solution) });
  expect(await post("convert", { text: `${link}\n`.repeat(11) })).toMatchObject({
    error: { message: "Send at most 10 links at a time." },
  });
});

test.each([
  ["/api/puzzles/brutal/x", undefined, 400, "difficulty"],
  ["/api/puzzles/easy/%E0%A4%A/x", undefined, 404, "no such route"],
  ["/api/puzzles/easy/---", undefined, 400, "seed"],
  ["/api/daily/easy/yesterday/leaderboard", undefined, 400, "date"],
  ["/api/solve", undefined, 405, "POST"],
  ["/api/solve", "{", 400, "JSON"],
  ["/api/solve", { puzzle: "hello" }, 400, "No puzzle"],
  ["/api/solve", { puzzle: `${GIVENS}\n${GIVENS}` }, 400, "2 puzzles"],
  ["/api/grade", { puzzle: ".".repeat(81) }, 422, "more than one solution"],
])("%s with %j is a %i that names its cause", async (path, body, status, cause) => {
  const site = await startSite();
  expect(await site.request(path, { body })).toMatchObject({
    status,
    body: { error: { code: expect.any(String), message: expect.stringContaining(cause) } },
  });
});

test("the manual has every route, and the OpenAPI document says which bodies are required", async () => {
  const site = await startSite();
  const document = (await site.request("/api/openapi.json")).body;
  const manual = readFileSync("docs/api.md", "utf8");
  const { token } = await site.player();
  for (const { method, path } of ROUTES) {
    expect(manual).toContain(`${method} ${path}`);
    if (method !== "POST" || path.includes(":") || path.startsWith("/api/operator/")) continue;
    const { status } = await site.request(path, { method, token });
    expect(Boolean(document.paths[path].post.requestBody?.required), path).toBe(status === 400);
  }
  // The check that the permissions test makes of every real answer can fail.
  for (const answer of [{}, { status: "unique", extra: 1 }])
    expect(complaintsAbout(answer, document, "POST /api/solve", 200)).toHaveLength(1);
});

test.each([
  ["/clubs/abcdefgh.", "/clubs/abcdefgh"],
  ["/daily?difficulty=hard&date=2026-12-25).", "/daily?difficulty=hard&date=2026-12-25"],
  [`/coop/custom/${"1.".repeat(40)}..`, `/coop/custom/${"1.".repeat(40)}.`],
  [`/watch?puzzle=${"1.".repeat(40)}.`, null],
  ["//elsewhere.example.", null],
])("the link %s leads to %s", async (path, location) => {
  const site = await startSite();
  expect((await fetch(site.url + path, { redirect: "manual" })).headers.get("location")).toBe(
    location,
  );
});

test.each([
  ["PUT", "/api/solve", "POST"],
  ["POST", "/daily", "GET, HEAD"],
])("%s %s is told that it takes %s", async (method, path, allowed) => {
  const site = await startSite();
  const { status, headers } = await fetch(site.url + path, { method });
  expect([status, headers.get("allow")]).toEqual([405, allowed]);
});

test("the manual's bot joins a race and finishes it", async () => {
  const site = await startSite();
  const host = await site.join("race/easy/bots");
  const source = /```js\n(.*?)```/s.exec(readFileSync("docs/api.md", "utf8"))?.[1] ?? "";
  const bot = promisify(execFile)(process.execPath, [
    "--input-type=module",
    "--eval",
    source,
    "bot.mjs",
    site.url,
    host.room,
  ]);
  await until(() => host.attendees.length === 2);
  await host.send({ type: "start" });
  site.skip(3000);
  expect((await bot).stdout).toMatch(/^Solved in/);
  expect((await host.view()).players[1].timeMs).toBe(0);
});

test("it reports its health, and a token can close its metrics", async () => {
  const site = await startSite({ SEEDOKU_METRICS_TOKEN: "letmein" });
  await site.join("solo/easy/counted");
  const statuses = await Promise.all([
    site.request("/healthz"),
    site.request("/readyz"),
    site.request("/metrics"),
    site.request("/metrics", { token: "guess" }),
  ]);
  expect(statuses.map(({ status }) => status)).toEqual([200, 200, 401, 401]);
  expect((await site.request("/metrics", { token: "letmein" })).text).toMatch(
    /^seedoku_events_total 5$/m,
  );
});
