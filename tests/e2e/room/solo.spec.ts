import { expect, type Page } from "@playwright/test";
import { button, fill, gridOn, reload, visit } from "../../support/browser-player";
import { expectToast } from "../../support/timing";
import { setHidden, test } from "../fixtures";

// Its first row is . . . 4 . . . . . and solves as 7 5 8 4 2 9 6 3 1.
const SOLO = "/solo/hard/amber-otter-42";

const timer = (page: Page) => page.getByRole("timer", { name: "Time" });
const secondsIn = (text: string) =>
  text.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
const clockOf = async (page: Page) => secondsIn(await timer(page).innerText());
const untilClock = (page: Page, seconds: number) =>
  expect.poll(() => clockOf(page)).toBeGreaterThanOrEqual(seconds);

test("a game alone is one tap from home, and a saved seed brings back its puzzle and my progress @quick", async ({
  player,
}) => {
  const page = await player("", "/");
  await page.getByRole("link", { name: "Play alone" }).click();
  await fill(page, 3);
  const seedBox = page.getByLabel("Seed", { exact: true });
  const [seed, grid] = [await seedBox.inputValue(), await gridOn(page)];
  await reload(page);
  await expect.poll(() => gridOn(page)).toBe(grid);

  await button(page, "Expert").click();
  await expect(seedBox).toHaveValue(/^expert\/[a-z]+-[a-z]+-[a-z]+-\d+$/);
  await seedBox.fill("?!");
  await seedBox.press("Enter");
  await expect(page.getByText("A seed needs at least one")).toBeVisible();
  await seedBox.fill(seed.toUpperCase());
  await seedBox.press("Enter");
  await expect.poll(() => gridOn(page)).toBe(grid);

  await visit(page, "/games");
  await page.getByRole("link", { name: /Resume/ }).click();
  await expect.poll(() => gridOn(page)).toBe(grid);
  await visit(page, `/solo/easy/${encodeURIComponent("С Рождеством 🎄")}`);
  await expect(seedBox).toHaveValue("easy/с-рождеством-🎄");
});

test("solo pauses and hides the board, on request and when the tab is hidden @quick", async ({
  player,
  server,
}) => {
  const page = await player("", SOLO);
  await button(page, "Pause").click();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await reload(page);
  await expect(button(page, "Resume")).toBeVisible();
  await server.skip(600_000);
  await button(page, "Resume").click();
  await setHidden(page, true);
  await expect(page.getByRole("grid")).toHaveCount(0);
  await setHidden(page, false);
  await expect(page.getByRole("grid")).toBeVisible();
  const shown = await page.getByRole("timer").innerText();
  expect(shown).toMatch(/^0:/);
  await expect(page.getByRole("timer")).not.toHaveText(shown);
});

test("Generate says what it did with an unchanged seed, a difficulty gives another puzzle, and a typed seed is kept", async ({
  player,
}) => {
  const page = await player("", "/solo/medium/unchanged");
  await expectToast(page, "This is that seed’s puzzle", () => button(page, "Generate").click());
  await button(page, "Medium").click();
  const seedBox = page.getByLabel("Seed", { exact: true });
  await expect(seedBox).toHaveValue(/^medium\/\w+-\w+-\w+-\d+$/);
  await seedBox.fill("my own words");
  await button(page, "Hard").click();
  await expect(page).toHaveURL(/solo\/hard\/my-own-words$/);
});

test("with one game in two tabs, hiding one leaves the other playing", async ({ player }) => {
  const first = await player("", "/solo/easy/two-tabs");
  await gridOn(first);
  const second = await first.context().newPage();
  await visit(second, first.url());
  await gridOn(second);
  await setHidden(first, true);
  await untilClock(second, (await clockOf(second)) + 2);
  await expect(second.getByRole("grid")).toBeVisible();
});

test("my expected time follows a finish, a tab that is shown again and a failed request", async ({
  player,
  server,
}) => {
  const page = await player("", "/solo/easy/first-solve");
  const [hidden, cutOff] = [await page.context().newPage(), await page.context().newPage()];
  await visit(hidden, "/solo/easy/hidden");
  await gridOn(hidden);
  await setHidden(hidden, true);
  await fill(page, 1);
  await server.skip(60_000);
  await fill(page);
  await expect(page.getByText(/about .* for you/)).toBeVisible();
  await setHidden(hidden, false);
  await expect(hidden.getByText(/about .* for you/)).toBeVisible();

  await cutOff.route("**/api/me/pace", (route) => route.abort());
  const failed = cutOff.waitForEvent("requestfailed", (each) => each.url().endsWith("/pace"));
  await visit(cutOff, "/solo/easy/cut-off");
  await failed;
  await cutOff.unrouteAll();
  await expect(cutOff.getByText(/about .* for you/)).toBeVisible();
});

test("the screen stays on while I am playing, and not while paused", async ({ player }) => {
  const page = await player("", "about:blank");
  await page.addInitScript(() => {
    const hold = (change: number) =>
      (document.body.dataset.locks = String(Number(document.body.dataset.locks ?? 0) + change));
    navigator.wakeLock.request = async () => (hold(1), { release: async () => hold(-1) });
  });
  await visit(page, "/solo/easy/awake");
  await expect(page.locator("body")).toHaveAttribute("data-locks", "1");
  await button(page, "Pause").click();
  await expect(page.locator("body")).toHaveAttribute("data-locks", "0");
});
