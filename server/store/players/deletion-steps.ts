import type { RoomEvent } from "@/lib/room/events";
import type { PlayerId } from "@/lib/room/room";
import type { RoomId } from "../../log/room-log";
import type { Database } from "../db/database";
import { lock } from "../db/settings";
import { rewriteEvents } from "../log/events";
import { idsOf } from "./aliases";
import { playerEvents, type VisitedRoom, visitedRooms } from "./player-events";
import { PLAYER_TABLES } from "./player-tables";
import { revoke } from "./revocations";

/** A setting with this prefix and a player's id exists until their deletion is complete. */
export const DELETING = "erasing:";
const ROOMS_AT_ONCE = 10;
const REDACTED_AT_ONCE = 200;
const DELETED_AT_ONCE = 1000;

export interface Redaction {
  /** Takes the place of a name that the first release copied into a log. */
  readonly name: string;
  readonly chat: boolean;
}

function redacted(
  event: RoomEvent,
  { name, chat }: Redaction,
): (RoomEvent & { name?: string }) | null {
  if ("name" in event) return { ...event, name };
  return chat && event.type === "chat" && event.text !== "" ? { ...event, text: "" } : null;
}

/** The steps of deleting a player. Each is short, and safe to repeat. */
export class DeletionSteps {
  constructor(private readonly database: Database) {}

  /** From here on nobody can be this player, and no leaderboard or club shows them. Gives all their ids, to erase each. */
  begin(playerId: PlayerId): Promise<PlayerId[]> {
    const where = { playerId };
    return this.database.prisma.$transaction(async (client) => {
      const ids = await idsOf(client, playerId);
      for (const id of ids) {
        await lock(client, DELETING + id);
        await revoke(client, id);
      }
      await client.club.updateMany({ where: { ownerId: playerId }, data: { ownerId: null } });
      const clubs = await client.membership.findMany({ where, select: { clubId: true } });
      for (const { rows, column, erased } of PLAYER_TABLES)
        if (erased === "first") await rows(client).deleteMany({ where: { [column]: playerId } });
      await client.club.deleteMany({
        where: {
          id: { in: clubs.map(({ clubId }) => clubId) },
          memberships: { none: { removed: false } },
        },
      });
      return ids;
    });
  }

  async unfinished(): Promise<PlayerId[]> {
    const rows = await this.database.prisma.setting.findMany({
      where: { name: { startsWith: DELETING } },
    });
    return rows.map(({ name }) => name.slice(DELETING.length));
  }

  async hasBegun(id: PlayerId): Promise<boolean> {
    const { setting, player } = this.database.prisma;
    // In this order, since `end` removes the player first.
    if ((await setting.count({ where: { name: DELETING + id } })) > 0) return true;
    return (await player.count({ where: { id } })) === 0;
  }

  rooms(player: PlayerId, after: RoomId): Promise<VisitedRoom[]> {
    return visitedRooms(this.database.prisma, player, after, ROOMS_AT_ONCE);
  }

  /** Takes a player's words out of the events after a seq. Gives the seq to go on from, or null at the end. */
  async redact(
    player: PlayerId,
    roomId: RoomId,
    after: number,
    redaction: Redaction,
  ): Promise<number | null> {
    const { prisma } = this.database;
    const { found, next } = await playerEvents(prisma, player, {
      roomId,
      after,
      take: REDACTED_AT_ONCE,
    });
    const rewritten = found.flatMap(({ event }) => redacted(event, redaction) ?? []);
    if (rewritten.length > 0)
      await prisma.$transaction((client) => rewriteEvents(client, roomId, rewritten));
    return next;
  }

  /** Their moves in a shared room stay, under no name. */
  async leaveRoom(playerId: PlayerId, roomId: RoomId): Promise<void> {
    const where = { roomId, playerId };
    await this.database.prisma.$transaction(async (client) => {
      await client.receipt.deleteMany({ where });
      await client.clientNumber.deleteMany({ where });
      for (const { rows, erased } of PLAYER_TABLES)
        if (erased === "by-room") await rows(client).deleteMany({ where });
    });
  }

  /** Deletes a short room, or the last events of a long one, so that its log stays valid. True once it is gone. */
  async deleteRoomPart(roomId: RoomId): Promise<boolean> {
    const { event, room } = this.database.prisma;
    const kept = await event.findFirst({
      where: { roomId },
      orderBy: { seq: "desc" },
      skip: DELETED_AT_ONCE,
      select: { seq: true },
    });
    if (!kept) {
      await room.deleteMany({ where: { id: roomId } });
      return true;
    }
    await room.updateMany({ where: { id: roomId }, data: { snapshot: null } });
    await event.deleteMany({ where: { roomId, seq: { gt: kept.seq } } });
    return false;
  }

  /** The deletion counts as unfinished until the files are purged too. */
  async end(id: PlayerId): Promise<void> {
    const { player, setting } = this.database.prisma;
    await player.deleteMany({ where: { id } });
    if (await this.database.purge()) await setting.deleteMany({ where: { name: DELETING + id } });
  }
}
