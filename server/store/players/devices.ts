import type { Me, Session, Transfer } from "@/lib/protocol/http";
import type { PlayerId } from "@/lib/room/room";
import type { Client, Database } from "../db/database";
import { hashOf, hashOfCode, newCode, newToken } from "../db/secrets";
import { incrementCounter, lock, SIGN_OUTS } from "../db/settings";
import { merge } from "./merge";
import { ID_AND_PROFILE, type Player } from "./players";
import { revoke, revokeRecoveryKey } from "./revocations";

export const TRANSFER_MINUTES = 10;
const DEVICES_LISTED = 100;

/** A one-time code or a recovery key. */
export type SignInSecret = { readonly code: string } | { readonly key: string };

interface Arrival {
  readonly label?: string;
  /** Who the device is now, if they are to be merged into the other. */
  readonly merging?: Session;
}

/** A player's devices, each of which is a token, and the ways of adding one. A device's id is its token's hash. */
export class Devices {
  constructor(private readonly database: Database) {}

  async of({ player, token }: Session): Promise<Me["devices"]> {
    const tokens = await this.database.prisma.token.findMany({
      where: { playerId: player.id },
      orderBy: { seenAt: { sort: "desc", nulls: "last" } },
      take: DEVICES_LISTED,
    });
    return tokens.map(({ hash, label, seenAt }) => ({
      id: hash,
      label,
      seenAt: seenAt?.getTime() ?? null,
      current: hash === hashOf(token),
    }));
  }

  async updateLastSeen(token: string, label: string | undefined): Promise<void> {
    await this.database.prisma.token.updateMany({
      where: { hash: hashOf(token) },
      data: { label, seenAt: new Date(this.database.now()) },
    });
  }

  /** False if it is no device of theirs. */
  signOut(playerId: PlayerId, device: string): Promise<boolean> {
    return this.database.prisma.$transaction(async (client) => {
      if ((await client.token.deleteMany({ where: { playerId, hash: device } })).count === 0)
        return false;
      await revoke(client, device);
      // That device may have asked for a code, by which to come straight back.
      await client.transfer.deleteMany({ where: { playerId } });
      await incrementCounter(client, SIGN_OUTS);
      return true;
    });
  }

  async signedOutAmong(devices: readonly string[]): Promise<string[]> {
    const known = await this.database.prisma.token.findMany({
      where: { hash: { in: [...devices] } },
      select: { hash: true },
    });
    const hashes = new Set(known.map(({ hash }) => hash));
    return devices.filter((device) => !hashes.has(device));
  }

  /** A new code takes the place of any earlier one. */
  async createTransfer(playerId: PlayerId): Promise<Transfer> {
    const code = newCode(12);
    const expiresAt = this.database.now() + TRANSFER_MINUTES * 60_000;
    const data = { hash: hashOfCode(code), expiresAt: new Date(expiresAt) };
    await this.database.prisma.transfer.upsert({
      where: { playerId },
      create: { playerId, ...data },
      update: data,
    });
    return { code, expiresAt };
  }

  /** A new key takes the place of any earlier one. It has 120 bits. */
  async newRecoveryKey(playerId: PlayerId): Promise<string> {
    const key = newCode(24);
    const data = { hash: hashOfCode(key), createdAt: new Date(this.database.now()) };
    await this.database.prisma.$transaction(async (client) => {
      // Of two keys that are made at once, the second then finds the first.
      await lock(client, SIGN_OUTS);
      await revokeRecoveryKey(client, playerId);
      await client.recovery.create({ data: { playerId, ...data } });
    });
    return key;
  }

  async recoveryKeyMadeAt(playerId: PlayerId): Promise<number | null> {
    const recovery = await this.database.prisma.recovery.findUnique({ where: { playerId } });
    return recovery?.createdAt.getTime() ?? null;
  }

  /** The player whom a code or key belongs to. It is not used up. */
  playerFor(proof: SignInSecret): Promise<Player | null> {
    return this.#playerFor(this.database.prisma, proof);
  }

  /** Null if the code or key is unknown. */
  async signIn(proof: SignInSecret, { label, merging }: Arrival): Promise<Session | null> {
    // A wrong guess takes no lock, and writes nothing.
    if (!(await this.playerFor(proof))) return null;
    return this.database.prisma.$transaction(
      async (client) => {
        // Of two who try one code at once, or merge into each other, the second sees what the first did.
        await lock(client, SIGN_OUTS);
        const player = await this.#playerFor(client, proof);
        if (!player) return null;
        if ("code" in proof) await client.transfer.deleteMany({ where: { playerId: player.id } });
        if (merging) {
          const device = await client.token.findUnique({ where: { hash: hashOf(merging.token) } });
          if (device && device.playerId !== player.id) await merge(client, device.playerId, player);
          if (device) return { player, token: merging.token };
        }
        const token = newToken();
        const seenAt = new Date(this.database.now());
        await client.token.create({
          data: { hash: hashOf(token), playerId: player.id, label, seenAt },
        });
        return { player, token };
      },
      { timeout: 60_000 },
    );
  }

  async #playerFor({ transfer, recovery }: Client, proof: SignInSecret): Promise<Player | null> {
    const select = { player: ID_AND_PROFILE };
    const expiresAt = { gt: new Date(this.database.now()) };
    const found = await ("code" in proof
      ? transfer.findFirst({ where: { hash: hashOfCode(proof.code), expiresAt }, select })
      : recovery.findFirst({ where: { hash: hashOfCode(proof.key) }, select }));
    return found?.player ?? null;
  }
}
