import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../../runtime/package-root";
import { SetupError } from "../../runtime/setup-error";
import type { OpenOptions, Provider } from "./database";

/*
 * Prisma's own migrator needs an engine that it downloads, which can't be counted on. So its
 * migration files are applied through the driver, and recorded just as it would record them.
 */

const TIMESTAMP: Readonly<Record<Provider, string>> = {
  sqlite: "DATETIME",
  postgresql: "TIMESTAMPTZ",
};

export const APPLIED = `SELECT migration_name FROM "_prisma_migrations" WHERE finished_at IS NOT NULL`;

export const createMigrationsTable = (provider: Provider): string => `
  CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at ${TIMESTAMP[provider]},
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at ${TIMESTAMP[provider]},
    started_at ${TIMESTAMP[provider]} NOT NULL DEFAULT CURRENT_TIMESTAMP,
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

export const NOT_OURS = "It is not a Seedoku database.";

interface Migration {
  readonly sql: string;
  /** What to say as it begins. Making a new database is no upgrade, so nothing is said of that. */
  readonly progress?: string;
}

const folderOf = (provider: Provider): string => packagePath("prisma", provider, "migrations");

/** A migration's statements, and the one that records it. */
export function sqlOf(provider: Provider, name: string): string {
  const sql = readFileSync(`${folderOf(provider)}/${name}/migration.sql`, "utf8");
  const checksum = createHash("sha256").update(sql).digest("hex");
  return `${sql};
    INSERT INTO "_prisma_migrations" (id, checksum, finished_at, migration_name, applied_steps_count)
    VALUES ('${randomUUID()}', '${checksum}', CURRENT_TIMESTAMP, '${name}', 1);`;
}

/** What brings a database with these migrations up to date. Throws if it is another program's, or ahead of us. */
export function pendingMigrations(provider: Provider, applied: readonly string[]): Migration[] {
  const known = readdirSync(folderOf(provider))
    .filter((name) => /^\d{14}_\w+$/.test(name))
    .sort();
  if (applied.length > 0 && !applied.some((name) => known.includes(name)))
    throw new SetupError(NOT_OURS);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new SetupError(
      `It comes from a newer release of Seedoku (it has the migration ${unknown}), and was left untouched. Upgrade Seedoku to open it.`,
    );
  }
  const pending = known.filter((name) => !applied.includes(name));
  return pending.map((name, index) => ({
    sql: sqlOf(provider, name),
    progress:
      applied.length > 0
        ? `Upgrading the database: step ${index + 1} of ${pending.length}…`
        : undefined,
  }));
}

/** The same, for one who is opening it. Only a server upgrades, since an older one may still be running. */
export function migrationsToRun(
  provider: Provider,
  applied: readonly string[],
  { role, create }: OpenOptions,
): Migration[] {
  const pending = pendingMigrations(provider, applied);
  if (role === "writer" || pending.length === 0) return pending;
  if (applied.length > 0)
    throw new SetupError(
      "It comes from an older release, and was left untouched. Start the server once, with seedoku serve, to upgrade it.",
    );
  if (!create) throw new SetupError("It is empty. Start the server once, with seedoku serve.");
  return pending;
}
