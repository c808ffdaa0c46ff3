import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";

const folder = new URL("peers/", import.meta.url);

/** Loads a peer from bench/peers, installing them there on first use. */
export function loadPeer(name: string): unknown {
  if (!existsSync(new URL("node_modules", folder)))
    execSync("npm ci", { cwd: folder, stdio: ["ignore", 2, 2] });
  return createRequire(folder)(name);
}
