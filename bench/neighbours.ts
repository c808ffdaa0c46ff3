// npm run bench:neighbours [NAME…]: how a small room fares beside each of the heaviest things that a site does.
// It drives the production server on loopback, and reads /proc, so it needs Linux.
import { fork } from "node:child_process";
import { once } from "node:events";
import { quantile } from "../lib/solver/trial/statistics";
import { closeBots } from "../tests/support/bot";
import { request } from "../tests/support/http";
import { ServerProcess } from "../tests/support/server-process";
import { cursors, firstVisits, reconnecting } from "./neighbours/crowds";
import { deleting, exporting, longBoard } from "./neighbours/histories";
import { clubPages, leaderboards } from "./neighbours/leaderboards";
import { quickRaces } from "./neighbours/quick-races";
import type { Scenario } from "./neighbours/scenario";
import { brokenConversions, longConversions, watching } from "./neighbours/tools";
import { cpuMicroseconds, megabytes } from "./realtime/load";

const SCENARIOS = new Map<string, Scenario>([
  [
    "nothing",
    () => Promise.resolve(() => new Promise((resolve) => setTimeout(resolve, 10_000, {}))),
  ],
  ["export", exporting],
  ["delete", deleting],
  ["cursors", cursors("pages")],
  ["cursors-programs", cursors("programs")],
  ["reconnect", reconnecting("pages")],
  ["reconnect-programs", reconnecting("programs")],
  ["leaderboards", leaderboards],
  ["club", clubPages],
  ["first-visits", firstVisits],
  ["long-board", longBoard],
  ["quick-races", quickRaces],
  ["convert", longConversions],
  ["convert-broken", brokenConversions],
  ["watching", watching],
]);

async function measure(scenario: Scenario): Promise<object> {
  const server = await ServerProcess.start({ SEEDOKU_LOG_LEVEL: "warn" });
  const run = await scenario(server);
  // Next loads in the background, which is no part of any scenario.
  await request(server.url, "/");
  const pid = server.child.pid ?? 0;
  const room = fork(
    new URL("neighbours/small-room.ts", import.meta.url),
    [server.url, String(pid)],
    {
      serialization: "advanced",
    },
  );
  await once(room, "message");

  const [began, cpuBefore] = [performance.now(), cpuMicroseconds(pid)];
  server.child.stderr?.pipe(process.stderr);
  const figures = await run();
  const [seconds, cpu] = [(performance.now() - began) / 1000, cpuMicroseconds(pid) - cpuBefore];
  room.send("over");
  const [delays] = (await once(room, "message")) as [number[]];
  const peak = megabytes(pid, "VmHWM");
  room.kill();
  closeBots();
  await server.stop();
  return {
    "p99 ms": quantile(delays, 0.99).toFixed(0),
    "peak MB": peak,
    cores: (cpu / 1e6 / seconds).toFixed(2),
    seconds: seconds.toFixed(1),
    also: Object.entries(figures)
      .map((figure) => figure.join(": "))
      .join("; "),
  };
}

const results: Record<string, object> = {};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : SCENARIOS.keys()) {
  const scenario = SCENARIOS.get(name);
  if (!scenario) throw new Error(`The scenarios are ${[...SCENARIOS.keys()].join(", ")}.`);
  console.error(`${name}…`);
  results[name] = await measure(scenario);
}
console.table(results);
