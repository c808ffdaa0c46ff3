// npm run bench:realtime [peers|few|crowd|soak]: drives the production server over real sockets, on
// loopback. Without an argument it runs all but soak. It reads /proc, so it needs Linux.
import { setTimeout } from "node:timers/promises";
import { quantile } from "../lib/solver/trial/statistics";
import { request } from "../tests/support/http";
import { ServerProcess } from "../tests/support/server-process";
import { drive, megabytes, seatAll } from "./realtime/load";
import { loadPage } from "./realtime/page-load";
import { boardgameIo, relay, type Seat, seedoku, seedokuAt, type Target } from "./realtime/targets";
import { serve, VERSIONS } from "./releases";

const STEADY_RATE = 1000;
const KEEPS_UP_MS = 250;
const leave = (seats: readonly Pick<Seat, "wire">[]): void =>
  seats.forEach(({ wire }) => wire.close());

async function measure(target: Target): Promise<{
  steadyCpu: number;
  realCpu: number;
  peak: number;
  peakCpu: number;
  peakMain: number;
}> {
  const seats = await seatAll(target, 200);
  await drive(target, seats, 500, 3);
  await drive(target, seats, STEADY_RATE, 4);
  const steady = await drive(target, seats, STEADY_RATE, 6);
  let best = { peak: 0, peakCpu: 0, peakMain: 0 };
  for (let rate = STEADY_RATE, misses = 0; rate < 60_000; rate *= 1.2) {
    const { p99Ms, cpuPerMove, mainThreadPerMove } = await drive(target, seats, rate, 2);
    // One hiccup of the machine is not the server's limit.
    misses = p99Ms > KEEPS_UP_MS ? misses + 1 : 0;
    if (misses === 2) break;
    if (misses === 0)
      best = { peak: Math.round(rate), peakCpu: cpuPerMove, peakMain: mainThreadPerMove };
  }
  await drive(target, seats, STEADY_RATE, 2, "real");
  const real = await drive(target, seats, STEADY_RATE, 6, "real");
  leave(seats);
  await target.stop();
  return { steadyCpu: steady.cpuPerMove, realCpu: real.cpuPerMove, ...best };
}

async function peers(): Promise<void> {
  const results: Record<string, Awaited<ReturnType<typeof measure>>> = {
    relay: await measure(await relay()),
    "boardgame.io": await measure(await boardgameIo()),
  };
  for (const version of VERSIONS) results[version] = await measure(seedokuAt(await serve(version)));
  const beside = (value: number, other: number): string =>
    `${value.toFixed(0)} (${(value / other).toFixed(2)}×)`;
  console.table(
    Object.entries(results).map(([server, { steadyCpu, realCpu, peak, peakCpu, peakMain }]) => ({
      server,
      [`CPU µs a move at ${STEADY_RATE}/s`]: beside(steadyCpu, results.relay.steadyCpu),
      "with a real mix": beside(realCpu, results.relay.realCpu),
      "at its peak": beside(peakCpu, results.relay.peakCpu),
      "its main thread's": beside(peakMain, results.relay.peakCpu),
      "peak moves a second": beside(peak, results["boardgame.io"].peak),
    })),
  );
}

async function secondsFor(work: () => Promise<unknown>): Promise<string> {
  const began = performance.now();
  await work();
  return ((performance.now() - began) / 1000).toFixed(1);
}

/** What a move costs with a tenth of the crowd. */
async function few(): Promise<void> {
  const target = await seedoku();
  const seats = await seatAll(target, 500);
  await drive(target, seats, 5000 / 3, 8);
  const [busy, calm] = [
    await drive(target, seats, 5000 / 3, 10),
    await drive(target, seats, 500 / 3, 10),
  ];
  console.table({
    "500 players: CPU µs a move": calm.cpuPerMove.toFixed(0),
    "500 players, moving as much as 5,000: CPU µs a move": busy.cpuPerMove.toFixed(0),
  });
  leave(seats);
  await target.stop();
}

async function crowd(): Promise<void> {
  const server = await ServerProcess.start();
  const target = seedokuAt(server);
  // This server has not had a single move before.
  let seats = await seatAll(target, 5000);
  const { delays, p99Ms, cpuPerMove } = await drive(target, seats, 5000 / 3, 30);
  const figures: Record<string, string | number> = {
    "5,000 players: CPU µs a move": cpuPerMove.toFixed(0),
    "5,000 players: p99 ms until seen by all": p99Ms.toFixed(1),
    "… in the first second alone": quantile(delays.slice(0, 5000 / 3), 0.99).toFixed(1),
    "5,000 players: peak MB": megabytes(target.pid, "VmHWM"),
  };

  // The worst case: a new process, with no room in memory.
  await server.stop();
  await server.run();
  figures["all reconnect after a restart: s"] = await secondsFor(
    async () => (seats = await Promise.all(seats.map((_, player) => target.seat(player)))),
  );
  leave(seats);
  const startDaily = (loadsPage: boolean) => async (): Promise<void> => {
    const room = `daily/${loadsPage ? "easy" : "hard"}/${new Date().toISOString().slice(0, 10)}`;
    const started = seats.map(async (_, player) => {
      if (loadsPage) await loadPage(`${server.url}/${room}`);
      const { wire } = await target.enter(player, room);
      wire.send(`421["command",{"client":"c","n":1,"type":"start"}]`);
      await wire.next('"phase":"playing"');
      return { wire };
    });
    leave(await Promise.all(started));
  };
  figures["all start the daily, from a page that is open: s"] = await secondsFor(startDaily(false));
  figures["all load the daily's page and start it: s"] = await secondsFor(startDaily(true));
  figures["peak MB in all that"] = megabytes(target.pid, "VmHWM");
  console.table(figures);
  await target.stop();
}

/** Every three seconds, 20 new players come to five new rooms, and those of half a minute ago go. */
async function soak(): Promise<void> {
  const target = await seedoku();
  const present: Seat[] = [];
  let heaps: number[] = [];
  for (let turn = 1; turn <= 400; turn++) {
    const paced = setTimeout(3000);
    present.push(...(await seatAll(target, 20 * turn, 20 * (turn - 1))));
    leave(present.splice(0, Math.max(0, present.length - 200)));
    await drive(target, present, present.length / 2, 2);
    heaps.push(
      Number(
        /^nodejs_heap_size_used_bytes (\d+)/m.exec(
          (await request(target.url, "/metrics")).text,
        )?.[1],
      ) /
        2 ** 20,
    );
    await paced;
    if (turn % 40 !== 0) continue;
    console.log(
      `minute ${turn / 20}: ${20 * turn} players so far, ${megabytes(target.pid, "VmRSS")} MB resident, heap at its lowest ${Math.min(...heaps).toFixed(0)} MB`,
    );
    heaps = [];
  }
  leave(present);
  await target.stop();
}

const SCENARIOS = new Map(Object.entries({ peers, few, crowd, soak }));
for (const name of process.argv.length > 2 ? process.argv.slice(2) : ["peers", "few", "crowd"]) {
  const scenario = SCENARIOS.get(name);
  if (!scenario) throw new Error(`The scenarios are ${[...SCENARIOS.keys()].join(", ")}.`);
  await scenario();
}
