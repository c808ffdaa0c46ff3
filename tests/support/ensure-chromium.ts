// Makes sure that the browser tests have a browser.
import { spawnSync } from "node:child_process";
import { findChromium } from "./chromium";

const run = (command: string) =>
  spawnSync(command, { shell: true, stdio: "inherit", timeout: 600_000 });

if (!findChromium()) run("npx playwright install --no-shell chromium");
if (!findChromium() && process.getuid?.() === 0)
  run("apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium");
if (!findChromium()) {
  console.error(
    "No Chromium was found, and none could be fetched. Install one, or set CHROMIUM to its path.",
  );
  process.exit(1);
}
