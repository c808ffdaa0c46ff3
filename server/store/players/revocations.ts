import type { Client } from "../db/database";
import { hashOf } from "../db/secrets";
import { lock } from "../db/settings";

/*
 * Permanent records of deleted players, signed-out devices and replaced recovery keys, so that a restore
 * can't bring them back. They are settings, which every release's database has.
 */

export const REVOKED = "revoked:";

/** Hashed, so that nothing is left of a deleted player. */
export const revocationOf = (id: string): string => REVOKED + hashOf(id);

export async function revoke(client: Client, id: string): Promise<void> {
  await lock(client, revocationOf(id));
}

export async function revokeRecoveryKey(client: Client, playerId: string): Promise<void> {
  const key = await client.recovery.findUnique({ where: { playerId } });
  if (!key) return;
  await revoke(client, key.hash);
  await client.recovery.deleteMany({ where: { playerId } });
}
