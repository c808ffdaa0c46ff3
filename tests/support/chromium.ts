import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export const onPath = (name: string, extra: string[] = []) =>
  [...(process.env.PATH ?? "").split(delimiter), ...extra]
    .map((folder) => join(folder, name))
    .find(existsSync);

/** From the CHROMIUM setting, or PATH, or Playwright's own download. */
export function findChromium(): string | undefined {
  const own = chromium.executablePath();
  return (
    process.env.CHROMIUM ||
    NAMES.map((name) => onPath(name)).find(Boolean) ||
    (existsSync(own) ? own : undefined)
  );
}

/** A name for this machine that, like a home network's address, is not a secure context. */
export const HOME_NETWORK_HOST = "seedoku.home";

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1`,
  ],
});
