import { expect } from "@playwright/test";
import { button, fill, gridOn, reload, visit } from "../../support/browser-player";
import { request } from "../../support/http";
import { keptForOffline, test, WITH_SERVICE_WORKER } from "../fixtures";

test("from the front door: move, lose the network, move, reload, and the board is mine @quick", async ({
  player,
}) => {
  const page = await player("", "/", WITH_SERVICE_WORKER);
  await page.getByRole("link", { name: "Play alone" }).click();
  await fill(page, 1);
  await keptForOffline(page);
  await page.context().setOffline(true);
  await fill(page, 1);
  const grid = await gridOn(page);
  async function fromHome() {
    await visit(page, "/");
    await expect(page.getByRole("timer")).toHaveCount(0);
    await page.getByRole("link", { name: /^Play alone, easy/ }).click();
  }
  for (const reopen of [() => reload(page), fromHome]) {
    await reopen();
    await expect.poll(() => gridOn(page)).toBe(grid);
  }
  expect(
    await page.locator("header img").evaluate((logo: HTMLImageElement) => logo.naturalWidth),
  ).toBeGreaterThan(0);
});

test("behind a proxy that says 502, the icon lists my games, the latest first", async ({
  player,
  gateway,
}) => {
  const page = await player("", `${gateway.url}/coop/easy/earlier`, WITH_SERVICE_WORKER);
  await fill(page, 2);
  const earlier = await gridOn(page);
  await visit(page, `${gateway.url}/coop/hard/later`);
  await fill(page, 1);
  const later = await gridOn(page);
  await keptForOffline(page);
  gateway.become("bad gateway");
  await visit(page, gateway.url);
  await page
    .getByRole("link", { name: /^Solve together,/ })
    .first()
    .click();
  await expect.poll(() => gridOn(page)).toBe(later);

  await visit(page, `${gateway.url}/games`);
  await page.getByRole("link", { name: "Solve together, easy earlier" }).click();
  await expect.poll(() => gridOn(page)).toBe(earlier);
  await visit(page, `${gateway.url}/games`);
  await expect(page.getByText("You are offline")).toBeVisible();
  gateway.become("working");
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();
});

test("offline with no service worker, Generate and My games leave the game in place, and a full board is solved", async ({
  player,
}) => {
  const page = await player("", "/solo/easy/staying", { serviceWorkers: "block" });
  await fill(page, 2);
  await page.context().setOffline(true);
  await page.getByLabel("Seed", { exact: true }).fill("");
  for (const way of [button(page, "Generate"), page.getByRole("link", { name: "My games" })]) {
    await way.click();
    await expect(page.getByRole("dialog")).toContainText("needs the network");
    await button(page, "Stay here").click();
  }
  await fill(page);
  await expect(page.getByRole("heading", { name: "Solved" })).toBeInViewport();
  await page.context().setOffline(false);
  await expect(page.getByText("Watch the replay")).toBeVisible();
  await expect(page.getByRole("link", { name: "New puzzle" })).toBeVisible();
});

test("puzzles that were only looked at don't push a game off the device, and today's daily opens offline", async ({
  player,
  server,
}) => {
  const page = await player("", "about:blank", WITH_SERVICE_WORKER);
  // Offline, only the device's date says which day is today.
  await page.clock.setSystemTime((await request(server.url, "/api/daily")).body.now);
  await visit(page, "/daily/easy/today");
  await button(page, "Start").click();
  await fill(page, 2);
  const grid = await gridOn(page);
  await keptForOffline(page);
  for (let n = 0; n < 10; n++) {
    await visit(page, `/solo/easy/glance-${n}`);
    await gridOn(page);
  }
  await page.context().setOffline(true);
  await visit(page, "/solo/easy/glance-0");
  await expect(page.getByRole("link", { name: /Daily, easy/ })).toBeVisible();
  await visit(page, "/daily/easy/today");
  await expect.poll(() => gridOn(page)).toBe(grid);
});

test("on a network that hangs, a reload shows the board that the device holds", async ({
  player,
  gateway,
}) => {
  const page = await player("", `${gateway.url}/solo/easy/hanging`, WITH_SERVICE_WORKER);
  await fill(page, 2);
  const grid = await gridOn(page);
  await keptForOffline(page);
  await expect
    .poll(() => page.evaluate(async () => Boolean(await caches.match("/kept-games"))))
    .toBe(true);
  gateway.become("silent");
  // It doesn't wait until a request has been given up.
  const failed: string[] = [];
  page.on(
    "requestfailed",
    (request) => request.url().endsWith("/session") && failed.push(request.url()),
  );
  await reload(page);
  expect([await gridOn(page), failed]).toEqual([grid, []]);
});
