import { pathToFileURL } from "node:url";
import { type Client, createClient } from "@libsql/client";
import type pg from "pg";
import { SetupError } from "../../../runtime/setup-error";
import { createMigrationsTable, NOT_OURS, pendingMigrations, sqlOf } from "../migrate";
import { readOnlyQuery } from "../sqlite/read-only";
import { withClient } from "./open";
import { enterSchema } from "./schema";

/* Plain SQL, since Prisma's client knows only this release's tables. */

const ROWS_AT_ONCE = 2000;

/** A column as Prisma keeps it in SQLite. Bytes cross as hex, since JSON has none. */
function selected(name: string, type: string): string {
  if (type === "BLOB") return `encode("${name}", 'hex')`;
  return type === "DATETIME"
    ? `to_char("${name}", 'YYYY-MM-DD"T"HH24:MI:SS.MS"+00:00"')`
    : `"${name}"`;
}

async function copyTable(from: pg.Client, to: Client, table: string): Promise<void> {
  const query = readOnlyQuery(to);
  const names = await query("SELECT name FROM pragma_table_info(?)", table);
  const types = await query("SELECT type FROM pragma_table_info(?)", table);
  const columns = names.map((name, index) => selected(name, types[index]));
  const values = types.map((type, index) =>
    type === "BLOB" ? `unhex(value ->> ${index})` : `value ->> ${index}`,
  );
  await from.query(`DECLARE page CURSOR FOR SELECT ${columns.join(", ")} FROM "${table}"`);
  for (;;) {
    const { rows } = await from.query({ text: `FETCH ${ROWS_AT_ONCE} page`, rowMode: "array" });
    if (rows.length === 0) break;
    const insert = `INSERT INTO "${table}" SELECT ${values.join(", ")} FROM json_each(?)`;
    await query(insert, JSON.stringify(rows));
  }
  await from.query("CLOSE page");
}

/** Writes any release's database, as it stands at one moment, to an empty SQLite file of that same release. */
export function dump(url: string, file: string): Promise<void> {
  return withClient(url, async (from, asked) => {
    await from.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    const { applied } = await enterSchema(from, asked);
    if (applied.length === 0) throw new SetupError(NOT_OURS);
    pendingMigrations("postgresql", applied);
    const to = createClient({ url: pathToFileURL(file).href });
    try {
      const migrations = applied.sort().map((name) => sqlOf("sqlite", name));
      // A file that is cut short is thrown away, so it needs no journal.
      await to.executeMultiple(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
        ${createMigrationsTable("sqlite")}; ${migrations.join("")} PRAGMA foreign_keys = OFF;`);
      const tables = await readOnlyQuery(to)(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB '[A-Z]*'",
      );
      for (const table of tables) await copyTable(from, to, table);
    } finally {
      to.close();
    }
  });
}
