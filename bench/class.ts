// npm run bench:class: the most memory that a site takes while a class of thirty loads it, races three rounds with
// hints, and looks back on them. It fails past 512 MB, and needs Linux.
import { Bot, closeBots } from "../tests/support/bot";
import { ServerProcess } from "../tests/support/server-process";
import { megabytes } from "./realtime/load";
import { loadPage } from "./realtime/page-load";

const ROOM = "race/easy/a-class";
const LIMIT_MB = 512;

const server = await ServerProcess.start();
const teacher = await Bot.join(server.url, ROOM);
await teacher.send({ type: "watch", on: true });
await teacher.send({
  type: "options",
  gentle: true,
  autoLevel: true,
  supervised: true,
  hints: true,
});
const pupils = await Promise.all(
  Array.from({ length: 30 }, async () => {
    await loadPage(`${server.url}/${ROOM}`);
    return Bot.join(server.url, ROOM);
  }),
);
for (let round = 1; round <= 3; round++) {
  await teacher.send({ type: "start" });
  await server.skip(60_000);
  await Promise.all(pupils.map((pupil) => pupil.started()));
  await teacher.api(`pupils?room=${ROOM}`);
  for (const pupil of pupils) {
    await pupil.send({ type: "hint" });
    await server.skip(5000);
    await pupil.fill();
  }
  await Promise.all(pupils.map((pupil) => pupil.api(`review?room=${ROOM}`)));
  await teacher.send({ type: "rematch" });
}
const peak = megabytes(server.child.pid ?? 0, "VmHWM");
console.log(`At most ${peak} MB.`);
if (peak > LIMIT_MB) process.exitCode = 1;
closeBots();
await server.stop();
