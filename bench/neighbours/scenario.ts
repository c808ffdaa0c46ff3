import type { Database } from "../../server/store/db/database";
import { openDatabase } from "../../server/store/db/open";
import type { ServerProcess } from "../../tests/support/server-process";

export type Figures = Record<string, string | number>;

/** Sets the scene on a new server, and gives the part that is measured. */
export type Scenario = (server: ServerProcess) => Promise<() => Promise<Figures>>;

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Fills the database directly, with the server stopped meanwhile. */
export async function stock<Made>(
  server: ServerProcess,
  fill: (database: Database) => Promise<Made>,
): Promise<Made> {
  await server.stop();
  const database = await openDatabase(server.settings.DATABASE_URL);
  const made = await fill(database).finally(database.close);
  await server.run();
  return made;
}
