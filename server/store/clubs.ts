import { drawCode, secureDice } from "../../lib/basics/codes";
import type { Day } from "../../lib/basics/dates";
import type { Clubs as ClubList } from "../../lib/protocol/http";
import type { PlayerId } from "../../lib/room/room";
import type { DailyKey } from "../rooms/daily";
import type { Database } from "./database";
import type { Player } from "./players";

/** A club's id is its link, and so its only secret. */
export class Clubs {
  constructor(private readonly database: Database) {}

  async create(playerId: PlayerId, name: string): Promise<string> {
    const id = drawCode(16, secureDice);
    await this.database.prisma.club.create({
      data: {
        id,
        name,
        memberships: { create: { playerId, joinedAt: new Date(this.database.now()) } },
      },
    });
    return id;
  }

  of(playerId: PlayerId): Promise<ClubList["clubs"]> {
    return this.database.prisma.club.findMany({
      where: { memberships: { some: { playerId, removed: false } } },
      orderBy: { name: "asc" },
    });
  }

  /** A club with its members by length of standing, or null if there is none. */
  async find(id: string): Promise<{ name: string; members: Player[] } | null> {
    const memberships = {
      where: { removed: false },
      orderBy: [{ joinedAt: "asc" as const }, { playerId: "asc" as const }],
      select: { player: { select: { id: true, name: true } } },
    };
    const club = await this.database.prisma.club.findUnique({
      where: { id },
      select: { name: true, memberships },
    });
    return club && { name: club.name, members: club.memberships.map(({ player }) => player) };
  }

  async hasRemoved(clubId: string, playerId: PlayerId): Promise<boolean> {
    return (
      (await this.database.prisma.membership.count({
        where: { clubId, playerId, removed: true },
      })) > 0
    );
  }

  /** These players' ranked times from one day up to another. */
  rankedTimes(
    players: readonly PlayerId[],
    from: Day,
    { date, difficulty }: DailyKey,
  ): Promise<{ playerId: PlayerId; date: Day; timeMs: number }[]> {
    return this.database.prisma.result.findMany({
      where: {
        playerId: { in: [...players] },
        date: { gte: from, lte: date },
        difficulty,
        status: "ranked",
      },
    });
  }

  add(
    clubId: string,
    playerId: PlayerId,
    limit: number,
  ): Promise<"member" | "removed" | "full" | "no-club"> {
    return this.database.prisma.$transaction(async ({ club, membership }) => {
      // Writing the club's row locks it, so that those who join at once are counted one by one.
      const { count } = await club.updateMany({ where: { id: clubId }, data: { id: clubId } });
      if (count === 0) return "no-club";
      const known = await membership.findFirst({ where: { clubId, playerId } });
      if (known) return known.removed ? "removed" : "member";
      if ((await membership.count({ where: { clubId, removed: false } })) >= limit) return "full";
      await membership.create({
        data: { clubId, playerId, joinedAt: new Date(this.database.now()) },
      });
      return "member";
    });
  }

  /** A club ends with its last member. */
  async takeOut(
    clubId: string,
    playerId: PlayerId,
    { mayReturn }: { mayReturn: boolean },
  ): Promise<void> {
    const { membership, club } = this.database.prisma;
    const where = { clubId, playerId };
    await (mayReturn
      ? membership.deleteMany({ where })
      : membership.updateMany({ where, data: { removed: true } }));
    await club.deleteMany({ where: { id: clubId, memberships: { none: { removed: false } } } });
  }
}
