import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { freePort } from "./scratch";
import { BIN } from "./server-process";
import { V8_FLAGS } from "./v8-flags";

/** Starts the server on a database, and kills it on a line that matches. Gives its lines, each with its time. */
export async function serveUntil(url: string, last: RegExp) {
  const flags = ["--database", url, "--host", "127.0.0.1", "--port", String(await freePort())];
  const server = spawn(process.execPath, [...V8_FLAGS, BIN, "serve", ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [began, exited] = [performance.now(), once(server, "exit")];
  const lines: { text: string; ms: number }[] = [];
  for await (const text of createInterface(server.stdout)) {
    lines.push({ text, ms: performance.now() - began });
    if (last.test(text)) break;
  }
  server.kill("SIGKILL");
  await exited;
  return lines;
}
