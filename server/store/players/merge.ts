import { type Mode, modesWhere } from "@/lib/room/modes";
import type { PlayerId } from "@/lib/room/room";
import { DAILY_MODES, firstAttempts } from "../daily/attempts";
import type { Client } from "../db/database";
import { mergeReports } from "../operator/reports";
import { idsOf } from "./aliases";
import { isBarred, setBarred } from "./bars";
import { PLAYER_TABLES } from "./player-tables";
import { type Player, setProfile } from "./players";
import { revokeRecoveryKey } from "./revocations";

/** The attempt that was begun first counts. If that has no result, the other's still counts for the streak. */
async function mergeResults(client: Client, from: PlayerId, into: PlayerId): Promise<void> {
  const { result } = client;
  const [fromIds, intoIds] = [await idsOf(client, from), await idsOf(client, into)];
  const begunByFrom = await firstAttempts(client, fromIds);
  const begunByInto = await firstAttempts(client, intoIds);
  for (const [daily, first] of await firstAttempts(client, [...fromIds, ...intoIds])) {
    if (!begunByFrom.has(daily) || !begunByInto.has(daily)) continue;
    const [date, difficulty] = daily.split("/");
    const [earlier, later] = fromIds.includes(first) ? [from, into] : [into, from];
    const where = { date, difficulty, playerId: later };
    if ((await result.count({ where: { ...where, playerId: earlier } })) > 0)
      await result.deleteMany({ where });
    else
      await result.updateMany({
        where: { ...where, status: { not: "late" } },
        data: { status: "second" },
      });
  }
}

/** A key opens one room per player. If both players had one, the unfinished game in the other is closed. */
async function closeDoubles(client: Client, ids: readonly PlayerId[]): Promise<void> {
  const games = await client.game.findMany({
    where: { playerId: { in: [...ids] }, mode: { in: modesWhere(({ isShared }) => !isShared) } },
    orderBy: [{ startedAt: "asc" }, { playerId: "asc" }],
    select: { roomId: true, mode: true, over: true, room: { select: { key: true } } },
  });
  const opens = new Map<string, string>();
  for (const { roomId, mode, room } of games)
    if (!opens.has(room.key) || !DAILY_MODES.includes(mode as Mode)) opens.set(room.key, roomId);
  const closed = games.filter(({ roomId, over, room }) => !over && opens.get(room.key) !== roomId);
  await client.game.updateMany({
    where: { roomId: { in: closed.map(({ roomId }) => roomId) } },
    data: { over: true },
  });
}

async function ownerOf(
  { club, membership }: Client,
  clubId: string,
): Promise<PlayerId | undefined> {
  const handedTo = (await club.findUnique({ where: { id: clubId } }))?.ownerId;
  const oldest = await membership.findFirst({
    where: { clubId, removed: false },
    orderBy: [{ joinedAt: "asc" }, { playerId: "asc" }],
  });
  return handedTo ?? oldest?.playerId;
}

/**
 * Of two memberships of one club, the longer stays. A removal of either holds for both, or joining as a guest and
 * merging would undo it. An owner stays in, having only removed their own double.
 */
async function mergeClubs(client: Client, from: PlayerId, into: PlayerId): Promise<void> {
  const { membership, club } = client;
  const both = [from, into];
  const oldestFirst = await membership.findMany({
    where: { playerId: { in: both } },
    orderBy: { joinedAt: "asc" },
  });
  for (const later of oldestFirst) {
    const { clubId } = later;
    const first = oldestFirst.find((each) => each.clubId === clubId) ?? later;
    if (first === later) continue;
    const owner = await ownerOf(client, clubId);
    const isOwner = both.some((id) => id === owner);
    await membership.deleteMany({ where: { clubId, playerId: later.playerId } });
    await membership.updateMany({
      where: { clubId, playerId: first.playerId },
      data: { removed: !isOwner && (first.removed || later.removed) },
    });
  }
  const theirs = { id: { in: oldestFirst.map(({ clubId }) => clubId) } };
  await club.updateMany({ where: { ...theirs, ownerId: from }, data: { ownerId: into } });
  await club.deleteMany({ where: { ...theirs, memberships: { none: { removed: false } } } });
}

/** Makes one player an alias of another, and moves the rows that no log refers to. See `aliases.ts`. */
export async function merge(client: Client, from: PlayerId, into: Player): Promise<void> {
  await mergeResults(client, from, into.id);
  await mergeClubs(client, from, into.id);
  await mergeReports(client, from, into.id);
  await revokeRecoveryKey(client, from);
  for (const { rows, column, onMerge } of PLAYER_TABLES) {
    const where = { [column]: from };
    if (onMerge === "move") await rows(client).updateMany({ where, data: { [column]: into.id } });
    if (onMerge === "end") await rows(client).deleteMany({ where });
  }
  // A bar on either holds for both, or a merge would shake it off.
  if ((await isBarred(client, from)) || (await isBarred(client, into.id)))
    await setBarred(client, into.id, true);
  await client.player.updateMany({
    where: { OR: [{ id: from }, { mergedInto: from }] },
    data: { mergedInto: into.id },
  });
  await closeDoubles(client, await idsOf(client, into.id));
  await setProfile(client, into.id, into);
}
