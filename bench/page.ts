// npm run bench:page: what a game's page costs a slow phone, on the production build.
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { quantile } from "../lib/solver/trial/statistics";
import { Bot, closeBots } from "../tests/support/bot";
import { cellCentre, movesLeft } from "../tests/support/browser-player";
import { launchOptions } from "../tests/support/chromium";
import { ServerProcess } from "../tests/support/server-process";

const FRAME_MS = 1000 / 60;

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
      const after = slices.filter((slice) => slice.tid === tid && endOf(slice) > ts).sort((a, b) => a.ts - b.ts);
      const paint = after.find(({ name }) => name === "Paint");
      const tasks = after.filter((slice) => slice.name === "RunTask" && slice.ts <= (paint?.ts ?? Infinity));
      return tasks.reduce((sum, task) => sum + endOf(task) - Math.max(task.ts, ts), 0) / 1000;
    });
}

const server = await ServerProcess.start();
const browser = await chromium.launch(launchOptions());
const rows = [];
for (const path of ["/", "/coop/hard/bench"]) {
  for (let friends = path === "/" ? 0 : 3; friends > 0; friends--) await Bot.join(server.url, path.slice(1));
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 300, downloadThroughput: -1, uploadThroughput: -1 });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(server.url + path);
  await page.getByRole("grid").waitFor();
  await setTimeout(1500);
  const loaded = await page.evaluate<{ bytes: number; shift: number }>(`{
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const scripts = performance.getEntriesByType("resource").filter(({ name }) => name.includes(".js"));
    ({ shift: observer.takeRecords().reduce((sum, { value }) => sum + value, 0), bytes: scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) });
  }`);

  const moves = (await movesLeft(page)).slice(0, 40);
  await page.mouse.click(...(await cellCentre(page, 0)));
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  for (let cell = 0, next = 0; next < moves.length; cell++) {
    const keys = moves[next][0] === cell ? [String(moves[next++][1])] : [];
    for (const key of [...keys, "ArrowRight", ...(cell % 9 === 8 ? ["ArrowDown"] : [])]) {
      await page.keyboard.press(key);
      await setTimeout(130);
    }
  }
  const times = pressTimes((JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: Slice[] }).traceEvents);
  const p95 = quantile(times, 0.95);
  rows.push({
    path,
    presses: times.length,
    "median ms": quantile(times, 0.5).toFixed(1),
    "p95 ms": p95.toFixed(1),
    "p95 frames": (p95 / FRAME_MS).toFixed(2),
    "JavaScript kB": (loaded.bytes / 1000).toFixed(0),
    "layout shift": loaded.shift.toFixed(4),
  });
  await page.close();
}
console.table(rows);
closeBots();
await browser.close();
await server.stop();
