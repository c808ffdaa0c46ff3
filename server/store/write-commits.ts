import type { Commit, Used } from "../rooms/log";
import type { Milestone } from "../rooms/milestones";
import type { Client, Database, Provider } from "./database";

/** Raise this when the shape of a room changes: older snapshots are then rebuilt from the log. */
export const SNAPSHOT_FORMAT = 1;

export const commandName = ({ player, client, n }: Partial<Used>): string | null =>
  n === undefined ? null : `${String(player)}/${String(client)}/${n}`;

/** The one hot statement, ten times as fast raw as through `createMany`. */
function insertEvents(
  client: Client,
  provider: Provider,
  commits: readonly Commit[],
): Promise<number> {
  const rows = JSON.stringify(
    commits.flatMap(({ id, events }) =>
      events.map(({ round, event }) => [id, event.seq, round, commandName(event), event]),
    ),
  );
  return provider === "sqlite"
    ? client.$executeRaw`INSERT INTO "Event" ("roomId", seq, round, command, data)
        SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value -> 4 FROM json_each(${rows})`
    : client.$executeRaw`INSERT INTO "Event" ("roomId", seq, round, command, data)
        SELECT value ->> 0, (value ->> 1)::int, (value ->> 2)::int, value ->> 3, (value -> 4)::text
        FROM json_array_elements(${rows}::json)`;
}

async function writeAll(
  client: Client,
  database: Database,
  commits: readonly Commit[],
): Promise<void> {
  function reached<Type extends Milestone["type"]>(
    type: Type,
  ): (Milestone & { type: Type; roomId: string; key: string })[] {
    return commits.flatMap(({ id, key, milestones }) =>
      milestones
        .filter((each): each is Milestone & { type: Type } => each.type === type)
        .map((each) => ({ ...each, roomId: id, key })),
    );
  }
  async function create<Row>(
    table: { createMany(args: { data: Row[] }): Promise<unknown> },
    data: Row[],
  ): Promise<void> {
    if (data.length > 0) await table.createMany({ data });
  }
  const createdAt = new Date(database.now());

  await create(
    client.room,
    reached("opened").map(({ roomId, key, at }) => ({ id: roomId, key, createdAt: new Date(at) })),
  );
  await insertEvents(client, database.provider, commits);
  await create(
    client.receipt,
    commits.flatMap(({ id, receipts }) =>
      receipts.map(({ player, ...receipt }) => ({
        ...receipt,
        roomId: id,
        playerId: player,
        createdAt,
      })),
    ),
  );
  await create(
    client.visit,
    reached("visit").map(({ roomId, seq, player }) => ({ roomId, seq, playerId: player })),
  );
  await create(
    client.game,
    reached("begun").map(({ roomId, round, player, mode, difficulty, seed, at }) => ({
      roomId,
      round,
      playerId: player,
      mode,
      difficulty,
      seed,
      startedAt: new Date(at),
    })),
  );
  await create(
    client.result,
    reached("result").map(({ player, date, difficulty, timeMs, status }) => ({
      playerId: player,
      date,
      difficulty,
      timeMs,
      status,
    })),
  );
  for (const { roomId, round, player, timeMs, helped, flagged } of reached("over")) {
    await client.game.updateMany({
      where: { roomId, round, playerId: player, over: false },
      data: { over: true, timeMs, helped, flagged },
    });
  }
  for (const { id, snapshot } of commits) {
    if (snapshot)
      await client.room.updateMany({
        where: { id },
        data: { snapshot: JSON.stringify({ format: SNAPSHOT_FORMAT, ...snapshot }) },
      });
  }
}

/** Writes many rooms' commits in one transaction. */
export async function writeCommits(database: Database, commits: readonly Commit[]): Promise<void> {
  const onlyEvents = commits.every(
    ({ receipts, milestones, snapshot }) => receipts.length + milestones.length === 0 && !snapshot,
  );
  if (onlyEvents) await insertEvents(database.prisma, database.provider, commits);
  else await database.prisma.$transaction((client) => writeAll(client, database, commits));
}
