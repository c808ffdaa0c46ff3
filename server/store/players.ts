import { createHash, randomBytes } from "node:crypto";
import { drawCode, secureDice } from "../../lib/basics/codes";
import type { Session, Transfer } from "../../lib/protocol/http";
import type { PlayerId } from "../../lib/room/room";
import type { Database } from "./database";

export type Player = Session["player"];

export const TRANSFER_MINUTES = 10;
const NAMED = { select: { id: true, name: true } } as const;

const RENAMES = { name: "renames" };

// Tokens are long and random, so a plain hash is as good as a slow one.
const hashOf = (secret: string): string => createHash("sha256").update(secret).digest("base64url");
const newToken = (): string => randomBytes(32).toString("base64url");

export class Players {
  constructor(private readonly database: Database) {}

  async create(name: string): Promise<Session> {
    const token = newToken();
    const data = {
      id: drawCode(16, secureDice),
      name,
      createdAt: new Date(this.database.now()),
      tokens: { create: { hash: hashOf(token) } },
    };
    return { player: await this.database.prisma.player.create({ data, ...NAMED }), token };
  }

  async byToken(token: string): Promise<Player | null> {
    const found = await this.database.prisma.token.findUnique({
      where: { hash: hashOf(token) },
      select: { hash: true, player: NAMED },
    });
    return found?.player ?? null;
  }

  /** By id, or else all who have this name. */
  find(idOrName: string): Promise<Player[]> {
    return this.database.prisma.player.findMany({
      where: { OR: [{ id: idOrName }, { name: idOrName }] },
      ...NAMED,
    });
  }

  rename(id: PlayerId, name: string): Promise<Player> {
    return this.database.prisma.$transaction(async ({ setting, player }) => {
      // Writing the counter locks it, so that renames are committed in the order of their numbers.
      const counter = await setting.upsert({
        where: RENAMES,
        create: { ...RENAMES, value: "0" },
        update: RENAMES,
      });
      const renameNumber = Number(counter.value) + 1;
      await setting.update({ where: RENAMES, data: { value: String(renameNumber) } });
      return player.update({ where: { id }, data: { name, renameNumber }, ...NAMED });
    });
  }

  async renameCount(): Promise<number> {
    return Number((await this.database.prisma.setting.findUnique({ where: RENAMES }))?.value ?? 0);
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

  /** A new code takes the place of any earlier one. */
  async offerTransfer(playerId: PlayerId): Promise<Transfer> {
    const code = drawCode(12, secureDice);
    const expiresAt = this.database.now() + TRANSFER_MINUTES * 60_000;
    const data = { hash: hashOf(code), expiresAt: new Date(expiresAt) };
    await this.database.prisma.transfer.upsert({
      where: { playerId },
      create: { playerId, ...data },
      update: data,
    });
    return { code: code.replace(/(.{4})(?!$)/g, "$1-"), expiresAt };
  }

  redeemTransfer(code: string): Promise<Session | null> {
    const where = {
      hash: hashOf(code.toLowerCase().replace(/[\s-]/g, "")),
      expiresAt: { gt: new Date(this.database.now()) },
    };
    return this.database.prisma.$transaction(async (client) => {
      const transfer = await client.transfer.findFirst({ where, select: { player: NAMED } });
      // Of two who try at once, only one deletes it.
      if (!transfer || (await client.transfer.deleteMany({ where })).count === 0) return null;
      const token = newToken();
      await client.token.create({ data: { hash: hashOf(token), playerId: transfer.player.id } });
      return { player: transfer.player, token };
    });
  }
}
