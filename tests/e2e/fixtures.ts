import { type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { closeBots } from "../support/bot";
import { ServerProcess } from "../support/server-process";

type NewPlayer = (name: string, path: string, options?: BrowserContextOptions) => Promise<Page>;

/** `server` is the real one, built for production. `player` opens a page in a browser of its own. */
export const test = base.extend<{ player: NewPlayer }, { server: ServerProcess }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await ServerProcess.start();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  player: async ({ browser, server }, use) => {
    const pages: Page[] = [];
    const faults: string[] = [];
    await use(async (name, path, options) => {
      const page = await (await browser.newContext({ baseURL: server.url, ...options })).newPage();
      pages.push(page);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on(
        "console",
        (message) =>
          /Content.Security.Policy|TypeError|React error/.test(message.text()) &&
          faults.push(message.text()),
      );
      if (name) await page.request.post("/api/session", { data: { name } });
      await page.goto(path);
      return page;
    });
    closeBots();
    for (const page of pages) await page.context().close();
    expect(faults).toEqual([]);
  },
});

export const marksIn = (page: Page, index: number) =>
  page.locator(`[data-cell="${index}"] i`).allTextContents();

export const hasNoSidewaysScroll = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth);

/** Headless tabs are always visible, so this tells the page what a real browser would. */
export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Waits until the service worker has the page and all its files. */
export const keptForOffline = (page: Page) =>
  expect
    .poll(() =>
      page.evaluate(async () => {
        const files = performance
          .getEntriesByType("resource")
          .filter(({ name }) => name.includes("/_next/static/"));
        return (await (await caches.open("seedoku")).keys()).length > files.length;
      }),
    )
    .toBe(true);
