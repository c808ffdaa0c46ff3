import {
  chownSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { createClient } from "@libsql/client";
import { SetupError } from "../../setup-error";
import { APPLIED, pendingMigrations } from "../migrate";
import { lockPath, takeLock } from "./lock";
import { locationOf } from "./open";

/** Reads every page of a backup into a new file, so that a damaged or foreign one is found out first. */
async function stage(backup: string, staged: string): Promise<void> {
  const client = createClient({ url: pathToFileURL(backup).href });
  try {
    const applied = await client.execute(APPLIED).catch((error: unknown) => {
      const isForeign = /no such table|not a database/.test((error as Error).message);
      throw isForeign ? new Error("It is not a Seedoku database.") : error;
    });
    // This throws for a newer release's.
    pendingMigrations(
      "sqlite",
      applied.rows.map((row) => row[0] as string),
    );
    writeFileSync(staged, "", { mode: 0o600 });
    await client.execute({ sql: "VACUUM INTO ?", args: [staged] });
  } catch (error) {
    throw new SetupError(
      `${backup} can't be restored, and nothing was changed. ${(error as Error).message}`,
    );
  } finally {
    client.close();
  }
}

/** Moves a database out of the way with its log, whatever state they are in. Null if there was nothing to keep. */
function setAside(database: string): string | null {
  const aside = `${database}.before-${new Date().toISOString().replace(/\D/g, "")}`;
  rmSync(`${database}-shm`, { force: true });
  const hasLog = existsSync(`${database}-wal`);
  if (hasLog) renameSync(`${database}-wal`, `${aside}-wal`);
  if (!hasLog && statSync(database).size === 0) return null;
  renameSync(database, aside);
  return aside;
}

/** A service runs as a user of its own, who could not open what root has made. */
function giveToOwnerOf(model: string, paths: readonly string[]): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(model);
  for (const path of paths) chownSync(path, uid, gid);
}

interface Restored {
  readonly database: string;
  /** Where the database that it replaced is kept, if there was one. */
  readonly previous: string | null;
}

/** Puts a backup in a database's place. */
export async function restore(backup: string, url: string): Promise<Restored> {
  const database = locationOf(url);
  if (statSync(backup, { throwIfNoEntry: false })?.isFile() !== true)
    throw new SetupError(`There is no file ${backup}.`);
  if (resolve(backup) === database) throw new SetupError(`${backup} is the database itself.`);
  mkdirSync(dirname(database), { recursive: true });
  // The lock goes by the file's real name, so there has to be a file.
  const wasMissing = !existsSync(database);
  if (wasMissing) writeFileSync(database, "", { mode: 0o600 });
  const target = realpathSync(database);
  const staged = `${target}.restoring`;
  const unlock = await takeLock(database, 0);
  try {
    if (!unlock) throw new SetupError(`Seedoku is serving ${database}. Stop it, and then restore.`);
    await stage(resolve(backup), staged);
    giveToOwnerOf(wasMissing ? dirname(target) : target, [staged, lockPath(target)]);
    const previous = setAside(target);
    renameSync(staged, target);
    return { database, previous };
  } catch (error) {
    if (wasMissing) rmSync(database, { force: true });
    throw error;
  } finally {
    if (unlock) rmSync(staged, { force: true });
    await unlock?.();
  }
}
