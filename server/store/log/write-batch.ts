import type { PlayerId } from "@/lib/room/room";
import type { Milestone } from "../../log/milestones";
import { firstAttempts } from "../daily/attempts";
import { bulkInsert, bulkUpdate, timestamp } from "../db/bulk-writes";
import type { Client, Database } from "../db/database";
import { idsOf } from "../players/aliases";
import { rankedStatusFor } from "../players/bars";
import type { Batch } from "./batch";

const insertEvents = bulkInsert("Event", {
  roomId: "text",
  seq: "int",
  round: "int",
  command: "text",
  data: "text",
});
const insertRooms = bulkInsert("Room", { id: "text", key: "text", createdAt: "timestamp" });
const insertVisits = bulkInsert("Visit", { roomId: "text", seq: "int", playerId: "text" });
const insertGames = bulkInsert(
  "Game",
  {
    roomId: "text",
    round: "int",
    playerId: "text",
    mode: "text",
    difficulty: "text",
    seed: "text",
    startedAt: "timestamp",
  },
  "ON CONFLICT DO NOTHING",
);
const insertWalkthroughs = bulkInsert(
  "Walkthrough",
  { playerId: "text", puzzle: "text", shownAt: "float" },
  "ON CONFLICT DO NOTHING",
);
const insertSurprises = bulkInsert("Surprise", {
  roomId: "text",
  round: "int",
  seed: "text",
  givens: "text",
  startedAt: "timestamp",
});
const saveNumbers = bulkInsert(
  "ClientNumber",
  { roomId: "text", playerId: "text", client: "text", n: "float" },
  `ON CONFLICT ("roomId", "playerId", "client") DO UPDATE SET n = excluded.n`,
);
const VISITOR = { roomId: "text", playerId: "text" } as const;
const saveLeft = bulkUpdate("Visit", VISITOR, { score: "int", removed: "boolean" });
const saveSeen = bulkUpdate("Visit", VISITOR, { seenSeq: "int", seenAt: "timestamp" });

/** Where a merge has left a player two attempts, see `attempts.ts`. */
async function saveResult(
  client: Client,
  { player, date, difficulty, timeMs, status, helped }: Milestone & { type: "result" },
): Promise<void> {
  const ids = await idsOf(client, player);
  const [playerId] = ids;
  const where = { playerId, date, difficulty };
  const data = { ...where, timeMs, status, helped };
  if (status === "ranked") data.status = await rankedStatusFor(client, playerId);
  if (ids.length > 1) {
    const [first] = (await firstAttempts(client, ids, { seed: date, difficulty })).values();
    if (first === player)
      await client.result.deleteMany({ where: { ...where, ...(status === "late" && { status }) } });
    else if (status !== "late") data.status = "second";
    if ((await client.result.count({ where })) > 0) return;
  }
  await client.result.createMany({ data });
}

/** Playing on brings back a game that was put away. A crowd may do so at once, and few had put theirs away. */
async function bringBack(
  { game }: Client,
  resumed: readonly { roomId: string; player: PlayerId }[],
): Promise<void> {
  if (resumed.length === 0) return;
  const where = { roomId: { in: resumed.map(({ roomId }) => roomId) }, putAway: true };
  for (const { roomId, playerId } of await game.findMany({ where }))
    if (resumed.some((each) => each.roomId === roomId && each.player === playerId))
      await game.updateMany({ where: { roomId, playerId }, data: { putAway: false } });
}

async function writeAll(
  client: Client,
  database: Database,
  { events, extras }: Batch,
): Promise<void> {
  function reached<Type extends Milestone["type"]>(
    type: Type,
  ): (Milestone & { type: Type; roomId: string; key: string })[] {
    return extras.flatMap(({ id, key, milestones }) =>
      milestones
        .filter((each): each is Milestone & { type: Type } => each.type === type)
        .map((each) => ({ ...each, roomId: id, key })),
    );
  }
  const target = { prisma: client, provider: database.provider };
  const now = database.now();
  await insertRooms(
    target,
    reached("opened").map(({ roomId, key }) => [roomId, key, timestamp(now)]),
  );
  await insertEvents(target, events);
  await insertVisits(
    target,
    reached("visit").map(({ roomId, seq, player }) => [roomId, seq, player]),
  );
  await insertGames(
    target,
    reached("begun").map(({ roomId, round, player, mode, difficulty, seed }) => [
      roomId,
      round,
      player,
      mode,
      difficulty,
      seed,
      timestamp(now),
    ]),
  );

  await insertWalkthroughs(
    target,
    reached("shown").map(({ player, puzzle, at }) => [player, puzzle, at]),
  );

  await insertSurprises(
    target,
    reached("surprise").map(({ roomId, round, seed, givens }) => [
      roomId,
      round,
      seed,
      givens,
      timestamp(now),
    ]),
  );
  for (const { roomId, round } of reached("surprise-over"))
    await client.surprise.deleteMany({ where: { roomId, round } });

  const createdAt = new Date(now);
  const receipts = extras.flatMap(({ id, receipts: own }) =>
    own.map(({ player, ...receipt }) => ({ ...receipt, roomId: id, playerId: player, createdAt })),
  );
  if (receipts.length > 0) await client.receipt.createMany({ data: receipts });
  for (const result of reached("result")) await saveResult(client, result);
  for (const { roomId, round, player, solve } of reached("over")) {
    // A finish made offline may arrive once its game is over, so only a time is final.
    await client.game.updateMany({
      where: { roomId, round, playerId: player, timeMs: null },
      data: { over: true, ...solve },
    });
    if (player === undefined && !solve)
      await client.game.updateMany({
        where: { roomId, round, roundOpen: true },
        data: { roundOpen: false },
      });
  }
  await saveLeft(
    target,
    reached("left").map(({ roomId, player, score, removed }) => [roomId, player, score, removed]),
  );
  await bringBack(client, reached("resumed"));
  await saveSeen(
    target,
    reached("seen").map(({ roomId, player, seq }) => [roomId, player, seq, timestamp(now)]),
  );
  for (const { id, snapshot } of extras) {
    if (!snapshot) continue;
    const { json, used } = snapshot;
    await saveNumbers(
      target,
      used.map((each) => [id, each.player, each.client, each.n]),
    );
    await client.room.updateMany({
      where: { id },
      data: { snapshot: json },
    });
  }
}

export async function writeBatch(database: Database, batch: Batch): Promise<void> {
  if (batch.extras.length === 0) await insertEvents(database, batch.events);
  else await database.prisma.$transaction((client) => writeAll(client, database, batch));
}
