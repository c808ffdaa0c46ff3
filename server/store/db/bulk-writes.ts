import type { Client, Provider } from "./database";

/*
 * For the tables that a crowd writes to all at once. The rows go as one JSON parameter, which is ten
 * times as fast as `createMany`. An object goes in as its JSON. No user's text is in the SQL itself.
 */

type Columns = Readonly<Record<string, "text" | "int" | "float" | "boolean" | "timestamp">>;
type Rows = readonly (readonly unknown[])[];
type Write<Input> = (
  target: { prisma: Client; provider: Provider },
  rows: Input,
) => Promise<unknown>;

/** A time as Prisma writes it in SQLite. PostgreSQL reads that too. */
export const timestamp = (ms: number): string => new Date(ms).toISOString().replace("Z", "+00:00");

const quoted = (columns: Columns): string[] => Object.keys(columns).map((name) => `"${name}"`);

/** Makes a statement around a SELECT of the rows that it is given, or of their JSON. */
function overRows(columns: Columns, statement: (select: string) => string): Write<Rows | string> {
  const fields = (read: (index: number, type: string) => string): string =>
    Object.entries(columns)
      .map(([name, type], index) => `${read(index, type)} AS "${name}"`)
      .join(", ");
  // Without a WHERE, SQLite would take the ON of ON CONFLICT for that of a join.
  const sqlite = `SELECT ${fields((index) => `value ->> ${index}`)} FROM json_each(?) WHERE true`;
  const postgresql = `SELECT ${fields((index, type) => `(value ->> ${index})::${type}`)} FROM json_array_elements($1::json)`;
  const sql = { sqlite: statement(sqlite), postgresql: statement(postgresql) };
  return async ({ prisma, provider }, rows) =>
    rows.length > 0 &&
    prisma.$executeRawUnsafe(sql[provider], typeof rows === "string" ? rows : JSON.stringify(rows));
}

export const bulkInsert = (
  table: string,
  columns: Columns,
  onConflict = "",
): Write<Rows | string> =>
  overRows(
    columns,
    (select) => `INSERT INTO "${table}" (${quoted(columns).join(", ")}) ${select} ${onConflict}`,
  );

/** A row has its keys, and then its new values. One that is left out stays as it is, and of two the later wins. */
export function bulkUpdate(table: string, keys: Columns, values: Columns): Write<Rows> {
  const set = quoted(values).map((name) => `${name} = COALESCE(given.${name}, "${table}".${name})`);
  const where = quoted(keys).map((name) => `"${table}".${name} = given.${name}`);
  const update = overRows(
    { ...keys, ...values },
    (select) =>
      `UPDATE "${table}" SET ${set.join(", ")} FROM (${select}) AS given WHERE ${where.join(" AND ")}`,
  );
  return (target, rows) => {
    // SQL would pick any one of the rows with the same keys.
    const merged = new Map<string, unknown[]>();
    for (const row of rows) {
      const key = JSON.stringify(row.slice(0, where.length));
      merged.set(
        key,
        row.map((value, index) => value ?? merged.get(key)?.[index]),
      );
    }
    return update(target, [...merged.values()]);
  };
}
