import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";

const PARTIAL = /\.[0-9a-f-]{36}\.partial(-journal)?$/;

/** Has a file written under a name of its own until it is whole, so that half a backup is never taken for one. */
export async function writeAtomically(
  file: string,
  write: (partial: string) => Promise<unknown>,
): Promise<void> {
  const partial = `${resolve(file)}.${randomUUID()}.partial`;
  // A backup holds the daily secret.
  const descriptor = openSync(partial, "wx", 0o600);
  try {
    await write(partial)
      .then(() => fsyncSync(descriptor))
      .finally(() => closeSync(descriptor));
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Removes what a kill has left of files whose names end like this. */
export function removePartials(folder: string, ending: string): void {
  for (const name of readdirSync(folder))
    if (PARTIAL.test(name) && name.replace(PARTIAL, "").endsWith(ending))
      rmSync(join(folder, name), { force: true });
}
