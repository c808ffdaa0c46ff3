import { existsSync } from "node:fs";
import { type Database, SetupError } from "./database";
import { openPostgresql, withoutPassword } from "./postgresql";
import { openSqlite, sqlitePath } from "./sqlite";

/** Opens and migrates a database. With `mustExist`, a SQLite file that is missing is not made. */
export async function openDatabase(url: string, { mustExist = false } = {}): Promise<Database> {
  const isFile = url.startsWith("file:");
  const location = isFile ? sqlitePath(url) : withoutPassword(url);
  if (mustExist && isFile && !existsSync(location))
    throw new SetupError(
      `There is no database at ${location}. Name it with --database or DATABASE_URL.`,
    );
  try {
    return await (isFile ? openSqlite(url) : openPostgresql(url));
  } catch (error) {
    const { message, code } = error as Error & { code?: string };
    const advice =
      error instanceof SetupError
        ? ""
        : ". Mend that, or name another with --database or DATABASE_URL.";
    throw new SetupError(
      `The database at ${location} can't be opened for writing. ${message || String(code)}${advice}`,
      { cause: error },
    );
  }
}
