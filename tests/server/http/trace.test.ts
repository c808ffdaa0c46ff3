import { expect, test, vi } from "vitest";
import { trace } from "@/lib/solver/trial/trace";
import { type Grid, toLine } from "@/lib/sudoku/grid";
import type { TraceStep } from "@/lib/sudoku/strategy";
import { RATES } from "@/server/access/rate-limiter";
import { JOBS } from "@/server/engine/jobs";
import { Searches } from "@/server/engine/searches";
import type { RunJob } from "@/server/engine/solver-thread";
import { complaintsAbout } from "../../support/openapi";
import { HARD, SLOW } from "../../support/puzzles";
import { startSite } from "../../support/site";

async function tracer(settings?: Record<string, string>) {
  const site = await startSite(settings);
  const ask = async (givens: Grid, strategy: string, from?: number) =>
    (await site.request("/api/trace", { body: { puzzle: toLine(givens), strategy, from } })).body;
  return { site, ask };
}

const after = (steps: readonly TraceStep[]) =>
  steps.reduce((grid, { cell, digit }) => grid.with(cell, digit), HARD.givens);

test("without `from`, a trace is its first 5,000 tries and nothing more", async () => {
  const { ask } = await tracer();
  const { steps, ...rest } = await ask(HARD.givens, "legal");
  expect(steps).toEqual(trace(HARD.givens, "legal").steps);
  expect(steps.filter(({ digit }) => digit !== 0)).toHaveLength(5000);
  expect(rest).toEqual({ solved: false });
});

test("pages follow each other to the solution, and their counts add up", async () => {
  const { site, ask } = await tracer();
  const steps: TraceStep[] = [];
  const tally = () => ({
    moves: steps.length,
    tried: steps.filter(({ digit }) => digit !== 0).length,
    guesses: steps.filter(({ options }) => options > 1).length,
  });
  for (let isSolved = false; !isSolved;) {
    const page = await ask(HARD.givens, "legal", steps.length);
    expect(page.start).toMatchObject(tally());
    expect(after(page.start.path)).toEqual(after(steps));
    expect(page.steps).toHaveLength(Math.min(5000, page.end.moves - steps.length));
    steps.push(...page.steps);
    isSolved = page.solved;
  }
  expect(after(steps)).toEqual(HARD.solution);

  const beyond = await ask(HARD.givens, "legal", 1e12);
  expect(beyond).toMatchObject({ steps: [], solved: true, start: tally(), end: tally() });
  expect(beyond.end).toMatchObject({ tried: 20_697, status: "solved" });
  const document = (await site.request("/api/openapi.json")).body;
  expect(complaintsAbout(beyond, document, "POST /api/trace", 200)).toEqual([]);
  for (const from of [-1, 0.5])
    expect(await ask(HARD.givens, "legal", from)).toMatchObject({ error: { code: "invalid" } });
});

test(
  "a search that would take too long is stopped, and counts once against a limit",
  { tags: "slow" },
  async () => {
    const { site, ask } = await tracer({ SEEDOKU_RATE_LIMITS: "on" });
    // On a slow machine the limit on the solver's time would come first.
    vi.spyOn(site.parts.limiter, "charge").mockResolvedValue();
    for (let used = 1; used < RATES.searches.points; used++)
      await site.parts.limiter.spend("searches", { address: "127.0.0.1" });
    for (let tried = 200_000; tried < 2_000_000; tried += 200_000)
      expect(await ask(SLOW, "legal", 1e9)).toMatchObject({
        steps: [],
        end: { tried, status: "searching" },
      });
    const { end } = await ask(SLOW, "legal", 0);
    expect(end).toMatchObject({ tried: 2_000_000, status: "stopped", settled: 0 });
    const last = await ask(SLOW, "legal", end.moves - 3);
    expect([last.steps.length, last.solved]).toEqual([3, false]);

    expect(await ask(SLOW, "every-digit", 0)).toMatchObject({ error: { code: "rate-limited" } });
    expect((await ask(HARD.givens, "every-digit", 0)).end.status).toBe("solved");
  },
);

test("each search is run only once, however many watch it", async () => {
  let stretches = 0;
  const run: RunJob = async (name, ...args) => {
    stretches++;
    await new Promise(setImmediate);
    return Reflect.apply(JOBS[name], undefined, args);
  };
  const searches = new Searches();
  await Promise.all(
    (["legal", "every-digit", "legal"] as const).map((strategy, from) =>
      searches.page(HARD, strategy, from, {
        run,
        json: async () => "{}",
        onLong: async () => undefined,
      }),
    ),
  );
  expect(stretches).toBe(3);
});
