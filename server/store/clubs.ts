import { drawCode, secureDice } from "../../lib/basics/codes";
import { addDays, weekdayOf } from "../../lib/basics/dates";
import { Problem } from "../../lib/protocol/errors";
import type { Club, Clubs as ClubList } from "../../lib/protocol/http";
import { LIMITS } from "../../lib/room/limits";
import type { PlayerId } from "../../lib/room/room";
import type { Database } from "./database";
import type { DailyKey } from "./results";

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

  /** The club's leaderboard for a day, and for that day's week from Monday on. */
  async leaderboard(id: string, viewer: PlayerId, { date, difficulty }: DailyKey): Promise<Club> {
    const { name, members } = await this.#roll(id);
    const place = members.findIndex((member) => member.id === viewer);
    if (place === -1) return { id, name, role: "stranger", members: [] };
    const results = await this.database.prisma.result.findMany({
      where: {
        playerId: { in: members.map((member) => member.id) },
        date: { gte: addDays(date, -weekdayOf(date)), lte: date },
        difficulty,
        status: "ranked",
      },
    });
    const rows = members.map((member) => {
      const week = results.filter(({ playerId }) => playerId === member.id);
      const todayMs = week.find((result) => result.date === date)?.timeMs ?? null;
      return {
        ...member,
        me: member.id === viewer,
        todayMs,
        weekDays: week.length,
        weekMs: week.reduce((sum, { timeMs }) => sum + timeMs, 0),
      };
    });
    return { id, name, role: place === 0 ? "owner" : "member", members: rows };
  }

  async join(clubId: string, playerId: PlayerId): Promise<void> {
    const { members } = await this.#roll(clubId);
    if (members.some(({ id }) => id === playerId)) return;
    if (members.length >= LIMITS.clubMembers)
      throw new Problem("forbidden", `A club holds at most ${LIMITS.clubMembers} members.`);
    const { removed } = await this.database.prisma.membership.upsert({
      where: { clubId_playerId: { clubId, playerId } },
      create: { clubId, playerId, joinedAt: new Date(this.database.now()) },
      update: { clubId },
    });
    if (removed) throw new Problem("forbidden", "This club's owner has removed you from it.");
  }

  /** A member leaves, and may come back; or the owner removes them, and they may not. */
  async part(clubId: string, playerId: PlayerId, asker: PlayerId): Promise<void> {
    const { membership, club } = this.database.prisma;
    const { members } = await this.#roll(clubId);
    if (asker !== playerId && asker !== members.at(0)?.id)
      throw new Problem("forbidden", "Only a club's owner can remove its members.");
    if (!members.some(({ id }) => id === playerId))
      throw new Problem("not-found", "That player is not in this club.");
    if (asker !== playerId)
      await membership.updateMany({ where: { clubId, playerId }, data: { removed: true } });
    else await membership.deleteMany({ where: { clubId, playerId } });
    await club.deleteMany({ where: { id: clubId, memberships: { none: { removed: false } } } });
  }

  /** Members by length of standing: the owner first. */
  async #roll(id: string): Promise<{ name: string; members: { id: PlayerId; name: string }[] }> {
    const memberships = {
      where: { removed: false },
      orderBy: [{ joinedAt: "asc" as const }, { playerId: "asc" as const }],
      select: { player: { select: { id: true, name: true } } },
    };
    const club = await this.database.prisma.club.findUnique({
      where: { id },
      select: { name: true, memberships },
    });
    if (!club) throw new Problem("not-found", "There is no such club. Check the link.");
    return { name: club.name, members: club.memberships.map(({ player }) => player) };
  }
}
