import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

const folders: string[] = [];
export const removeScratch = () =>
  folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true }));
process.on("exit", removeScratch);

export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "seedoku-")));
  return folders[folders.length - 1];
}

export const scratchDatabase = () => `file:${join(scratchFolder(), "seedoku.db")}`;

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Waits until a condition gives something, and gives that. */
export async function until<Value>(condition: () => Value | Promise<Value>, timeoutMs = 45_000) {
  for (
    const deadline = performance.now() + timeoutMs;
    performance.now() < deadline;
    await setTimeout(10)
  ) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`This never came true: ${condition.toString()}`);
}
