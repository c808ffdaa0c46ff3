import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync, statfsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import type { Day } from "@/lib/basics/dates";
import type { BackupStatus } from "@/lib/protocol/operator";
import type { Monitor } from "../runtime/monitor";
import { packagePath } from "../runtime/package-root";
import { removePartials } from "../store/db/sqlite/atomic-write";
import {
  type Backup,
  backupName,
  backupsIn,
  isOnOwnDisk,
  prepareFolder,
} from "../store/db/sqlite/backup-folder";
import type { Store } from "../store/store";

const BACKUPS_KEPT = 7;

/** A SQLite site's daily backups. Whatever goes wrong with them is reported, and stops nothing. */
export class DailyBackups {
  #lastGoodAt: number | null = null;
  #failure: string | null = null;
  #child: ChildProcess | undefined;
  #isStopped = false;

  constructor(
    readonly folder: string,
    private readonly siteId: string,
    private readonly store: Pick<Store, "location" | "site">,
    private readonly monitor: Monitor,
  ) {
    const { metrics } = monitor;
    metrics.gauge(
      "backup_last_success_timestamp_seconds",
      "When the last good backup was made, or 0.",
      () => (this.#lastGoodAt ?? 0) / 1000,
    );
    metrics.gauge("backup_failing", "1 if the last try at a backup failed.", () =>
      Number(this.#failure !== null),
    );
  }

  get status(): BackupStatus {
    return { folder: this.folder, lastGoodAt: this.#lastGoodAt, failure: this.#failure };
  }

  async ensure(date: Day): Promise<void> {
    try {
      const { folder } = this;
      const { location, site } = this.store;
      const last = await site.lastBackup();
      this.#lastGoodAt ??= last?.at ?? null;
      prepareFolder(folder, location, last);
      const path = join(folder, backupName("daily", date, location, this.siteId));
      if (!existsSync(path)) await this.#make(path);
      const at = statSync(path).mtimeMs;
      if (at !== last?.at)
        await site.saveLastBackup({ folder, isOnOwnDisk: isOnOwnDisk(folder), at });
      this.#lastGoodAt = at;
      this.#failure = null;
    } catch (error) {
      if (this.#isStopped) return;
      this.#failure = (error as Error).message;
      this.monitor.logger.error(this.status, "the day's backup failed");
    }
  }

  /** A backup that is under way would keep the database from being closed cleanly. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    if (!this.#child?.kill("SIGKILL")) return;
    await once(this.#child, "exit");
    this.#removePartials();
  }

  async #make(path: string): Promise<void> {
    this.#removePartials();
    this.#refuseToFillDisk();
    await this.#copyTo(path);
    const earlier = this.#own().filter((backup) => backup.path !== path);
    for (const backup of earlier.slice(BACKUPS_KEPT - 1)) rmSync(backup.path);
    this.monitor.logger.info({ file: path }, "made the day's backup");
  }

  /** In a process of its own, which unlike a thread can be ended in the middle of a copy. */
  async #copyTo(path: string): Promise<void> {
    if (this.#isStopped) throw new Error("The site is stopping.");
    const args = [packagePath("dist", "backup.js"), this.store.location, path];
    const child = spawn(process.execPath, args, { stdio: ["ignore", "ignore", "pipe", "ipc"] });
    this.#child = child;
    const [said] = await Promise.all([child.stderr && text(child.stderr), once(child, "exit")]);
    if (child.exitCode !== 0) throw new Error(said || "Its process was killed.");
  }

  /** On the database's own disk, leave as much space again for games. */
  #refuseToFillDisk(): void {
    const database = statSync(this.store.location);
    const { bavail, bsize } = statfsSync(this.folder);
    if (statSync(this.folder).dev === database.dev && bavail * bsize < 2 * database.size)
      throw new Error(`The disk is nearly full. Make room, or move ${this.folder} to another.`);
  }

  #own(): Backup[] {
    const name = basename(this.store.location);
    return backupsIn(this.folder).filter(
      ({ kind, database, siteId }) =>
        kind === "daily" && database === name && siteId === this.siteId,
    );
  }

  #removePartials(): void {
    removePartials(this.folder, `-${basename(this.store.location)}-${this.siteId}.db`);
  }
}
