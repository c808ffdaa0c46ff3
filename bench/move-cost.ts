// npm run bench:move-cost: the CPU that a move takes, against a bare relay, in under a minute. It needs Linux.
import { readFileSync } from "node:fs";
import { drive, seatAll } from "./realtime/load";
import { relay, seedoku } from "./realtime/targets";

const RATE = 3000;
const TURNS = 3;

const targets = [await relay(), await seedoku()];
const seats = [await seatAll(targets[0], 200), await seatAll(targets[1], 200)];
const costs = [0, 0];
// They take turns, so that a busy spell of the machine falls on both. The first turn warms them up.
for (let turn = 0; turn <= TURNS; turn++) {
  for (const [index, target] of targets.entries()) {
    const { cpuPerMove } = await drive(
      target,
      seats[index],
      turn === 0 ? RATE / 2 : RATE,
      turn === 0 ? 5 : 2,
      "real",
    );
    if (turn > 0) costs[index] += cpuPerMove / TURNS;
  }
}
for (const { wire } of seats.flat()) wire.close();
for (const target of targets) await target.stop();

const docs = readFileSync(new URL("../docs/performance.md", import.meta.url), "utf8");
const documented = /bench:move-cost[^*]*\*\*([\d.]+)\*\*/.exec(docs)?.[1];
if (documented === undefined)
  throw new Error("docs/performance.md has no figure for bench:move-cost.");
console.log(
  `A move takes ${costs[1].toFixed(0)} µs of CPU, ${(costs[1] / costs[0]).toFixed(2)} times the relay's. docs/performance.md says ${documented}.`,
);
