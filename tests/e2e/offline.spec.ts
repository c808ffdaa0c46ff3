import { expect } from "@playwright/test";
import { Bot } from "../support/bot";
import { button, enter, fill, gridOn } from "../support/browser-player";
import { keptForOffline, test } from "./fixtures";

test("from the front door: move, lose the network, move, reload, and the board is mine", async ({
  player,
}) => {
  const page = await player("", "/");
  await fill(page, 1);
  await keptForOffline(page);
  await page.context().setOffline(true);
  await fill(page, 1);
  const grid = await gridOn(page);
  for (const reopen of [() => page.reload(), () => page.goto("/")]) {
    await reopen();
    await expect.poll(() => gridOn(page)).toBe(grid);
  }
  expect(
    await page.locator("header img").evaluate((logo: HTMLImageElement) => logo.naturalWidth),
  ).toBeGreaterThan(0);
});

test("behind a proxy that says 502, the icon opens my latest room, and my other games are there too", async ({
  player,
  gateway,
}) => {
  const page = await player("", `${gateway.url}/coop/easy/earlier`);
  await fill(page, 2);
  const earlier = await gridOn(page);
  await page.goto(`${gateway.url}/coop/hard/later`);
  await fill(page, 1);
  const later = await gridOn(page);
  await keptForOffline(page);
  gateway.become("bad gateway");
  await page.goto(gateway.url);
  await expect.poll(() => gridOn(page)).toBe(later);

  await page.goto(`${gateway.url}/games`);
  await page.getByRole("link", { name: "Co-op, easy earlier" }).click();
  await expect.poll(() => gridOn(page)).toBe(earlier);
  await page.goto(`${gateway.url}/games`);
  await expect(page.getByText("You are offline")).toBeVisible();
  gateway.become("working");
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();
});

test("offline with no service worker, Generate and My games leave the game in place, and a full board waits", async ({
  player,
}) => {
  const page = await player("", "/solo/easy/staying", { serviceWorkers: "block" });
  await fill(page, 2);
  await page.context().setOffline(true);
  await page.getByLabel("Seed", { exact: true }).fill("");
  for (const way of [button(page, "Generate"), page.getByRole("link", { name: "My games" })]) {
    await way.click();
    await expect(page.getByRole("dialog")).toContainText("need the network");
    await button(page, "Stay here").click();
  }
  await fill(page);
  await expect(page.getByText("waiting to be checked")).toBeInViewport();
  await page.context().setOffline(false);
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  await expect(page.getByRole("link", { name: "New puzzle" })).toBeVisible();
});

test("an Undo made offline takes back what that tab showed it taking back", async ({
  player,
  server,
}) => {
  const page = await player("Ann", "/solo/hard/amber-otter-42");
  const laptop = await Bot.join(
    server.url,
    "solo/hard/amber-otter-42",
    await (await page.request.post("/api/session")).json(),
  );
  await enter(page, 0, 7);
  await expect.poll(async () => (await laptop.view()).grid).toMatch(/^7/);
  await page.context().setOffline(true);
  await laptop.send({ type: "set", cell: 1, digit: 5 });
  await button(page, "Undo").click();
  await page.context().setOffline(false);
  await expect.poll(async () => (await laptop.view()).grid).toMatch(/^\.5/);
});

test("a network that drops silently shows after four ticks of an unanswered move, and chat waits", async ({
  player,
  gateway,
}) => {
  const page = await player("Ann", "about:blank");
  await page.clock.install();
  await page.goto(`${gateway.url}/coop/hard/silent`);
  await expect(page.getByLabel("Message")).toBeVisible();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  gateway.become("silent");
  await fill(page, 1);
  await page.getByLabel("Message").fill("anyone there?");
  await button(page, "Send").click();
  await page.clock.runFor(4500);
  await expect(page.getByText("1 move waiting")).toBeVisible();
  await expect(page.getByRole("log")).toHaveText("anyone there? waiting");
  gateway.become("working");
  await page.clock.resume();
  await expect(page.getByRole("log")).toHaveText("Ann anyone there?");
});

test("a script that is missing after an upgrade leaves the room as it is", async ({ player }) => {
  const page = await player("", "/coop/easy/upgraded", { serviceWorkers: "block" });
  await expect(button(page, "People and options")).toBeVisible();
  await page.route("**/_next/static/**", (route) => route.fulfill({ status: 404 }));
  await button(page, "People and options").click();
  await expect(page.getByText("didn’t load")).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByText("Open the big screen")).toBeVisible();
  await page.keyboard.press("Escape");
  await fill(page, 1);
});

test("on a network that has gone silent, Generate gives up and leaves the game, also once it is back", async ({
  player,
  gateway,
}) => {
  const page = await player("", `${gateway.url}/solo/easy/kept`, { serviceWorkers: "block" });
  await fill(page, 1);
  await page.getByLabel("Seed", { exact: true }).fill("");
  gateway.become("silent");
  await button(page, "Generate").click();
  await expect(button(page, "Generate")).toHaveAttribute("aria-busy", "true");
  await button(page, "Stay here").click();
  gateway.become("working");
  await fill(page);
  await expect(button(page, "Challenge a friend")).toBeVisible();
  await expect(page).toHaveURL(/solo\/easy\/kept/);
});

test("puzzles that were only looked at don't push a game off the device, and today's daily opens offline", async ({
  player,
}) => {
  const page = await player("", "/daily/easy/today");
  await button(page, "Start").click();
  await fill(page, 2);
  const grid = await gridOn(page);
  await keptForOffline(page);
  for (let n = 0; n < 10; n++) {
    await page.goto(`/solo/easy/glance-${n}`);
    await gridOn(page);
  }
  await page.context().setOffline(true);
  await page.goto("/solo/easy/glance-0");
  await expect(page.getByRole("link", { name: /Daily, easy/ })).toBeVisible();
  await page.goto("/daily/easy/today");
  await expect.poll(() => gridOn(page)).toBe(grid);
});
