import type { RoomEvent } from "../../lib/room/events";
import { parseKey, type RoomKey } from "../../lib/room/key";
import { rulesOf } from "../../lib/room/modes";
import type { PlayerId } from "../../lib/room/room";
import type { RoomId } from "../rooms/log";
import type { Database } from "./database";

interface Visited {
  readonly id: RoomId;
  readonly key: RoomKey;
}

/** Finds, exports and erases all that is stored about one player. */
export class PersonalData {
  constructor(private readonly database: Database) {}

  async rooms(playerId: PlayerId): Promise<Visited[]> {
    const rows = await this.database.prisma.room.findMany({
      where: { visits: { some: { playerId } } },
      select: { id: true, key: true },
    });
    return rows.flatMap(({ id, key }) => {
      const parsed = parseKey(key);
      return parsed.ok ? [{ id, key: parsed.value }] : [];
    });
  }

  /** Their own records and their own doings: nothing of other players, and no puzzle. */
  async export(playerId: PlayerId): Promise<Record<string, unknown>> {
    const { prisma } = this.database;
    const where = { playerId };
    const rooms = [];
    for (const { id, key } of await prisma.room.findMany({
      where: { visits: { some: where } },
      select: { id: true, key: true },
    })) {
      rooms.push({
        room: key,
        events: (await this.#eventsAbout(playerId, id)).map(({ round, event }) => ({
          round,
          ...event,
        })),
      });
    }
    return {
      player: await prisma.player.findUnique({
        where: { id: playerId },
        omit: { renameNumber: true },
      }),
      games: await prisma.game.findMany({
        where,
        omit: { playerId: true, roomId: true, puzzle: true },
        include: { room: { select: { key: true } } },
      }),
      results: await prisma.result.findMany({ where, omit: { playerId: true } }),
      walkthroughs: await prisma.walkthrough.findMany({ where, omit: { playerId: true } }),
      challenges: await prisma.challenge.findMany({
        where,
        select: { key: true, timeMs: true, createdAt: true },
      }),
      clubs: await prisma.membership.findMany({
        where: { playerId, removed: false },
        select: { joinedAt: true, club: { select: { name: true } } },
      }),
      rooms,
    };
  }

  /** Rewrites a player's name where the first release stored it, and with `chat` blanks their words. */
  async redact(
    playerId: PlayerId,
    roomId: RoomId,
    name: string,
    { chat }: { chat: boolean },
  ): Promise<void> {
    const { prisma } = this.database;
    for (const { event } of await this.#eventsAbout(playerId, roomId)) {
      const redacted =
        "name" in event
          ? { ...event, name }
          : chat && event.type === "chat"
            ? { ...event, text: "" }
            : null;
      if (redacted)
        await prisma.event.updateMany({
          where: { roomId, seq: event.seq },
          data: { data: JSON.stringify(redacted) },
        });
    }
    await prisma.room.updateMany({ where: { id: roomId }, data: { snapshot: null } });
  }

  /** Deletes a player with their own rooms. Their moves in shared rooms stay, under no name. */
  async erase(playerId: PlayerId, rooms: readonly Visited[]): Promise<void> {
    await this.database.prisma.$transaction(async (client) => {
      for (const { id } of rooms.filter(({ key }) => !rulesOf(key).isShared))
        await client.room.deleteMany({ where: { id } });
      await client.receipt.deleteMany({ where: { playerId } });
      for (const { id } of rooms)
        await client.clientNumber.deleteMany({ where: { roomId: id, playerId } });
      await client.player.deleteMany({ where: { id: playerId } });
      await client.club.deleteMany({ where: { memberships: { none: { removed: false } } } });
    });
  }

  async #eventsAbout(
    playerId: PlayerId,
    roomId: RoomId,
  ): Promise<{ round: number; event: RoomEvent }[]> {
    const rows = await this.database.prisma.event.findMany({
      where: { roomId, data: { contains: playerId } },
      orderBy: { seq: "asc" },
    });
    return rows
      .map(({ round, data }) => ({ round, event: JSON.parse(data) as RoomEvent }))
      .filter(({ event }) => "member" in event && event.member === playerId);
  }
}
