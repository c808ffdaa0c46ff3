import { SetupError } from "../../../runtime/setup-error";
import type { OpenOptions } from "../database";
import { APPLIED, createMigrationsTable, migrationsToRun, NOT_OURS } from "../migrate";
import type { SqlQuery } from "./adapter";
import { copyBeforeUpgrade } from "./before-upgrade";

/** None for an empty file. Throws for one that some other program has written. */
export async function appliedMigrations(query: SqlQuery, schema = "main"): Promise<string[]> {
  const tables = await query(`SELECT name FROM ${schema}.sqlite_master`);
  const applied = tables.includes("_prisma_migrations") ? await query(APPLIED) : [];
  if (tables.length > 0 && applied.length === 0) throw new SetupError(NOT_OURS);
  return applied;
}

/** Brings a file up to date, if whoever is opening it may. */
export async function migrate(
  path: string,
  { query, run }: { query: SqlQuery; run: (script: string) => Promise<void> },
  opening: OpenOptions,
): Promise<void> {
  const applied = await appliedMigrations(query);
  const pending = migrationsToRun("sqlite", applied, opening);
  if (applied.length > 0 && pending.length > 0)
    await copyBeforeUpgrade(path, query, applied.length, opening);
  // Prisma's migrations rebuild tables, which must not set off cascades.
  await run("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = OFF;");
  for (const { sql, progress } of pending) {
    if (progress) opening.onProgress?.(progress);
    await run(`BEGIN IMMEDIATE; ${createMigrationsTable("sqlite")}; ${sql} COMMIT;`);
  }
  await run("PRAGMA foreign_keys = ON;");
}
