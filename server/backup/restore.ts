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
import { SetupError } from "../runtime/setup-error";
import { lockPath, takeLock } from "../store/db/sqlite/lock";
import { locationOf } from "../store/db/sqlite/open";
import { copyFile } from "../store/db/sqlite/read-only";
import { carryOverRevocations } from "./carry-over";
import { verify } from "./verify";

/** Prepares the file that will replace the database. Returns what could not be carried over, or null. */
async function stage(backup: string, staged: string, target: string): Promise<string | null> {
  try {
    await verify(backup);
    writeFileSync(staged, "", { mode: 0o600 });
    await copyFile(backup, staged);
    return await carryOverRevocations(statSync(target).size > 0 ? target : null, staged);
  } catch (error) {
    throw new SetupError(
      `${backup} can't be restored, and nothing was changed. ${(error as Error).message}`,
    );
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
  /** Why some deletions, sign-outs or bars were not carried over. Null if all were. */
  readonly notCarriedOver: string | null;
}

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
    const notCarriedOver = await stage(resolve(backup), staged, target);
    giveToOwnerOf(wasMissing ? dirname(target) : target, [staged, lockPath(target)]);
    const previous = setAside(target);
    renameSync(staged, target);
    return { database, previous, notCarriedOver };
  } catch (error) {
    if (wasMissing) rmSync(database, { force: true });
    throw error;
  } finally {
    if (unlock) rmSync(staged, { force: true });
    await unlock?.();
  }
}
