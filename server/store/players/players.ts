import { randomCode } from "@/lib/basics/random";
import type { DataCounts, Session } from "@/lib/protocol/http";
import type { Profile } from "@/lib/room/avatars";
import type { PlayerId } from "@/lib/room/room";
import { firstAvatarFor } from "../../names/friendly-names";
import type { Client, Database } from "../db/database";
import { hashOf, newToken } from "../db/secrets";
import { incrementCounter, RENAMES } from "../db/settings";
import { belongingTo, idsOf } from "./aliases";
import { isBarred } from "./bars";
import { PLAYER_TABLES } from "./player-tables";

export type Player = Session["player"];

export const ID_AND_PROFILE = { select: { id: true, name: true, avatar: true } } as const;
const MOST_FOUND = 100;

/** The player with this id, and all with this name in any case. Aliases are left out. */
export async function findIdsByName(client: Client, idOrName: string): Promise<PlayerId[]> {
  // SQLite knows only ASCII's capitals, so any other character matches anything, and is compared below.
  const pattern = idOrName.replace(/[^a-zA-Z0-9 ]/gu, "_").toLowerCase();
  const alike = await client.$queryRaw<Player[]>`
    SELECT id, name FROM "Player" WHERE "mergedInto" IS NULL AND (id = ${idOrName} OR lower(name) LIKE ${pattern})
    ORDER BY "createdAt" DESC`;
  return alike
    .filter(({ id, name }) => id === idOrName || name.toLowerCase() === idOrName.toLowerCase())
    .slice(0, MOST_FOUND)
    .map(({ id }) => id);
}

/** Their aliases carry it too, since rooms look it up by the id that they know. */
export async function setProfile(
  client: Client,
  id: PlayerId,
  { name, avatar }: Partial<Profile>,
): Promise<void> {
  const renameNumber = await incrementCounter(client, RENAMES);
  await client.player.updateMany({
    where: { OR: [{ id }, { mergedInto: id }] },
    data: { name, avatar, renameNumber },
  });
}

export class Players {
  constructor(private readonly database: Database) {}

  async create(name: string, label?: string, avatar = firstAvatarFor(name)): Promise<Session> {
    const token = newToken();
    const now = new Date(this.database.now());
    const data = {
      id: randomCode(16),
      name,
      avatar,
      createdAt: now,
      tokens: { create: { hash: hashOf(token), label, seenAt: now } },
    };
    return { player: await this.database.prisma.player.create({ data, ...ID_AND_PROFILE }), token };
  }

  byToken(token: string): Promise<{ player: Player; seenAt: Date | null } | null> {
    return this.database.prisma.token.findUnique({
      where: { hash: hashOf(token) },
      select: { seenAt: true, player: ID_AND_PROFILE },
    });
  }

  /** Prefers names that match in case. */
  async find(idOrName: string): Promise<Player[]> {
    const { prisma } = this.database;
    const where = { id: { in: await findIdsByName(prisma, idOrName) } };
    const all = await prisma.player.findMany({ where, ...ID_AND_PROFILE });
    const exact = all.filter(({ id, name }) => [id, name].includes(idOrName));
    return exact.length > 0 ? exact : all;
  }

  /** All of a player's ids, the present one first. */
  ids(id: PlayerId): Promise<PlayerId[]> {
    return idsOf(this.database.prisma, id);
  }

  /** What a player has to lose, or would bring to a merge. */
  async dataCountsOf(id: PlayerId): Promise<DataCounts> {
    const { prisma } = this.database;
    const where = await belongingTo(prisma, id);
    const holdings = { games: 0, days: 0, clubs: 0, challenges: 0, answers: 0, rooms: 0 };
    for (const [name, count] of PLAYER_TABLES.flatMap(({ count }) => (count ? [count] : [])))
      holdings[name] += await count(prisma, where);
    return holdings;
  }

  isBarred(id: PlayerId): Promise<boolean> {
    return isBarred(this.database.prisma, id);
  }

  async changeProfile(id: PlayerId, change: Partial<Profile>): Promise<void> {
    await this.database.prisma.$transaction((client) => setProfile(client, id, change));
  }

  readonly profilesOf = async (ids: readonly PlayerId[]): Promise<Map<PlayerId, Profile>> => {
    const players = await this.database.prisma.player.findMany({
      where: { id: { in: [...ids] } },
      ...ID_AND_PROFILE,
    });
    return new Map(players.map(({ id, ...profile }) => [id, profile]));
  };
}
