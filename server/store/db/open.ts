import { SetupError } from "../../runtime/setup-error";
import type { Database, OpenOptions } from "./database";

/** Opens a database that is up to date, or that a writer makes so. Only its own kind's driver is loaded. */
export async function openDatabase(
  url: string,
  opening: OpenOptions = { role: "tool" },
): Promise<Database> {
  const { locationOf, open } = await (url.startsWith("file:")
    ? import("./sqlite/open")
    : import("./postgresql/open"));
  const location = locationOf(url);
  try {
    return await open(url, opening);
  } catch (error) {
    const { message, code } = error as Error & { code?: string };
    const why =
      error instanceof SetupError
        ? `. ${message}`
        : ` for writing. ${message || String(code)}. Mend that, or name another with --database or DATABASE_URL.`;
    throw new SetupError(`The database at ${location} can't be opened${why}`, { cause: error });
  }
}
