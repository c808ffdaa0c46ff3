import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ServerProcess } from "../tests/support/server-process";

const COMMITS = { "1.0.0": "5fd486e", "1.1.0": "f99fef9" };

/** This checkout, and the earlier releases that it is measured beside. */
export const VERSIONS = [...(Object.keys(COMMITS) as (keyof typeof COMMITS)[]), "this"] as const;
type Version = (typeof VERSIONS)[number];

/** Builds a release from git's history on first use, and gives its command. */
function commandOf(commit: string): string {
  const cwd = join(tmpdir(), `seedoku-${commit}`);
  if (!existsSync(join(cwd, ".next", "BUILD_ID"))) {
    mkdirSync(cwd, { recursive: true });
    const input = execFileSync("git", ["archive", commit], { maxBuffer: 2 ** 28 });
    execFileSync("tar", ["-x"], { cwd, input });
    execFileSync("npm", ["run", "build"], { cwd, stdio: ["ignore", 2, 2] });
  }
  return join(cwd, "bin", "seedoku.js");
}

export const serve = (version: Version): Promise<ServerProcess> =>
  version === "this"
    ? ServerProcess.start()
    : ServerProcess.start({ SEEDOKU_BACKUP_FOLDER: "" }, commandOf(COMMITS[version]));
