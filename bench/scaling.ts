// npm run bench:scaling: what a move costs each part of a site with two nodes. It starts
// PostgreSQL, Redis and nginx on loopback, and reads /proc, so it needs Linux.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import pg from "pg";
import { startNginx, startPostgresql, startRedis } from "../tests/support/daemons";
import { ServerProcess } from "../tests/support/server-process";
import { cpuMicroseconds, drive, seatAll } from "./realtime/load";
import { seedokuAt } from "./realtime/targets";

const SECONDS = 20;
const FURTHER = "a further node: CPU µs";

function cpuWithChildren(pid: number): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8")
    .split(" ")
    .filter(Boolean);
  return children.reduce(
    (sum, child) => sum + cpuMicroseconds(Number(child)),
    cpuMicroseconds(pid),
  );
}

const [postgresql, redis] = await Promise.all([startPostgresql(), startRedis()]);
const settings = { DATABASE_URL: await postgresql.newDatabase(), REDIS_URL: redis.url };
const nodes = [
  await ServerProcess.start(settings),
  await ServerProcess.start(settings),
  await ServerProcess.start(settings),
];
// The third node serves nobody: it shows what a further node costs.
const nginx = await startNginx(nodes.slice(0, 2).map(({ url }) => url));
const database = new pg.Pool({ connectionString: settings.DATABASE_URL });
const target = seedokuAt(nodes[0], () => nginx.url);
const seats = await seatAll(target, 1000);
await drive(target, seats, 1000, 10);

async function readings(): Promise<Record<string, number>> {
  const [first, second, idle] = nodes.map(({ child }) => cpuMicroseconds(child.pid ?? 0));
  const { rows } = await database.query<{ size: string }>(
    "SELECT pg_database_size(current_database()) AS size",
  );
  return {
    "the two serving nodes: CPU µs": first + second,
    [FURTHER]: idle,
    "PostgreSQL: CPU µs": cpuWithChildren(postgresql.pid),
    "Redis: CPU µs": cpuWithChildren(redis.pid),
    "nginx: CPU µs": cpuWithChildren(nginx.pid),
    "stored: bytes": Number(rows[0].size),
  };
}
const quiet = cpuMicroseconds(nodes[2].child.pid ?? 0);
await setTimeout(SECONDS * 1000);
const before = await readings();
const { moves, p99Ms } = await drive(target, seats, 1000, SECONDS);
const after = await readings();
console.log(
  `For each of ${moves} moves, seen by all within ${p99Ms.toFixed(0)} ms at the 99th percentile:`,
);
console.table(
  Object.fromEntries(
    Object.keys(after).map((part) => [part, Math.round((after[part] - before[part]) / moves)]),
  ),
);
console.log(
  `In as long with no moves at all, the further node used ${Math.round((before[FURTHER] - quiet) / moves)} of those µs.`,
);

for (const { wire } of seats) wire.close();
await Promise.all([...nodes.map((node) => node.stop()), database.end()]);
await Promise.all([postgresql.stop(), redis.stop(), nginx.stop()]);
