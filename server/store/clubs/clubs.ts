import type { Day } from "@/lib/basics/dates";
import { randomCode } from "@/lib/basics/random";
import type { Instant } from "@/lib/basics/time";
import type { ClubList } from "@/lib/protocol/http";
import type { PlayerId } from "@/lib/room/room";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import type { Database } from "../db/database";
import type { Player } from "../players/players";

export interface StoredClub {
  readonly name: string;
  readonly owner: PlayerId | undefined;
  /** The longest-standing member first. */
  readonly members: readonly Player[];
  readonly removed: readonly PlayerId[];
  readonly race: string | undefined;
  readonly grid: string | undefined;
}

/** A member's result that counts for their streak. */
interface ClubResult {
  readonly id: PlayerId;
  readonly difficulty: Difficulty;
  readonly timeMs: number;
  readonly status: "ranked" | "helped";
}

interface ClubTotal {
  readonly id: PlayerId;
  readonly difficulty: Difficulty;
  readonly days: number;
  readonly timeMs: number;
}

const RACE_SHOWN_MS = 3_600_000;

/** A club's id is its link, and so its only secret. */
export class Clubs {
  constructor(private readonly database: Database) {}

  async create(playerId: PlayerId, name: string): Promise<string> {
    const id = randomCode(16);
    await this.database.prisma.club.create({
      data: {
        id,
        name,
        createdAt: new Date(this.database.now()),
        memberships: { create: { playerId, joinedAt: new Date(this.database.now()) } },
      },
    });
    return id;
  }

  async of(playerId: PlayerId): Promise<ClubList["clubs"]> {
    const clubs = await this.database.prisma.club.findMany({
      where: { memberships: { some: { playerId, removed: false } } },
      orderBy: { name: "asc" },
    });
    return clubs.map((club) => ({ id: club.id, name: club.name, race: this.#raceOf(club) }));
  }

  async find(id: string): Promise<StoredClub | null> {
    const { prisma } = this.database;
    const club = await prisma.club.findUnique({ where: { id } });
    if (!club) return null;
    const members = await prisma.$queryRaw<Player[]>`
      SELECT id, name, avatar FROM "Membership" JOIN "Player" ON id = "playerId"
      WHERE "clubId" = ${id} AND NOT removed ORDER BY "joinedAt", id`;
    const removed = await prisma.membership.findMany({ where: { clubId: id, removed: true } });
    return {
      name: club.name,
      owner: (members.find((member) => member.id === club.ownerId) ?? members.at(0))?.id,
      members,
      removed: removed.map(({ playerId }) => playerId),
      race: this.#raceOf(club),
      grid: club.gridKey ?? undefined,
    };
  }

  async createdAt(id: string): Promise<Instant | undefined> {
    return (await this.database.prisma.club.findUnique({ where: { id } }))?.createdAt?.getTime();
  }

  /* In both queries the members come first, so that the cost goes with the club's size and not with the site's. */

  resultsOn(clubId: string, date: Day): Promise<ClubResult[]> {
    return this.database.prisma.$queryRaw<ClubResult[]>`
      SELECT m."playerId" AS id, difficulty, "timeMs", status FROM "Membership" m CROSS JOIN "Result" r
      WHERE "clubId" = ${clubId} AND NOT removed AND r."playerId" = m."playerId" AND date = ${date}
        AND status IN ('ranked', 'helped')`;
  }

  /** The members' ranked times from one day to another, added up for each difficulty. */
  async totals(clubId: string, from: Day, to: Day): Promise<ClubTotal[]> {
    const rows = await this.database.prisma.$queryRaw<Record<keyof ClubTotal, unknown>[]>`
      SELECT m."playerId" AS id, difficulty, count(*) AS days, sum("timeMs") AS "timeMs"
      FROM "Membership" m CROSS JOIN "Result" r
      WHERE "clubId" = ${clubId} AND NOT removed AND r."playerId" = m."playerId"
        AND date BETWEEN ${from} AND ${to} AND status = 'ranked'
      GROUP BY m."playerId", difficulty`;
    // A count may come as a bigint.
    return rows.map((row) => ({
      ...(row as ClubTotal),
      days: Number(row.days),
      timeMs: Number(row.timeMs),
    }));
  }

  /** False if the new owner is not, or is no longer, a member. */
  async update(id: string, { name, owner }: { name?: string; owner?: PlayerId }): Promise<boolean> {
    const memberships = { some: { playerId: owner, removed: false } };
    const { count } = await this.database.prisma.club.updateMany({
      where: { id, memberships },
      data: { id, name, ownerId: owner },
    });
    return count > 0;
  }

  /** Opens this race for the members, unless one is open already. Gives the one that is. */
  async openRace(id: string, key: string): Promise<string> {
    const { club } = this.database.prisma;
    const now = this.database.now();
    await club.updateMany({
      where: { id, OR: [{ raceAt: null }, { raceAt: { lte: new Date(now - RACE_SHOWN_MS) } }] },
      data: { raceKey: key, raceAt: new Date(now) },
    });
    return (await club.findUnique({ where: { id } }))?.raceKey ?? key;
  }

  /** Makes this the club's shared grid, unless it has one. Gives the one that it has. */
  async openGrid(id: string, key: string): Promise<string> {
    const { club } = this.database.prisma;
    await club.updateMany({ where: { id, gridKey: null }, data: { gridKey: key } });
    return (await club.findUnique({ where: { id } }))?.gridKey ?? key;
  }

  /** The open races and the shared grids of a player's clubs. */
  async roomsOf(playerId: PlayerId, take: number): Promise<{ key: string; club: string }[]> {
    const memberships = await this.database.prisma.membership.findMany({
      where: { playerId, removed: false },
      orderBy: { joinedAt: "desc" },
      take,
      select: { club: true },
    });
    return memberships.flatMap(({ club }) =>
      [this.#raceOf(club), club.gridKey].flatMap((key) => (key ? [{ key, club: club.name }] : [])),
    );
  }

  #raceOf({
    raceKey,
    raceAt,
  }: {
    raceKey: string | null;
    raceAt: Date | null;
  }): string | undefined {
    const isOpen = raceAt !== null && this.database.now() - raceAt.getTime() < RACE_SHOWN_MS;
    return isOpen && raceKey !== null ? raceKey : undefined;
  }

  addMember(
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
  async removeMember(
    clubId: string,
    playerId: PlayerId,
    { mayReturn }: { mayReturn: boolean },
  ): Promise<void> {
    const { membership, club } = this.database.prisma;
    const where = { clubId, playerId };
    await (mayReturn
      ? membership.deleteMany({ where })
      : membership.updateMany({ where, data: { removed: true } }));
    await club.updateMany({ where: { id: clubId, ownerId: playerId }, data: { ownerId: null } });
    await club.deleteMany({ where: { id: clubId, memberships: { none: { removed: false } } } });
  }
}
