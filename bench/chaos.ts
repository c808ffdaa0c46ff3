// npm run chaos [KILLS]: kills the real server again and again while real clients play, and then
// holds what they were told against the database.
import { cellsWhere, toLine } from "@/lib/sudoku/grid";
import { unwrapLate } from "@/server/log/round-states";
import { commandName } from "@/server/store/log/batch";
import { readEvents } from "@/server/store/log/events";
import { BareClient, solutionOf } from "../tests/support/bot";
import type { Session } from "../lib/protocol/http";
import { newPlayer, request } from "../tests/support/http";
import { setTimeout } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import { RoomClient } from "../lib/client/room-client";
import { transportOf } from "../lib/client/transport";
import type { Ack } from "../lib/protocol/socket";
import type { Command } from "../lib/room/commands";
import { modeOf } from "../lib/room/modes";
import { boardOf, memberOf } from "../lib/room/room";
import { seededRandom } from "../lib/solver/random";
import { openDatabase } from "../server/store/db/open";
import { until } from "../tests/support/scratch";
import { ServerProcess } from "../tests/support/server-process";

const kills = Number(process.argv[2] ?? 1000);
const random = seededRandom("chaos");
const server = await ServerProcess.start();
const acknowledged = new Set<string>();
/** The rooms that have had a command acknowledged since the last kill. */
const resumed = new Set<string>();
let isOver = false;

function nextCommand(name: string, { predicted }: RoomClient): Command | null {
  if (!predicted) return null;
  const { room, me } = predicted;
  if (room.endedAt !== null) return modeOf(room).puzzle === "seed" ? { type: "rematch" } : null;
  if (room.startsAt === null && room.host === me && name === TEAMS && room.options.teams === null)
    return { type: "options", teams: 2 };
  if (!room.givens) return room.startsAt === null && room.host === me ? { type: "start" } : null;
  const { givens } = room;
  const solution = solutionOf(toLine(givens));
  const open = cellsWhere(
    givens,
    (given, cell) => given === 0 && boardOf(room, me).entry[cell] !== solution[cell],
  );
  const cell = open[random(Math.max(1, open.length))];
  return open.length === 0
    ? null
    : { type: "set", cell, digit: random(3) === 0 ? solution[cell] : random(10) };
}

const TEAMS = "race/easy/teams";
const recorder = await BareClient.join(server.url, "solo/easy/recorded");
await recorder.fill();
const ghost = (
  (await recorder.api("challenges", { body: { room: recorder.room } })).body as { room: string }
).room;
recorder.close();

async function signIn(place: string): Promise<{ session: Session; room: string }> {
  const session = await newPlayer(server.url);
  if (place !== "quick") return { session, room: place };
  const answer = await request(server.url, "/api/quick-race", {
    token: session.token,
    body: { difficulty: "easy" },
  });
  return { session, room: (answer.body as { room: string }).room };
}

/** The browser's own client, on a real socket. Where there is no rematch, its player then makes way for a new one. */
async function play(place: string): Promise<void> {
  const { session, room } = (await signIn(place).catch(() => null)) ?? {};
  if (!session || !room) return setTimeout(100);
  const socket: Socket = io(server.url, {
    auth: (send) => send({ token: session.token, ...client.handshakeOptions() }),
    query: { room },
    transports: ["websocket"],
    forceNew: true,
    reconnectionDelay: 50,
    reconnectionDelayMax: 100,
  });
  const client: RoomClient = new RoomClient("chaos", {
    ...transportOf(socket),
    isAway: () => false,
    send: (command, answer) =>
      socket.emit("command", command, (ack: Ack) => {
        if (ack.ok && command.type === "set")
          acknowledged.add(`${session.player.id}/chaos/${command.n}`);
        if (ack.ok) resumed.add(place);
        answer(ack);
      }),
    steadyTime: () => performance.now(),
    onChange: () => undefined,
  });
  socket
    .on("snapshot", client.onSnapshot.bind(client))
    .on("events", client.onEvents.bind(client))
    .on("disconnect", client.onDisconnect.bind(client));
  function isDone(): boolean {
    const { room: state, me = null } = client.confirmed ?? {};
    const member = state && modeOf(state).puzzle !== "seed" ? memberOf(state, me) : undefined;
    return isOver || Boolean(member?.finish) || member?.role === "spectator";
  }
  while (!isDone() || client.unanswered.length > 0) {
    const command = isOver || client.unanswered.length > 3 ? null : nextCommand(place, client);
    if (command) void client.submit(command);
    await setTimeout(5 + random(20));
  }
  socket.close();
}

const ROOMS = [
  "coop/easy/a",
  "coop/easy/a",
  "coop/easy/a",
  "coop/easy/b",
  "coop/easy/b",
  "race/easy/c",
  "race/easy/c",
  "race/easy/c",
  "solo/easy/d",
  ...new Array<string>(4).fill(TEAMS),
  ghost,
  "quick",
  "quick",
  ...new Array<string>(3).fill("daily/easy/today"),
];
const players = ROOMS.map(async (room) => {
  while (!isOver) await play(room);
});
for (let kill = 1; kill <= kills; kill++) {
  // Lobbies and countdowns would otherwise take most of the run.
  const hurrying = setInterval(() => void server.skip(1000), 50);
  // Half the kills fall as the players come back, and half once every room is in play again.
  if (kill % 2 === 0) await until(() => ROOMS.every((room) => resumed.has(room)));
  await setTimeout(random(600));
  clearInterval(hurrying);
  await server.skip(0);
  await server.stop("SIGKILL");
  await server.run();
  resumed.clear();
  if (kill % 50 === 0) console.log(`${kill} of ${kills} kills, ${acknowledged.size} moves so far`);
}
isOver = true;
await Promise.all(players);
await server.stop();

const database = await openDatabase(server.settings.DATABASE_URL);
const rows = [];
for (const { id: roomId } of await database.prisma.room.findMany({ select: { id: true } }))
  rows.push(
    ...(await readEvents(database.prisma, roomId)).flatMap(({ round, event }) =>
      unwrapLate(event).map((each) => ({ roomId, round, event: each })),
    ),
  );
const moves = rows.flatMap(({ event }) => (event.type === "move" && commandName(event)) || []);
const finishes = rows.flatMap(({ event, roomId, round }) =>
  event.type === "solved" ? [`${roomId}/${round}/${event.member}`] : [],
);
const stored = new Set(moves);
const faults = {
  "acknowledged moves lost": [...acknowledged].filter((command) => !stored.has(command)).length,
  "moves doubled": moves.length - stored.size,
  "results written twice": finishes.length - new Set(finishes).size,
  "daily results out of step with the log": Math.abs(
    (await database.prisma.result.count()) -
      (await database.prisma.game.count({ where: { mode: "daily", timeMs: { not: null } } })),
  ),
};
await database.close();
console.table({
  kills,
  "moves acknowledged": acknowledged.size,
  "boards finished": finishes.length,
  ...faults,
});
process.exitCode =
  acknowledged.size > 0 && Object.values(faults).every((count) => count === 0) ? 0 : 1;
