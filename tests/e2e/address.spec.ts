import { expect } from "@playwright/test";
import { Bot } from "../support/bot";
import { button, fill, gridOn } from "../support/browser-player";
import { HARD } from "../support/puzzles";
import { test } from "./fixtures";

test("Daily keeps its choices through Back, and the header's link leaves an earlier day", async ({
  player,
}) => {
  const page = await player("", "/daily");
  await expect(page.getByText("New puzzles in")).toBeVisible();
  await page.getByLabel("Medium").check();
  await page.getByRole("link", { name: "Play the medium puzzle" }).click();
  await expect(page.getByText("Ready?")).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Medium")).toBeChecked();

  await button(page, "Previous month").click();
  await page.getByRole("button", { name: /^15 / }).click();
  await expect(page.getByText("An earlier day")).toBeVisible();
  await page.getByRole("link", { name: "Daily" }).click();
  await expect(page.getByText("Today’s puzzles")).toBeVisible();
});

test("the calendar keeps its month through a reload", async ({ player }) => {
  const page = await player("Ann", "/daily?date=2025-03-10");
  await expect(async () => {
    await button(page, "Previous month").click();
    await expect(page).toHaveURL(/month=/, { timeout: 500 });
  }).toPass();
  const shown = await page.getByRole("heading", { name: /^\w+ 202\d$/ }).innerText();
  expect(shown).not.toBe("March 2025");
  await page.reload();
  await expect(page.getByRole("heading", { name: shown, exact: true })).toBeVisible();
});

test("a review's way back stays on this site, whatever its address says", async ({ player }) => {
  const page = await player("Ann", "/review?room=/elsewhere.example");
  await expect(page.getByRole("link", { name: "Back to the game" })).toHaveAttribute("href", "/");
});

test("a board chosen over the podium stays through a reload, for that round alone, and can be chosen offline", async ({
  player,
  server,
}) => {
  const host = await Bot.join(server.url, "race/beginner/going-on");
  const page = await player("Ann", "/race/beginner/going-on");
  await expect(page.getByText("On the line: 2")).toBeVisible();
  const race = async () => {
    await host.send({ type: "start" });
    await fill(page, 1);
    await host.send({ type: "end" });
  };
  await race();
  await button(page, "Keep solving, unscored").click();
  await fill(page, 1);
  const grid = await gridOn(page);
  await page.reload();
  await expect.poll(() => gridOn(page)).toBe(grid);

  await page.context().setOffline(true);
  await button(page, "Back to the podium").click();
  await button(page, "Keep solving, unscored").click();
  await expect.poll(() => gridOn(page)).toBe(grid);
  await page.context().setOffline(false);
  await expect(page.getByText("Online", { exact: true })).toBeAttached();

  await host.send({ type: "rematch" });
  await expect(page.getByText("On the line: 2")).toBeVisible();
  await race();
  await expect(button(page, "Keep solving, unscored")).toBeVisible();
});

test("a shared result opens on its own puzzle, and says if it had help", async ({ player }) => {
  const page = await player("", "/daily/hard/today", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await button(page, "Start").click();
  await gridOn(page);
  await button(page, "Hint").click();
  await button(page, "Get help, unranked").click();
  await button(page, "Close").click();
  await fill(page);
  await button(page, "Share my result").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain("with help");
  await page.goto(text.split("\n").at(-1) ?? "");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Daily Hard.*\d{4}-\d\d-\d\d$/);
});

test("Print keeps its sheet through a reload, and Watch its place in each view", async ({
  player,
}) => {
  const page = await player("", "/print");
  await expect(page.getByText("4. Medium")).toBeVisible();
  await page.getByLabel("Difficulty").selectOption("hard");
  await page.getByLabel("Solutions").check();
  await expect(page.getByText("4. Hard")).toHaveCount(2);
  const sheets = await page.locator("main").innerText();
  await page.reload();
  await expect(page.locator("main")).toHaveText(sheets, { useInnerText: true });

  await page.goto(`/watch?puzzle=${HARD.givens.join("")}`);
  await expect(page.getByText(/^1 of \d+/)).toBeVisible();
  await page.getByLabel("Position").fill("7");
  await page.getByLabel("As a program would").check();
  await expect(page.getByLabel("Position")).not.toHaveAttribute("max", "0");
  await page.getByLabel("Position").fill("30");
  await page.waitForURL(/move=30/);
  await page.reload();
  await expect(page.getByText("Move 30")).toBeVisible();
  await page.getByLabel("As a person would").check();
  await expect(page.getByText(/^8 of \d+/)).toBeVisible();
});

test("the home page reloads to its own game, and a look at a finished one doesn't make it forget", async ({
  player,
}) => {
  const page = await player("", "/solo/easy/long-finished");
  await fill(page);
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  await page.goto("/");
  await fill(page, 2);
  const grid = await gridOn(page);
  const other = await page.context().newPage();
  await other.goto("/solo/hard/in-another-tab");
  await gridOn(other);
  await page.reload();
  await expect.poll(() => gridOn(page)).toBe(grid);

  await page.goto("/solo/easy/long-finished");
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  await page.getByRole("link", { name: "Seedoku" }).click();
  await expect.poll(() => gridOn(page)).toBe(grid);
  await page.waitForURL(/solo\/easy/);
});

test("Back finds the home page's own game, after the logo has led to another", async ({
  player,
}) => {
  const page = await player("", "/");
  await fill(page);
  await expect(button(page, "Challenge a friend")).toBeVisible();
  const [address, grid] = [page.url(), await gridOn(page)];
  await page.getByRole("link", { name: "Seedoku" }).click();
  await expect.poll(() => gridOn(page)).not.toBe(grid);
  await page.goBack();
  await expect(page).toHaveURL(address);
  await expect.poll(() => gridOn(page)).toBe(grid);
});

test("Print keeps a link's choices and a seed's difficulty, and Back finds the last sheet", async ({
  player,
}) => {
  const page = await player("", "/print?per=6&difficulty=hard");
  await expect(page).toHaveURL(/seed=.*per=6&difficulty=hard/);
  const seed = await page.getByLabel("Seed").inputValue();
  await page.getByLabel("Seed").fill("easy/mine");
  await button(page, "Generate").click();
  await expect(page.getByLabel("Difficulty")).toHaveValue("easy");
  await page.getByLabel("Difficulty").selectOption("expert");
  await expect(page.getByText("expert/mine-1")).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Seed")).toHaveValue(seed);
});
