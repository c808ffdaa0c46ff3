import type { Client, Provider } from "./database";

type Insert = (
  target: { prisma: Client; provider: Provider },
  /** Or their JSON. */
  rows: readonly (readonly unknown[])[] | string,
) => Promise<unknown>;

/** A time as Prisma writes it in SQLite. PostgreSQL reads that too. */
export const timestamp = (ms: number): string => new Date(ms).toISOString().replace("Z", "+00:00");

/**
 * Inserts rows as one JSON parameter, ten times as fast as `createMany`: for the tables that a
 * crowd writes to all at once. An object goes in as its JSON. No user's text is in the SQL itself.
 */
export function bulkInsert(
  table: string,
  columns: Readonly<Record<string, "text" | "int" | "float" | "timestamp">>,
  onConflict = "",
): Insert {
  const into = `INSERT INTO "${table}" (${Object.keys(columns)
    .map((name) => `"${name}"`)
    .join(", ")})`;
  const types = Object.values(columns);
  // Without a WHERE, SQLite would take the ON of ON CONFLICT for that of a join.
  const sql: Record<Provider, string> = {
    sqlite: `${into} SELECT ${types.map((_, index) => `value ->> ${index}`).join(", ")} FROM json_each(?) WHERE true ${onConflict}`,
    postgresql: `${into} SELECT ${types.map((type, index) => `(value ->> ${index})::${type}`).join(", ")} FROM json_array_elements($1::json) ${onConflict}`,
  };
  return async ({ prisma, provider }, rows) =>
    rows.length > 0 &&
    prisma.$executeRawUnsafe(sql[provider], typeof rows === "string" ? rows : JSON.stringify(rows));
}
