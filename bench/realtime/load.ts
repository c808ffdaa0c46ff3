import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { quantile } from "../../lib/solver/trial/statistics";
import type { Mix, Seat, Target } from "./targets";

/** In user and kernel mode. Linux counts in hundredths of a second. */
function cpuIn(statFile: string): number {
  const fields = readFileSync(statFile, "utf8").split(") ")[1].split(" ");
  return 10_000 * fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0);
}

/** All of a process's threads. */
export const cpuMicroseconds = (pid: number): number => cpuIn(`/proc/${pid}/stat`);
const mainThreadMicroseconds = (pid: number): number => cpuIn(`/proc/${pid}/task/${pid}/stat`);

export const megabytes = (pid: number, field: "VmRSS" | "VmHWM"): number =>
  Math.round(
    Number(
      new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1],
    ) / 1024,
  );

export async function seatAll(target: Target, players: number, from = 0): Promise<Seat[]> {
  const seats: Seat[] = [];
  // A room's players come one after another, as boardgame.io needs its match made first.
  for (let first = from; first < players; first += 100) {
    const batch = Array.from(
      { length: Math.min(100, players - first) },
      (_, index) => first + index,
    );
    for (let turn = 0; turn < 4; turn++) {
      await Promise.all(
        batch
          .filter((player) => player % 4 === turn)
          .map(async (player) => (seats[player - from] = await target.seat(player))),
      );
    }
  }
  return seats;
}

interface Measured {
  readonly moves: number;
  /** From when a move was due until each of the others in its room had seen it. Unseen is endless. */
  readonly delays: readonly number[];
  readonly p99Ms: number;
  readonly cpuPerMove: number;
  readonly mainThreadPerMove: number;
}

let movesSent = 0;
const GRACE_MS = 5000;

/** Sends moves on a fixed schedule, answered or not, so that a stall counts against the server. */
export async function drive(
  { pid }: Pick<Target, "pid">,
  seats: readonly Seat[],
  perSecond: number,
  seconds: number,
  mix?: Mix,
): Promise<Measured> {
  const moves = Math.round(perSecond * seconds);
  const first = movesSent + 1;
  movesSent += moves;
  const moverOf = (move: number): number => (move * 7919) % seats.length;
  const [witnesses, delays] = [new Uint8Array(moves), new Array<number>(moves).fill(Infinity)];
  let seen = 0;
  const began = performance.now();
  const dueAt = (move: number): number => began + (1000 * move) / perSecond;
  seats.forEach(({ wire }, index) => {
    wire.onFrame = (frame) => {
      for (let at = frame.indexOf('"n":'); at !== -1; at = frame.indexOf('"n":', at + 4)) {
        const move = parseInt(frame.slice(at + 4, at + 14)) - first;
        if (move < 0 || moverOf(move) === index || ++witnesses[move] !== 3) continue;
        delays[move] = performance.now() - dueAt(move);
        seen++;
      }
    };
  });

  const [cpuBefore, mainBefore] = [cpuMicroseconds(pid), mainThreadMicroseconds(pid)];
  for (let move = 0; move < moves; await setTimeout(1)) {
    for (; move < moves && dueAt(move) <= performance.now(); move++)
      seats[moverOf(move)].move(first + move, mix);
  }
  while (seen < moves && performance.now() < dueAt(moves) + GRACE_MS) await setTimeout(5);
  return {
    moves,
    delays,
    p99Ms: quantile(delays, 0.99),
    cpuPerMove: (cpuMicroseconds(pid) - cpuBefore) / moves,
    mainThreadPerMove: (mainThreadMicroseconds(pid) - mainBefore) / moves,
  };
}
