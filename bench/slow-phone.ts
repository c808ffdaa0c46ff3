import type { Browser, Page } from "@playwright/test";

/** In milliseconds, and bytes a second. A speed that is left out has no limit. */
interface Network {
  readonly latency: number;
  readonly downloadThroughput?: number;
  readonly uploadThroughput?: number;
}

/** A page of a phone's size, with nothing cached and the CPU slowed 4 times. */
export async function slowPhone(browser: Browser, network: Network): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    downloadThroughput: -1,
    uploadThroughput: -1,
    ...network,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}
