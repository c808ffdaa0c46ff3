import { existsSync } from "node:fs";
import { SetupError } from "../setup-error";
import type { Database, Role } from "./database";
import type { OnProgress } from "./migrate";

interface Options {
  readonly role?: Role;
  /** A SQLite file that is missing is not made. */
  readonly mustExist?: boolean;
  readonly onProgress?: OnProgress;
}

/** Opens and migrates a database. Only its own kind's driver is loaded. */
export async function openDatabase(
  url: string,
  { role = "tool", mustExist = false, onProgress = () => undefined }: Options = {},
): Promise<Database> {
  const isFile = url.startsWith("file:");
  const { locationOf, open } = await (isFile
    ? import("./sqlite/open")
    : import("./postgresql/open"));
  const location = locationOf(url);
  if (mustExist && isFile && !existsSync(location))
    throw new SetupError(
      `There is no database at ${location}. Name it with --database or DATABASE_URL.`,
    );
  try {
    return await open(url, role, onProgress);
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
