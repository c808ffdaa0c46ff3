import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { SetupError } from "../../../runtime/setup-error";

/** The setting that holds a `LastBackup`, as JSON. */
export const LAST_BACKUP = "last-backup";

export interface LastBackup {
  readonly folder: string;
  readonly isOnOwnDisk: boolean;
  readonly at: number;
}

/** A backup's name says when it was made, and then of which file and site. The second release's say only when. */
const NAME = /^(daily|before-upgrade-\d+)-(\d{4}-\d\d-\d\d)(?:-(.+)-([0-9a-f]{10}))?\.db$/;

export interface Backup {
  readonly path: string;
  readonly kind: string;
  readonly date: string;
  /** The name of the file that it is a copy of. */
  readonly database: string | undefined;
  readonly siteId: string | undefined;
}

export const defaultFolderOf = (database: string): string => join(dirname(database), "backups");

/** Where a SQLite file's backups go, given the setting. Null if they are off. */
export function backupFolderOf(database: string, setting: string | undefined): string | null {
  if (setting === "off") return null;
  return setting === undefined ? defaultFolderOf(database) : resolve(setting);
}

export const backupName = (kind: string, date: string, database: string, siteId: string): string =>
  `${kind}-${date}-${basename(database)}-${siteId}.db`;

/** The latest first. */
export function backupsIn(folder: string): Backup[] {
  return readdirSync(folder)
    .flatMap((name) => {
      const [, kind, date, database, siteId] = NAME.exec(name) ?? [];
      return kind ? [{ path: join(folder, name), kind, date, database, siteId }] : [];
    })
    .sort((a, b) => b.date.localeCompare(a.date));
}

export const isOnOwnDisk = (folder: string): boolean =>
  statSync(folder).dev !== statSync(parse(folder).root).dev;

/** A disk that is unmounted leaves nothing behind, or an empty folder on the root disk. */
function hasVanished({ folder, isOnOwnDisk: wasOnOwnDisk }: LastBackup): boolean {
  if (!existsSync(folder)) return true;
  return wasOnOwnDisk && !isOnOwnDisk(folder) && backupsIn(folder).length === 0;
}

/** A folder that was named and has been used is not made again. */
export function prepareFolder(folder: string, database: string, last: LastBackup | null): void {
  if (folder === last?.folder && folder !== defaultFolderOf(database) && hasVanished(last))
    throw new Error(`${folder} has gone. Mount its disk, put it back, or name another folder.`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

function readableBackupsIn(folder: string): Backup[] {
  try {
    return backupsIn(folder);
  } catch {
    // A folder that can't be read is reported once the site is up.
    return [];
  }
}

/** Stops a new database from being made where one has gone missing. A neighbour's backups don't count. */
export function refuseIfBackedUp(database: string, setting: string | undefined): void {
  const folder = backupFolderOf(database, setting);
  if (folder === null) return;
  const isNeighbour = (name: string): boolean =>
    name !== basename(database) && existsSync(join(dirname(database), name));
  const latest = readableBackupsIn(folder).find(
    (backup) => backup.database === undefined || !isNeighbour(backup.database),
  );
  if (latest)
    throw new SetupError(
      `It is missing, though there are backups in ${folder}. If its disk is not mounted, mount it. ` +
        `To go back to the latest backup, run: seedoku restore "${latest.path}" --database "file:${database}". ` +
        "To start afresh, move the backups out of that folder, or name another with SEEDOKU_BACKUP_FOLDER.",
    );
}
