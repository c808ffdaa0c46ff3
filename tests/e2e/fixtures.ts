import {
  type BrowserContextOptions,
  expect,
  type Locator,
  type Page,
  test as base,
} from "@playwright/test";
import { closeBots } from "../support/bot";
import { unfold, visit } from "../support/browser-player";
import { startProxy } from "../support/proxy";
import { ServerProcess } from "../support/server-process";

type NewPlayer = (name: string, path: string, options?: BrowserContextOptions) => Promise<Page>;

interface Fixtures {
  /** The real one, built for production. Tests share it, and each starts on a new day. */
  server: ServerProcess;
  /** For a test that needs other settings, or an empty database. */
  startServer: (settings?: Record<string, string>) => Promise<ServerProcess>;
  /** A proxy in front of `server`, which can be made to fail. */
  gateway: Awaited<ReturnType<typeof startProxy>>;
  /** Opens a page in a browser of its own, and waits until it is ready. An error in the page fails the test. */
  player: NewPlayer;
}

export const test = base.extend<Fixtures, { workerServer: ServerProcess }>({
  workerServer: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await ServerProcess.start();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  server: async ({ workerServer }, use) => {
    await workerServer.skipToTomorrow();
    await use(workerServer);
    await workerServer.releaseClock();
  },
  // eslint-disable-next-line no-empty-pattern -- as above
  startServer: async ({}, use) => {
    const started: ServerProcess[] = [];
    await use(async (settings) => {
      const server = await ServerProcess.start(settings);
      started.push(server);
      await server.skipToTomorrow();
      return server;
    });
    for (const server of started) await server.stop();
  },
  gateway: async ({ server }, use) => {
    const gateway = await startProxy(server.url);
    await use(gateway);
    gateway.stop();
  },
  player: async ({ browser, server }, use) => {
    const pages: Page[] = [];
    const faults = new Set<string>();
    await use(async (name, path, options) => {
      const page = await (await browser.newContext({ baseURL: server.url, ...options })).newPage();
      pages.push(page);
      page.on("pageerror", (error) => faults.add(error.message));
      page.on(
        "console",
        (message) =>
          /^(?!Failed to fetch RSC).*(Content.Security.Policy|TypeError|React error)/.test(
            message.text(),
          ) && faults.add(message.text()),
      );
      if (name) await page.request.post("/api/session", { data: { name } });
      if (options?.javaScriptEnabled === false) await page.goto(path);
      else if (path !== "about:blank") await visit(page, path);
      return page;
    });
    closeBots();
    for (const page of pages) await page.context().close();
    expect([...faults]).toEqual([]);
  },
});

/** Does something in a shared room's sheet of options. */
export async function inSheet(page: Page, act: () => Promise<unknown>) {
  await page.getByRole("button", { name: "People and options" }).click();
  await act();
  await page.keyboard.press("Escape");
}

export async function toggleSetting(page: Page, label: string) {
  await page.getByRole("button", { name: "Menu and settings" }).click();
  await unfold(page, /^More$/);
  await page.getByLabel(label).click();
  await page.keyboard.press("Escape");
}

/** For a bot that plays as the page's own player. */
export const sessionOf = async (page: Page) => (await page.request.post("/api/session")).json();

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

export const WITH_SERVICE_WORKER = { serviceWorkers: "allow" } as const;

/** Waits until the service worker has the page and all its files. */
export const keptForOffline = (page: Page) =>
  expect
    .poll(() =>
      page.evaluate(async () => {
        return Boolean(
          navigator.serviceWorker.controller && (await caches.match("/_next/static/files.json")),
        );
      }),
    )
    .toBe(true);

/** Two clicks on one spot, the second as soon as the first has had its `effect`. */
export async function doubleTap(target: Locator, effect?: () => Promise<unknown>) {
  // Not a trial click: the page would hear its press, and take it for the first tap.
  await expect(target).toBeEnabled();
  await target.hover();
  const box = await target.boundingBox();
  const [x, y] = [
    Number(box?.x) + Number(box?.width) / 2,
    Number(box?.y) + Number(box?.height) / 2,
  ];
  // However slow this machine is, the page is told that they were 150 ms apart.
  const devtools = await target.page().context().newCDPSession(target.page());
  const began = Date.now() / 1000;
  for (const [clickCount, timestamp] of [
    [1, began],
    [2, began + 0.15],
  ]) {
    for (const type of ["mousePressed", "mouseReleased"] as const)
      await devtools.send("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        button: "left",
        clickCount,
        timestamp,
      });
    if (clickCount === 1) await effect?.();
  }
}
