// npm run bench:page: what a game's page costs a slow phone, on the production build.
import { slowPhone } from "./slow-phone";
import { setTimeout } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import { quantile } from "../lib/solver/trial/statistics";
import { CELLS } from "../lib/sudoku/classic";
import { BareClient, closeBots } from "../tests/support/bot";
import { cellCentre, movesLeft } from "../tests/support/browser-player";
import { launchOptions } from "../tests/support/chromium";
import { ServerProcess } from "../tests/support/server-process";

/** The pages take turns, so that a busy spell of the machine falls on all of them. */
const ROUNDS = 5;
const NETWORK = { latency: 300 };

/** One slice of a thread's time, from Chromium's own trace, in microseconds. */
interface Slice {
  readonly name: string;
  readonly ts: number;
  readonly dur?: number;
  readonly tid: number;
  readonly args?: { readonly data?: { readonly type?: string } };
}

/**
 * For each key press: the main thread's time from its `keydown` to the end of the next paint,
 * without the wait for the screen's next tick, which no page can shorten.
 */
function pressTimes(slices: readonly Slice[]): number[] {
  const endOf = ({ ts, dur = 0 }: Slice): number => ts + dur;
  return slices
    .filter(({ name, args }) => name === "EventDispatch" && args?.data?.type === "keydown")
    .map(({ ts, tid }) => {
      const after = slices
        .filter((slice) => slice.tid === tid && endOf(slice) > ts)
        .sort((a, b) => a.ts - b.ts);
      const paint = after.find(({ name }) => name === "Paint");
      const tasks = after.filter(
        (slice) => slice.name === "RunTask" && slice.ts <= (paint?.ts ?? Infinity),
      );
      return tasks.reduce((sum, task) => sum + endOf(task) - Math.max(task.ts, ts), 0) / 1000;
    });
}

const server = await ServerProcess.start();
const browser = await chromium.launch(launchOptions());

async function timePresses(page: Page, keys: readonly string[]): Promise<number[]> {
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  for (const key of keys) {
    await page.keyboard.press(key);
    await setTimeout(130);
  }
  const times = pressTimes(
    (JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: Slice[] }).traceEvents,
  );
  await page.close();
  return times;
}

interface Visit {
  readonly times: readonly number[];
  readonly bytes?: number;
  readonly shift?: number;
}

/** What the browser alone takes on this machine: a page that does nothing but write the key in one of 81 boxes. */
async function control(): Promise<Visit> {
  const page = await slowPhone(browser, NETWORK);
  await page.setContent(`<body style="display: grid; grid: repeat(9, 40px) / repeat(9, 40px)">${"<b>.</b>".repeat(81)}
    <script>let n = 0; onkeydown = ({ key }) => (document.body.children[n++ % 81].textContent = key)</script>`);
  const keys = Array.from({ length: 100 }, (_, n) => String(n % 10));
  return { times: await timePresses(page, keys) };
}

async function game(path: string): Promise<Visit> {
  const page = await slowPhone(browser, NETWORK);
  await page.goto(server.url + path);
  await page.getByRole("grid").waitFor();
  await setTimeout(1500);
  const { bytes, shift } = await page.evaluate<{ bytes: number; shift: number }>(`{
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const scripts = performance.getEntriesByType("resource").filter(({ name }) => name.includes(".js"));
    ({ shift: observer.takeRecords().reduce((sum, { value }) => sum + value, 0), bytes: scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) });
  }`);

  // Along the rows by arrow keys, filling each empty cell on the way.
  const digits = new Map(await movesLeft(page));
  const keys = CELLS.slice(0, 63).flatMap((cell) =>
    [digits.get(cell) ?? [], "ArrowRight", cell % 9 === 8 ? "ArrowDown" : []].flat().map(String),
  );
  await page.mouse.click(...(await cellCentre(page, 0)));
  return { times: await timePresses(page, keys), bytes, shift };
}

async function coop(round: number): Promise<Visit> {
  const room = `coop/hard/bench-${round}`;
  for (let friends = 0; friends < 3; friends++) await BareClient.join(server.url, room);
  return game(`/${room}`);
}

const [bare, solo, shared]: Visit[][] = [[], [], []];
for (let round = 0; round < ROUNDS; round++) {
  bare.push(await control());
  solo.push(await game(`/solo/hard/bench-${round}`));
  shared.push(await coop(round));
}

const msAt = (visits: readonly Visit[], share: number): number =>
  quantile(
    visits.flatMap(({ times }) => times),
    share,
  );

const rowOf = (visits: readonly Visit[]): object => ({
  "median ms": msAt(visits, 0.5).toFixed(1),
  "p95 ms": msAt(visits, 0.95).toFixed(1),
  "p95 to bare": (msAt(visits, 0.95) / msAt(bare, 0.95)).toFixed(2),
  "JavaScript kB": (Math.max(...visits.map(({ bytes = 0 }) => bytes)) / 1000).toFixed(1),
  "layout shift": Math.max(...visits.map(({ shift = 0 }) => shift)).toFixed(4),
});
console.table({
  "a bare page": rowOf(bare),
  solo: rowOf(solo),
  "co-op, four players": rowOf(shared),
});
closeBots();
await browser.close();
await server.stop();
