import { expect } from "@playwright/test";
import { generate } from "@/lib/solver/generator/generate";
import { toLine } from "@/lib/sudoku/grid";
import { button, cell, enter, fill, gridOn, movesLeft, visit } from "../support/browser-player";
import { skipCountdown } from "../support/timing";
import { test } from "./fixtures";

const PHONE = { viewport: { width: 360, height: 640 } };

test("a newcomer's first Race now is a 6×6 @quick", async ({ player, server }) => {
  const page = await player("", "/", PHONE);
  await button(page, "Race now").click();
  await expect(page).toHaveURL(/quick\/6x6-easy/);
  await server.skip(7000);
  await skipCountdown(server, page);
  expect(await gridOn(page)).toHaveLength(36);
  await expect(
    page.getByRole("group", { name: "Number pad" }).locator("[data-size] button"),
  ).toHaveCount(6);
  await server.skip(20_000);
  await fill(page);
  await expect(page.getByRole("heading", { name: /You won/ })).toBeVisible();
});

test("one picker gives each size; keys, notes and a hint keep to the grid", async ({ player }) => {
  const page = await player("", "/solo/expert/sizes");
  await button(page, "6×6").click();
  await expect(page).toHaveURL(/solo\/6x6-hard\//);
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  const [[empty, digit]] = await movesLeft(page);
  await enter(page, empty, 7);
  await expect(cell(page, empty)).toHaveAccessibleName(/empty/);
  await page.keyboard.press("f");
  await expect(cell(page, empty)).toHaveAccessibleName(
    new RegExp(`corner notes [1-6 ]*${digit}[1-6 ]*$`),
  );
  await cell(page, 35).click();
  await page.keyboard.press("ArrowRight");
  await expect(cell(page, 30)).toHaveAttribute("aria-selected", "true");
  await button(page, "Hint").click();
  await button(page, "Show me").click();
  await button(page, /Place the/).click();
  await expect.poll(async () => (await gridOn(page)) === (await gridOn(page, true))).toBe(false);
  await button(page, "4×4").click();
  await expect(page).toHaveURL(/solo\/4x4-medium\//);
  await button(page, "Easy").click();
  await expect(page).toHaveURL(/solo\/4x4-easy\//);
});

test("a child plays pictures beside a parent who sees digits, and they print", async ({
  player,
}) => {
  const room = "/coop/4x4-easy/orchard";
  const [parent, child] = [await player("Mum", room), await player("Kit", room, PHONE)];
  const [[empty, digit]] = await movesLeft(parent);
  await child.getByLabel("Pictures in place of digits").check();
  const picture = ["🍎", "🐟", "⭐", "🌳"][digit - 1];
  await cell(child, empty).click();
  await button(child, picture).click();
  await expect(cell(child, empty)).toHaveText(picture);
  await expect(cell(parent, empty)).toHaveText(String(digit));
  await visit(child, "/print?seed=4x4-easy/orchard");
  await expect(child.getByRole("grid")).toContainText(picture);
  await expect(child.getByRole("grid")).not.toContainText(/\d/);
});

test("How to play is a 4×4 that is solved rule by rule", async ({ player }) => {
  const page = await player("", "/", PHONE);
  await button(page, "How to play").click();
  const lesson = page.getByRole("region", { name: "The rules" });
  for (const [asked, answer] of [
    ["yellow row", 1],
    ["there already", 3],
    ["each column", 2],
    ["each box", 1],
  ]) {
    await expect(lesson.getByRole("status")).toContainText(asked);
    await lesson.getByRole("button", { name: String(answer) }).click();
  }
  for (const [index, answer] of [
    [5, 4],
    [7, 2],
  ]) {
    await lesson.getByRole("gridcell").nth(index).click();
    await lesson.getByRole("button", { name: String(answer) }).click();
  }
  await expect(lesson.getByRole("status")).toContainText("Solved!");
});

test("a 4×4 is typed in and a 6×6 pasted, and each is played", async ({ player }) => {
  const page = await player("", "/bring");
  await page.getByRole("radio", { name: "4×4" }).check();
  await cell(page, 0).click();
  await page.keyboard.type(toLine(generate("4x4-medium", "typed").givens));
  await expect(page.getByRole("heading", { name: "Medium 4×4" })).toBeVisible();
  const line = toLine(generate("6x6-hard", "pasted").givens);
  await page.getByLabel("Or paste it").fill(line);
  await expect(page.getByRole("heading", { name: "Hard 6×6" })).toBeVisible();
  await page.getByRole("link", { name: "Play alone" }).click();
  await expect(page).toHaveURL(/solo\/custom/);
  await expect(button(page, "Hint")).toBeEnabled();
  await expect.poll(() => gridOn(page)).toBe(line);
  await expect(button(page, "6×6")).toHaveAttribute("aria-pressed", "true");
});
