import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { ServerProcess } from "./server-process";

/** As on a full disk, no file of the server's can be written past its first page. It takes no rights. */
export function setDiskFull({ child }: ServerProcess, isFull: boolean) {
  execFileSync("prlimit", [`--pid=${child.pid}`, `--fsize=${isFull ? 4096 : "unlimited"}:`]);
}

/** It changes if any file in a folder is written, made or removed, even for a moment. */
export const stateOf = (folder: string) => ({
  changedAt: statSync(folder).mtimeMs,
  files: readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "base64")]),
});
