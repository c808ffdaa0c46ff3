// Serves for development: Next reloads the pages, and the server restarts when its code changes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { context } from "esbuild";
import { BUNDLE } from "./bundle.js";

/** @type {import("node:child_process").ChildProcess | undefined} */
let server;

/** @param {import("esbuild").BuildResult} result */
async function restart({ errors }) {
  if (errors.length > 0) return;
  if (server?.kill()) await once(server, "exit");
  server = spawn(process.execPath, ["bin/seedoku.js", "serve", "--dev", ...process.argv.slice(2)], {
    stdio: "inherit",
  });
}

process.on("SIGTERM", () => process.exit());
process.on("exit", () => server?.kill());
const watcher = await context({
  ...BUNDLE,
  plugins: [{ name: "restart", setup: (build) => build.onEnd(restart) }],
});
await watcher.watch();
