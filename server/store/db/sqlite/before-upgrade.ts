import { join } from "node:path";
import { SetupError } from "../../../runtime/setup-error";
import { DAILY_SECRET, siteIdOf } from "../../site/site-settings";
import type { OpenOptions } from "../database";
import type { SqlQuery } from "./adapter";
import { writeAtomically } from "./atomic-write";
import {
  backupFolderOf,
  backupName,
  defaultFolderOf,
  LAST_BACKUP,
  type LastBackup,
  prepareFolder,
} from "./backup-folder";

/** Copies a SQLite file that has had so many migrations, before it has any more. Throws if no copy can be made. */
export async function copyBeforeUpgrade(
  database: string,
  query: SqlQuery,
  migrations: number,
  { backupFolder, onProgress }: OpenOptions,
): Promise<void> {
  const chosen = backupFolderOf(database, backupFolder);
  if (chosen === null) return onProgress?.("Backups are off, so no copy is made before upgrading.");
  const setting = async (name: string): Promise<string | null> =>
    (await query("SELECT value FROM Setting WHERE name = ?", name)).at(0) ?? null;
  const siteId = siteIdOf((await setting(DAILY_SECRET)) ?? "");
  const today = new Date().toISOString().slice(0, 10);
  const name = backupName(`before-upgrade-${migrations}`, today, database, siteId);

  const last = JSON.parse((await setting(LAST_BACKUP)) ?? "null") as LastBackup | null;
  let trouble = "";
  // A backup disk that is away must not keep the site down.
  for (const folder of new Set([chosen, defaultFolderOf(database)])) {
    try {
      prepareFolder(folder, database, last);
      onProgress?.(`Copying the database to ${join(folder, name)} before upgrading…`);
      return await writeAtomically(join(folder, name), (partial) =>
        query("VACUUM INTO ?", partial),
      );
    } catch (error) {
      trouble = `No copy can be made in ${folder}: ${(error as Error).message}`;
      onProgress?.(trouble);
    }
  }
  throw new SetupError(
    `It needs upgrading, and was left untouched. ${trouble}. Make room there, or name another folder with SEEDOKU_BACKUP_FOLDER.`,
  );
}
