import { expect } from "@playwright/test";
import { Bot } from "../../support/bot";
import { button, fill, gridOn, online, reload, visit } from "../../support/browser-player";
import { HARD } from "../../support/puzzles";
import { skipCountdown } from "../../support/timing";
import { test } from "../fixtures";

test("a board chosen over the podium stays through a reload, for that round alone, and can be chosen offline", async ({
  player,
  server,
}) => {
  const host = await Bot.join(server.url, "race/beginner/going-on");
  const page = await player("Ann", "/race/beginner/going-on");
  await expect(page.getByRole("heading", { name: "2 players" })).toBeVisible();
  const race = async () => {
    await host.send({ type: "start" });
    await skipCountdown(server, page);
    await fill(page, 1);
    await host.send({ type: "end" });
  };
  await race();
  await button(page, "Keep solving, just for fun").click();
  await fill(page, 1);
  const grid = await gridOn(page);
  await reload(page);
  await expect.poll(() => gridOn(page)).toBe(grid);

  await page.context().setOffline(true);
  await button(page, "Back to the podium").click();
  await button(page, "Keep solving, just for fun").click();
  await expect.poll(() => gridOn(page)).toBe(grid);
  await page.context().setOffline(false);
  await expect(online(page)).toBeAttached();

  await host.send({ type: "rematch" });
  await expect(page.getByRole("heading", { name: "2 players" })).toBeVisible();
  await race();
  await expect(button(page, "Keep solving, just for fun")).toBeVisible();
});

test("Print keeps its sheet through a reload, and Watch its place in each view", async ({
  player,
}) => {
  const page = await player("", "/print");
  await expect(page.getByText("4. Medium")).toBeVisible();
  await button(page, "Hard").click();
  await page.getByLabel("Solutions").check();
  await expect(page.getByText("4. Hard")).toHaveCount(2);
  const sheets = await page.locator("main").innerText();
  await reload(page);
  await expect(page.locator("main")).toHaveText(sheets, { useInnerText: true });

  await visit(page, `/watch?puzzle=${HARD.givens.join("")}`);
  await expect(page.getByText(/^1 of \d+/)).toBeVisible();
  await page.getByLabel("Position").fill("7");
  await page.waitForURL(/step=7/);
  await visit(page, `/watch?puzzle=${HARD.givens.join("")}&by=program`);
  await expect(page.getByLabel("Position")).not.toHaveAttribute("max", "0");
  await page.getByLabel("Position").fill("30");
  await page.waitForURL(/move=30/);
  await reload(page);
  await expect(page.getByText("Move 30")).toBeVisible();
  await page.goBack();
  await expect(page.getByText(/^8 of \d+/)).toBeVisible();
});

test("Back from home finds the same game, and Play alone then gives a new one at its difficulty", async ({
  player,
}) => {
  const page = await player("", "/solo/hard");
  await fill(page, 2);
  const [address, grid] = [page.url(), await gridOn(page)];
  await page.getByRole("link", { name: "Seedoku" }).click();
  await expect(button(page, "Race now")).toBeVisible();
  await page.goBack();
  await expect.poll(() => gridOn(page)).toBe(grid);
  await page.goForward();
  await page.getByRole("link", { name: "Play alone" }).click();
  await page.waitForURL(/solo\/hard\/./);
  expect(page.url()).not.toBe(address);
});
