import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { SetupError } from "../setup-error";
import { copyDatabase } from "./copy";
import type { Database } from "./database";
import { openDatabase } from "./open";

const vacuumInto = ({ prisma }: Database, path: string): Promise<number> =>
  prisma.$executeRaw`VACUUM INTO ${path}`;

/** Writes a database, as it stands at one moment, to a SQLite file. It may be in use meanwhile. */
export async function backUp(database: Database, file: string): Promise<void> {
  if (existsSync(file))
    throw new SetupError(`${file} already exists. A backup never overwrites a file.`);
  // Under another name until it is whole, so that half a backup is never taken for one.
  const [partial, staged] = [`${resolve(file)}.partial`, `${resolve(file)}.staged`];
  try {
    writeFileSync(partial, "", { mode: 0o600 });
    if (database.provider === "sqlite") await vacuumInto(database, partial);
    else {
      const copy = await openDatabase(`file:${staged}`);
      await copyDatabase(database, copy, () => undefined)
        .then(() => vacuumInto(copy, partial))
        .finally(() => copy.close());
    }
    renameSync(partial, file);
  } catch (error) {
    throw new SetupError(`The backup can't be written to ${file}. ${(error as Error).message}`);
  } finally {
    for (const path of [partial, staged, `${staged}-wal`, `${staged}-shm`])
      rmSync(path, { force: true });
  }
}
