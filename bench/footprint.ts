// npm run bench:footprint: what a page, a site at rest and a finished game cost, beside earlier releases. It needs Linux.
import { setTimeout } from "node:timers/promises";
import { statSync } from "node:fs";
import { join } from "node:path";
import { Agent } from "node:http";
import { BareClient, closeBots, emptyCells, solutionOf } from "../tests/support/bot";
import { scratchFolder } from "../tests/support/scratch";
import type { ServerProcess } from "../tests/support/server-process";
import { cpuMicroseconds, megabytes } from "./realtime/load";
import { download } from "./realtime/page-load";
import { serve, VERSIONS } from "./releases";

const [GAMES, MOVES] = [100, 155];
/** Long enough for rooms to be packed and threads to be let go. */
const REST_MS = 100_000;

const pidOf = ({ child }: ServerProcess): number => child.pid ?? 0;

async function cpuFor(server: ServerProcess, path: string, seconds = 3): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const askUntil = async (end: number): Promise<number> => {
    let count = 0;
    for (; performance.now() < end; count += 4)
      await Promise.all([1, 2, 3, 4].map(() => download(server.url + path, agent)));
    return count;
  };
  await askUntil(performance.now() + 1000 * seconds);
  const before = cpuMicroseconds(pidOf(server));
  const count = await askUntil(performance.now() + 1000 * seconds);
  agent.destroy();
  return (cpuMicroseconds(pidOf(server)) - before) / count;
}

/** Notes in random cells, and then the solution, each at a time of its own. */
async function play(server: ServerProcess, game: number): Promise<void> {
  const bot = await BareClient.join(server.url, `solo/easy/footprint-${game}`);
  const [empty, solution] = [emptyCells(bot.givens), solutionOf(bot.givens)];
  const anyOf = (values: readonly number[]): number =>
    values[Math.floor(Math.random() * values.length)];
  for (let move = empty.length; move < MOVES; move++)
    await bot.send({
      type: "mark",
      cells: [anyOf(empty)],
      layer: "corner",
      digit: anyOf(solution),
      on: true,
    });
  for (const cell of empty)
    await bot.send({ type: "set", cell, digit: solution[cell], tidy: true });
  bot.close();
}

function backupBytes(server: ServerProcess): number {
  const file = join(scratchFolder(), "backup.db");
  server.cli("backup", file);
  return statSync(file).size;
}

const servers = [];
for (const version of VERSIONS) servers.push(await serve(version));
const today = new Date().toISOString().slice(0, 10);
const rows = [];
for (const server of servers) {
  const empty = backupBytes(server);
  const file = await cpuFor(server, "/icon.svg");
  const against = async (path: string): Promise<string> => {
    const cpu = await cpuFor(server, path, 2);
    return `${cpu.toFixed(0)} (${(cpu / file).toFixed(1)}×)`;
  };
  const pages = {
    "file µs": file.toFixed(0),
    "the daily's page": await against(`/daily/easy/${today}`),
    "an invitation's": await against("/race/easy/invited"),
  };
  const thinking = setInterval(() => void server.skip(Math.round(4000 * Math.random())), 25);
  await Promise.all(Array.from({ length: GAMES }, (_, game) => play(server, game)));
  clearInterval(thinking);
  rows.push({ empty, pages });
}
await setTimeout(REST_MS);
const table = [];
for (const [index, server] of servers.entries()) {
  const { empty, pages } = rows[index];
  const memory = megabytes(pidOf(server), "VmRSS");
  const began = performance.now();
  await download(`${server.url}/race/easy/after-a-rest`, new Agent());
  const firstPageMs = (performance.now() - began).toFixed(0);
  const perGame = ((backupBytes(server) - empty) / GAMES / 1000).toFixed(1);
  table.push({
    version: VERSIONS[index],
    ...pages,
    "MB at rest": memory,
    "next new page ms": firstPageMs,
    "kB a game": perGame,
  });
  await server.stop();
}
closeBots();
console.table(table);
