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

/**
 * Chromium draws its address bar's popups as web pages, two for every new context, which doubles the cost of
 * opening a page. It reads only the last `--disable-features`, so Playwright's own list is repeated here.
 */
const DISABLED_FEATURES = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding",
  "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin,OptimizationHints",
  "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
];

export const launchOptions = (...args: string[]) => ({
  executablePath: findChromium(),
  args: [
    ...args,
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    `--disable-features=${DISABLED_FEATURES.join()}`,
    // The browser can reach this machine and no other.
    `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
  ],
});
