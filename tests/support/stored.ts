import { pagesOfTable, TABLES } from "@/server/store/db/copy";
import type { Client } from "@/server/store/db/database";

/** Every row of every table but that of the heartbeats, in an order that no database's collation affects. */
export async function everythingIn(client: Client) {
  const tables: Record<string, string[]> = {};
  for (const table of TABLES.filter((name) => name !== "node")) {
    tables[table] = [];
    for await (const page of pagesOfTable(client, table))
      tables[table].push(...page.map((row) => JSON.stringify(row)));
    tables[table].sort();
  }
  return tables;
}
