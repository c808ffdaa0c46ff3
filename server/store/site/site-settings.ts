import { createHash, randomBytes } from "node:crypto";
import { isTimeZone } from "@/lib/basics/dates";
import { type Database, isConstraintError } from "../db/database";
import { readSetting, writeSetting } from "../db/settings";
import { LAST_BACKUP, type LastBackup } from "../db/sqlite/backup-folder";

export const DAILY_SECRET = "daily-secret";
const TIME_ZONE = "time-zone";

/** FROZEN: it names a site's cookie, what browsers store for it, and its backups. */
export const siteIdOf = (dailySecret: string): string =>
  createHash("sha256").update(`site/${dailySecret}`).digest("hex").slice(0, 10);

/** Set at the first start, and never changed. */
export interface SiteIdentity {
  readonly siteId: string;
  /** Every day's puzzles come from it. */
  readonly dailySecret: string;
  readonly timeZone: string;
  readonly isNew: boolean;
}

export class SiteSettings {
  constructor(private readonly database: Database) {}

  async initialise(timeZone: string | undefined): Promise<SiteIdentity> {
    const isNew = (await this.#read(DAILY_SECRET)) === null;
    // Earlier releases stored no zone, and their days ended in UTC.
    const usual = isNew ? new Intl.DateTimeFormat().resolvedOptions().timeZone : "UTC";
    // Before the secret, so that no other node takes this site for an old one. A machine may name no zone.
    const zone = await this.#setOnce(TIME_ZONE, timeZone ?? (isTimeZone(usual) ? usual : "UTC"));
    const dailySecret = await this.#setOnce(DAILY_SECRET, randomBytes(32).toString("hex"));
    return { siteId: siteIdOf(dailySecret), dailySecret, timeZone: timeZone ?? zone, isNew };
  }

  async timeZone(): Promise<string> {
    return (await this.#read(TIME_ZONE)) ?? "UTC";
  }

  /** The same on all of a site's nodes, and different for a copy of it in another database. PostgreSQL only. */
  async clusterId(dailySecret: string): Promise<string> {
    const [{ place }] = await this.database.prisma.$queryRaw<{ place: string }[]>`
      SELECT concat_ws('/', oid, datname, current_schema()) AS place FROM pg_database WHERE datname = current_database()`;
    return createHash("sha256").update(`${dailySecret}/${place}`).digest("base64url").slice(0, 12);
  }

  async lastBackup(): Promise<LastBackup | null> {
    return JSON.parse((await this.#read(LAST_BACKUP)) ?? "null") as LastBackup | null;
  }

  saveLastBackup(last: LastBackup): Promise<void> {
    return writeSetting(this.database.prisma, LAST_BACKUP, JSON.stringify(last));
  }

  #read(name: string): Promise<string | null> {
    return readSetting(this.database.prisma, name);
  }

  /** Gives the value that was stored first, by this node or another. */
  async #setOnce(name: string, value: string): Promise<string> {
    const known = await this.#read(name);
    if (known !== null) return known;
    await this.database.prisma.setting.create({ data: { name, value } }).catch((error: unknown) => {
      if (!isConstraintError(this.database, error)) throw error;
    });
    return (await this.#read(name)) ?? value;
  }
}
