import { drawCode, secureDice } from "../../lib/basics/codes";
import type { Day } from "../../lib/basics/dates";
import type { Club, Clubs as ClubList } from "../../lib/protocol/http";
import type { PlayerId } from "../../lib/room/room";
import type { DailyKey } from "../rooms/daily";
import type { Database } from "./database";
import type { Player } from "./players";

type Times = Pick<Club["members"][number], "todayMs" | "weekDays" | "weekMs">;
/** What a database gives for a sum or a count. */
type Sum = number | bigint;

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
  async find(id: string): Promise<{ name: string; members: Player[]; removed: PlayerId[] } | null> {
    const { prisma } = this.database;
    const club = await prisma.club.findUnique({ where: { id } });
    if (!club) return null;
    const members = await prisma.$queryRaw<Player[]>`
      SELECT id, name FROM "Membership" JOIN "Player" ON id = "playerId"
      WHERE "clubId" = ${id} AND NOT removed ORDER BY "joinedAt", id`;
    const removed = await prisma.membership.findMany({ where: { clubId: id, removed: true } });
    return { name: club.name, members, removed: removed.map(({ playerId }) => playerId) };
  }

  /** The members' ranked times on a day, and in all from an earlier day up to it. */
  async rankedTimes(
    clubId: string,
    from: Day,
    { date, difficulty }: DailyKey,
  ): Promise<Map<PlayerId, Times>> {
    // In this order, so that the cost goes with the club's size and not with the site's.
    const rows = await this.database.prisma.$queryRaw<
      { id: PlayerId; todayMs: Sum | null; weekDays: Sum; weekMs: Sum }[]
    >`
      SELECT m."playerId" AS id, max(CASE WHEN date = ${date} THEN "timeMs" END) AS "todayMs",
        count(*) AS "weekDays", sum("timeMs") AS "weekMs"
      FROM "Membership" m CROSS JOIN "Result" r
      WHERE "clubId" = ${clubId} AND r."playerId" = m."playerId" AND date BETWEEN ${from} AND ${date}
        AND difficulty = ${difficulty} AND status = 'ranked'
      GROUP BY m."playerId"`;
    return new Map(
      rows.map(({ id, todayMs, weekDays, weekMs }) => [
        id,
        {
          todayMs: todayMs === null ? null : Number(todayMs),
          weekDays: Number(weekDays),
          weekMs: Number(weekMs),
        },
      ]),
    );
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
