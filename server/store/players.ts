import { drawCode, secureDice } from "../../lib/basics/codes";
import type { Holdings, Session } from "../../lib/protocol/http";
import type { PlayerId } from "../../lib/room/room";
import { belongingTo, idsOf } from "./aliases";
import { isBarred } from "./bars";
import { countOf, countOneMore } from "./counters";
import type { Client, Database } from "./database";
import type { Prisma } from "./generated/sqlite/client";
import { PLAYER_TABLES } from "./player-tables";
import { hashOf, newToken } from "./secrets";

export type Player = Session["player"];

export const NAMED = { select: { id: true, name: true } } as const;
/** The filter for the player with this id, and all who have this name. An alias is nobody. */
export const knownAs = (idOrName: string): Prisma.PlayerWhereInput => ({
  mergedInto: null,
  OR: [{ id: idOrName }, { name: idOrName }],
});

const RENAMES = "renames";

/** Their aliases carry the name too, since rooms look it up by the id that they know. */
export async function setName(client: Client, id: PlayerId, name: string): Promise<void> {
  const renameNumber = await countOneMore(client, RENAMES);
  await client.player.updateMany({
    where: { OR: [{ id }, { mergedInto: id }] },
    data: { name, renameNumber },
  });
}

export class Players {
  constructor(private readonly database: Database) {}

  /** `label` says what kind of device asks. */
  async create(name: string, label?: string): Promise<Session> {
    const token = newToken();
    const now = new Date(this.database.now());
    const data = {
      id: drawCode(16, secureDice),
      name,
      createdAt: now,
      tokens: { create: { hash: hashOf(token), label, seenAt: now } },
    };
    return { player: await this.database.prisma.player.create({ data, ...NAMED }), token };
  }

  byToken(token: string): Promise<{ player: Player; seenAt: Date | null } | null> {
    return this.database.prisma.token.findUnique({
      where: { hash: hashOf(token) },
      select: { seenAt: true, player: NAMED },
    });
  }

  find(idOrName: string): Promise<Player[]> {
    return this.database.prisma.player.findMany({
      where: knownAs(idOrName),
      ...NAMED,
    });
  }

  /** All of a player's ids, the present one first. */
  ids(id: PlayerId): Promise<PlayerId[]> {
    return idsOf(this.database.prisma, id);
  }

  /** What a player has to lose, or would bring to a merge. */
  async holdingsOf(id: PlayerId): Promise<Holdings> {
    const { prisma } = this.database;
    const where = await belongingTo(prisma, id);
    const holdings = { games: 0, days: 0, clubs: 0, challenges: 0, answers: 0, rooms: 0 };
    for (const [name, count] of PLAYER_TABLES.flatMap(({ held }) => (held ? [held] : [])))
      holdings[name] += await count(prisma, where);
    return holdings;
  }

  isBarred(id: PlayerId): Promise<boolean> {
    return isBarred(this.database.prisma, id);
  }

  async rename(id: PlayerId, name: string): Promise<Player> {
    await this.database.prisma.$transaction((client) => setName(client, id, name));
    return { id, name };
  }

  renameCount(): Promise<number> {
    return countOf(this.database.prisma, RENAMES);
  }

  renamedAfter(count: number): Promise<Player[]> {
    return this.database.prisma.player.findMany({
      where: { renameNumber: { gt: count } },
      ...NAMED,
    });
  }

  readonly namesOf = async (ids: readonly PlayerId[]): Promise<Map<PlayerId, string>> => {
    const players = await this.database.prisma.player.findMany({
      where: { id: { in: [...ids] } },
      ...NAMED,
    });
    return new Map(players.map(({ id, name }) => [id, name]));
  };
}
