// small-room.ts URL PID: four players with a move every 50 ms, in a process that no neighbour's load can stall.
import { drive, seatAll } from "../realtime/load";
import { seedokuAt } from "../realtime/targets";

const [url, pid] = process.argv.slice(2);
const target = seedokuAt({ url, child: { pid: Number(pid) }, stop: () => Promise.resolve() });
const seats = await seatAll(target, 4);
const over = new AbortController();
process.once("message", () => over.abort()).on("disconnect", () => process.exit());
process.send?.("ready");

const delays: number[] = [];
while (!over.signal.aborted) delays.push(...(await drive(target, seats, 20, 2)).delays);
process.send?.(delays);
