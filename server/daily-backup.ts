import { execFile } from "node:child_process";
import { access, constants, mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { packagePath } from "./package-root";
import { SetupError } from "./setup-error";

const BACKUPS_KEPT = 7;
/** Only files of these names are ever deleted. */
const DAILY = /^daily-\d{4}-\d\d-\d\d\.db$/;
const UNFINISHED = /^daily-\d{4}-\d\d-\d\d\.db\.partial$/;

/** Makes the folder if need be, and throws unless backups can be written there. */
export async function prepareBackupFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new SetupError(`SEEDOKU_BACKUP_FOLDER can't be written in. ${(error as Error).message}`);
  }
}

/** Makes a day's backup of a SQLite file unless it is there, and then drops the oldest. True if it made one. */
export async function backUpDaily(
  database: string,
  folder: string,
  date: string,
): Promise<boolean> {
  await prepareBackupFolder(folder);
  const names = await readdir(folder);
  const name = `daily-${date}.db`;
  if (names.includes(name)) return false;
  // In a process of its own, since copying a large database would hold up any of the store's threads.
  const command = ["backup", "--database", `file:${database}`, "--", join(folder, name)];
  await promisify(execFile)(process.execPath, [packagePath("bin", "seedoku.js"), ...command]);
  const tooOld = names
    .filter((each) => DAILY.test(each))
    .sort()
    .reverse()
    .slice(BACKUPS_KEPT - 1);
  for (const each of [...tooOld, ...names.filter((other) => UNFINISHED.test(other))])
    await rm(join(folder, each), { force: true });
  return true;
}
