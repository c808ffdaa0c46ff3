import { randomBytes } from "node:crypto";
import type { RoomId } from "../rooms/log";
import { type Database, isConstraintError } from "./database";

const UNUSED_DAYS = 30;
const SWEEP_BATCH = 200;

/** Made by the first node to start, and never changed: every day's puzzles come from it. */
export async function dailySecret({ prisma }: Database): Promise<string> {
  const name = "daily-secret";
  const known = await prisma.setting.findUnique({ where: { name } });
  if (known) return known.value;
  await prisma.setting
    .create({ data: { name, value: randomBytes(32).toString("hex") } })
    .catch((error: unknown) => {
      if (!isConstraintError(error)) throw error;
    });
  return (await prisma.setting.findUniqueOrThrow({ where: { name } })).value;
}

/** Rejects unless the database takes a real write. */
export async function probe(database: Database): Promise<void> {
  const value = new Date(database.now()).toISOString();
  await database.prisma.setting.upsert({
    where: { name: "probed-at" },
    create: { name: "probed-at", value },
    update: { value },
  });
}

/** Deletes old rooms that never saw a move, and then old guests who have left no trace. */
export async function sweep(
  database: Database,
  isInUse: (id: RoomId) => boolean,
): Promise<{ rooms: number; guests: number }> {
  const { prisma } = database;
  const createdAt = { lt: new Date(database.now() - UNUSED_DAYS * 86_400_000) };
  const none = { none: {} };

  // In small batches, so that moves get their turn in between.
  async function inBatches(
    find: (after: string) => Promise<{ id: string }[]>,
    remove: (ids: string[]) => Promise<{ count: number }>,
  ): Promise<number> {
    let removed = 0;
    for (let rows = await find(""); rows.length > 0; rows = await find(rows[rows.length - 1].id)) {
      removed += (await remove(rows.map(({ id }) => id))).count;
      await new Promise(setImmediate);
    }
    return removed;
  }
  const page = { orderBy: { id: "asc" }, take: SWEEP_BATCH, select: { id: true } } as const;
  const unplayed = { createdAt, games: none };
  const traceless = {
    createdAt,
    visits: none,
    games: none,
    results: none,
    memberships: none,
    challenges: none,
  };

  await prisma.transfer.deleteMany({ where: { expiresAt: { lt: new Date(database.now()) } } });
  await prisma.receipt.deleteMany({ where: { createdAt } });
  const rooms = await inBatches(
    (gt) => prisma.room.findMany({ where: { ...unplayed, id: { gt } }, ...page }),
    (ids) =>
      prisma.room.deleteMany({
        where: { ...unplayed, id: { in: ids.filter((id) => !isInUse(id)) } },
      }),
  );
  const guests = await inBatches(
    (gt) => prisma.player.findMany({ where: { ...traceless, id: { gt } }, ...page }),
    (ids) => prisma.player.deleteMany({ where: { ...traceless, id: { in: ids } } }),
  );
  return { rooms, guests };
}
