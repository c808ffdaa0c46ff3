import { existsSync, realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { createClient } from "@libsql/client";

/*
 * A server holds a lock beside its database for as long as it runs. The lock is an open transaction on
 * an empty database, so the system lifts it however the process ends.
 */

export type Release = () => Promise<void>;

export const lockPath = (database: string): string => `${realpathSync(database)}.lock`;

/** Null if somebody else still has it after this long. */
export async function takeLock(database: string, waitMs: number): Promise<Release | null> {
  const client = createClient({ url: pathToFileURL(lockPath(database)).href });
  try {
    await client.executeMultiple(`PRAGMA busy_timeout = ${waitMs}; PRAGMA journal_mode = MEMORY;`);
    const held = await client.transaction("write");
    return () => held.rollback().finally(() => client.close());
  } catch (error) {
    client.close();
    if ((error as { code?: string }).code === "SQLITE_BUSY") return null;
    throw error;
  }
}

/** Does something only if no server has this database open. */
export async function unlessServed(database: string, work: () => Promise<unknown>): Promise<void> {
  const hasBeenServed = existsSync(lockPath(database));
  const release = hasBeenServed ? await takeLock(database, 0) : undefined;
  if (release !== null) await work().finally(release);
}
