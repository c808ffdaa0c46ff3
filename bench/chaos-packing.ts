// npm run chaos:packing [KILLS] [DATABASE_URL]: kills a process again and again while it packs, and then compares every log with what it was.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { EventLogs } from "@/server/store/log/event-logs";
import { openDatabase } from "../server/store/db/open";
import { readEvents } from "../server/store/log/events";
import { Packs } from "../server/store/log/packs";
import { scratchDatabase } from "../tests/support/scratch";

const [ROOMS_A_KILL, EVENTS] = [15, 160];
const [asked = "100", url = scratchDatabase()] = process.argv.slice(2);
const roomIds = Array.from({ length: ROOMS_A_KILL * Number(asked) }, (_, index) => `room-${index}`);
const logOf = (roomId: string) =>
  Array.from({ length: EVENTS }, (_, index) => ({
    round: index < EVENTS / 2 ? 1 : 2,
    event: { type: "chat", member: "ann", text: `${roomId} ${index}`, seq: index + 1, at: index },
  }));

if (process.send) {
  const database = await openDatabase(url, { role: "writer" });
  const packs = new Packs(database);
  const left = await database.prisma.event.findMany({ where: { seq: EVENTS - 1 } });
  // The first is slow, and a kill would always fall in it.
  await packs.packNext(left[0].roomId);
  process.send("packing");
  for (const { roomId } of left) while (await packs.packNext(roomId));
  throw new Error("Everything was packed before the kill.");
}

const making = await openDatabase(url, { role: "writer" });
for (const roomId of roomIds) {
  await making.prisma.room.createMany({ data: { id: roomId, key: roomId, createdAt: new Date() } });
  await new EventLogs(making).write({
    events: JSON.stringify(
      logOf(roomId).map(({ round, event }) => [roomId, event.seq, round, null, event]),
    ),
    extras: [],
  });
}
await making.close();

for (let kill = 0; kill < Number(asked); kill++) {
  const child = fork(new URL(import.meta.url), [asked, url]);
  await once(child, "message");
  await setTimeout(60 * Math.random());
  if (child.kill("SIGKILL")) await once(child, "exit");
}

const database = await openDatabase(url, { role: "writer" });
let changed = 0;
for (const roomId of roomIds)
  changed += Number(
    JSON.stringify(await readEvents(database.prisma, roomId)) !== JSON.stringify(logOf(roomId)),
  );
const packs = await database.prisma.pack.findMany();
const stored = packs.reduce(
  (sum, { firstSeq, lastSeq }) => sum + lastSeq - firstSeq + 1,
  await database.prisma.event.count(),
);
await database.close();
console.table({
  kills: Number(asked),
  "rounds packed": packs.length,
  "logs changed": changed,
  "events lost or doubled": stored - EVENTS * roomIds.length,
});
process.exitCode = packs.length > 0 && changed === 0 && stored === EVENTS * roomIds.length ? 0 : 1;
