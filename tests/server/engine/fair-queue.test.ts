import { expect, test, vi } from "vitest";
import { toLine } from "@/lib/sudoku/grid";
import { FairQueue } from "@/server/engine/fair-queue";
import { HARD } from "../../support/puzzles";
import { until } from "../../support/scratch";
import { startSite } from "../../support/site";

test("whoever has had the least time goes next, and a full queue refuses whoever fills it", async () => {
  const queue = new FairQueue(4);
  const done: string[] = [];
  const ask = (owner: string) =>
    queue.run(owner, async () => void done.push(owner)).catch(() => done.push(`${owner} refused`));
  await Promise.all([...["flood", "flood", "flood", "flood", "flood"].map(ask), ask("pupil")]);
  expect(done.filter((each) => !each.endsWith("refused"))).toEqual([
    "flood",
    "pupil",
    "flood",
    "flood",
    "flood",
  ]);
  expect(done).toContain("flood refused");
});

test("games don't wait for the tools", async () => {
  const site = await startSite();
  const tools = site.parts.solvers.tools.queue;
  const hold = new AbortController();
  const held = tools.run("other", () => new Promise((resolve) => (hold.signal.onabort = resolve)));
  const converted = site.request("/api/convert", {
    body: { text: toLine(HARD.givens), to: "boxed" },
  });
  await until(() => tools.waiting === 1);

  expect(await (await site.join("solo/hard/hinted")).send({ type: "hint" })).toHaveProperty("hint");
  const quick = await site.join("quick/easy/right0now");
  while ((await quick.view()).phase !== "playing") site.skip(1000);
  hold.abort();
  await held;
  expect((await converted).body.puzzles).toEqual([toLine(HARD.givens)]);
});

test("one answer serves all who ask the same, at once or later", async () => {
  const site = await startSite();
  const jobs = vi.spyOn(site.parts.solvers.tools.thread, "run");
  const watch = () =>
    site.request("/api/trace", {
      body: { puzzle: toLine(HARD.givens), strategy: "legal", from: 0 },
    });
  const answers = [...(await Promise.all(Array.from({ length: 100 }, watch))), await watch()];
  expect(new Set(answers.map(({ status, text }) => `${status} ${text}`)).size).toBe(1);
  expect(answers[0].status).toBe(200);
  const asked = jobs.mock.calls.map(([job]) => JSON.stringify(job));
  expect(asked).toEqual([...new Set(asked)]);
});

test("the tools are limited by the time that they take, for each player", async () => {
  const site = await startSite({ SEEDOKU_RATE_LIMITS: "on" });
  const [heavy, other] = [await site.player(), await site.player()];
  const convert = ({ token }: typeof heavy, to: string) =>
    site.request("/api/convert", { token, body: { text: toLine(HARD.givens), to } });
  await site.parts.limiter.charge("solverTime", { address: "", player: heavy.player.id }, 29_999);
  expect((await convert(heavy, "line")).status).toBe(200);
  const refused = await convert(heavy, "boxed");
  expect(refused.body.error).toMatchObject({
    code: "rate-limited",
    message: expect.stringContaining("solver's time"),
  });
  expect((await convert(other, "boxed")).status).toBe(200);
});
