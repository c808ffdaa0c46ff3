import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { SetupError } from "../runtime/setup-error";
import { writeAtomically } from "../store/db/sqlite/atomic-write";
import { locationOf, NO_FILE } from "../store/db/sqlite/open";
import { copyFile } from "../store/db/sqlite/read-only";

interface Source {
  readonly location: string;
  readonly copyTo: (file: string) => Promise<unknown>;
}

async function sourceAt(url: string): Promise<Source> {
  if (url.startsWith("file:")) {
    const location = locationOf(url);
    if (!existsSync(location)) throw new SetupError(`${location} can't be backed up. ${NO_FILE}`);
    return { location, copyTo: (file) => copyFile(location, file) };
  }
  const location = (await import("../store/db/postgresql/open")).locationOf(url);
  const { dump } = await import("../store/db/postgresql/dump");
  return { location, copyTo: (file) => dump(url, file) };
}

/** Writes any release's database to a SQLite file, and changes nothing in it. Gives its location. */
export async function backUp(url: string, file: string): Promise<string> {
  if (existsSync(file))
    throw new SetupError(`${file} already exists. A backup never overwrites a file.`);
  if (!existsSync(dirname(file))) throw new SetupError(`There is no folder ${dirname(file)}.`);
  const { location, copyTo } = await sourceAt(url);
  await writeAtomically(file, copyTo).catch((error: unknown) => {
    const { message, code } = error as Error & { code?: string };
    throw new SetupError(`${location} can't be backed up to ${file}. ${message || String(code)}`);
  });
  return location;
}
