import { existsSync, realpathSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Client, createClient } from "@libsql/client";
import { SetupError } from "../../../runtime/setup-error";
import { NOT_OURS, pendingMigrations } from "../migrate";
import type { SqlQuery } from "./adapter";
import { appliedMigrations } from "./migrate";

/*
 * Reads any release's file, and writes nothing to it or beside it, so it works in a read-only folder and on
 * a full disk. It is not for a server's own process, whose other connections would become read-only too.
 */

/** A file that is open for reading. `VACUUM` and pragmas know it as `site`. */
export interface ReadOnlyFile {
  readonly client: Client;
  readonly query: SqlQuery;
}

/** The last two take no locks. Nothing has such a file open, or it would have a -shm. */
const WAYS = {
  shared: "mode=ro&readonly_shm=1",
  withLog: "mode=ro&vfs=unix-none",
  alone: "immutable=1",
};

function wayToOpen(path: string): keyof typeof WAYS {
  const log = statSync(`${path}-wal`, { throwIfNoEntry: false });
  if (log && existsSync(`${path}-shm`)) return "shared";
  return log?.size ? "withLog" : "alone";
}

export const readOnlyQuery =
  (client: Client): SqlQuery =>
  async (sql, ...args) =>
    (await client.execute({ sql, args })).rows.map((row) => row[0] as string);

/** Throws for a file that is no Seedoku database, or is a newer release's. */
export async function readOnly<Found>(
  file: string,
  read: (reading: ReadOnlyFile) => Promise<Found>,
): Promise<Found> {
  const path = realpathSync(file);
  const way = wayToOpen(path);
  const changedAt = statSync(path).mtimeMs;
  // Only an attached file can be given SQLite's own options.
  const client = createClient({ url: ":memory:" });
  const query = readOnlyQuery(client);
  try {
    await query("PRAGMA busy_timeout = 5000");
    // This keeps the log's index in memory.
    if (way === "withLog") await query("PRAGMA locking_mode = EXCLUSIVE");
    await query("ATTACH ? AS site", `${pathToFileURL(path).href}?${WAYS[way]}`);
    const applied = await appliedMigrations(query, "site");
    if (applied.length === 0) throw new SetupError(NOT_OURS);
    pendingMigrations("sqlite", applied);
    const found = await read({ client, query });
    if (way !== "shared" && statSync(path).mtimeMs !== changedAt)
      throw new Error("It was changed while it was being read. Try again.");
    return found;
  } catch (error) {
    throw (error as { code?: string }).code === "SQLITE_NOTADB" ? new SetupError(NOT_OURS) : error;
  } finally {
    client.close();
  }
}

/** Writes a file, as it stands at one moment, to another that is empty. It may be in use meanwhile. */
export const copyFile = (from: string, to: string): Promise<unknown> =>
  readOnly(from, ({ query }) => query("VACUUM site INTO ?", to));
