import { type Mode, modesWhere } from "../../lib/room/modes";
import type { PlayerId } from "../../lib/room/room";
import { idsOf } from "./aliases";
import { DAILY_MODES, firstAttempts } from "./attempts";
import { isBarred, setBarred } from "./bars";
import type { Client } from "./database";
import { type Player, setName } from "./players";
import { mergeReports } from "./reports";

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
  await result.updateMany({ where: { playerId: from }, data: { playerId: into } });
}

/** A key opens one room. Where both have one of their own, the other's unfinished game can't be resumed. */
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

/** Of two memberships of one club, the one in better and longer standing stays. */
async function mergeClubs(
  { membership, club }: Client,
  from: PlayerId,
  into: PlayerId,
): Promise<void> {
  const bestFirst = await membership.findMany({
    where: { playerId: { in: [from, into] } },
    orderBy: [{ removed: "asc" }, { joinedAt: "asc" }],
  });
  const seen = new Set<string>();
  for (const { clubId, playerId } of bestFirst) {
    if (seen.has(clubId)) await membership.deleteMany({ where: { clubId, playerId } });
    seen.add(clubId);
  }
  await membership.updateMany({ where: { playerId: from }, data: { playerId: into } });
  await club.updateMany({
    where: { id: { in: [...seen] }, ownerId: from },
    data: { ownerId: into },
  });
}

/** Makes one player an alias of another, and moves what names no log. See `aliases.ts`. */
export async function merge(client: Client, from: PlayerId, into: Player): Promise<void> {
  await mergeResults(client, from, into.id);
  await mergeClubs(client, from, into.id);
  await mergeReports(client, from, into.id);
  // A bar on either holds for both, or a merge would shake it off.
  if ((await isBarred(client, from)) || (await isBarred(client, into.id)))
    await setBarred(client, into.id, true);
  const where = { playerId: from };
  await client.action.updateMany({ where, data: { playerId: into.id } });
  await client.token.updateMany({ where, data: { playerId: into.id } });
  // Whoever has one of these was trusted with that player, and not with this one.
  await client.transfer.deleteMany({ where });
  await client.recovery.deleteMany({ where });
  await client.player.updateMany({
    where: { OR: [{ id: from }, { mergedInto: from }] },
    data: { mergedInto: into.id },
  });
  await closeDoubles(client, await idsOf(client, into.id));
  await setName(client, into.id, into.name);
}
