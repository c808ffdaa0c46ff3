import { expect } from "@playwright/test";
import { button, cell, enter, reload, unfold, visit } from "../../support/browser-player";
import { marksIn, test } from "../fixtures";

// Its first row is . . . 4 . . . . . and solves as 7 5 8 4 2 9 6 3 1.
const SOLO = "/solo/hard/amber-otter-42";

test("settings last, ? lists the keys, and a printout is black on white in the dark theme", async ({
  player,
}) => {
  const page = await player("", SOLO);
  await enter(page, 0, 7, "?");
  await unfold(page, "Keys");
  await expect(page.getByRole("dialog")).toContainText("Corner note");
  await page.keyboard.press("Escape");
  await button(page, "Menu and settings").click();
  await page.getByLabel("Dark").check();
  const settings = page.getByRole("region", { name: "Settings" });
  await expect(settings.locator("fieldset, [type=checkbox]")).toHaveCount(4);
  await unfold(page, /^More$/);
  for (const label of ["Show the clock", "Shade the selected", "clears its notes"])
    await page.getByLabel(label).uncheck();
  await reload(page);
  await enter(page, 1, "Shift+Digit8");
  await enter(page, 2, 8);
  expect(await marksIn(page, 1)).toEqual(["8"]);
  await expect(page.locator('[role="timer"], [data-houses-of]')).toHaveCount(0);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 22, 25)");

  await page.emulateMedia({ media: "print" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(cell(page, 2)).toHaveCSS("background-color", "rgb(255, 255, 255)");
  for (const index of [0, 3]) await expect(cell(page, index)).toHaveCSS("color", "rgb(0, 0, 0)");
});

test("a setting changed in one tab joins those changed in another", async ({ player }) => {
  const first = await player("", "/games");
  const second = await first.context().newPage();
  await visit(second, "/games");
  for (const page of [first, second]) {
    await expect(page.getByText("Every game that")).toBeVisible();
    await button(page, "Menu and settings").click();
    await unfold(page, /^More$/);
  }
  await first.getByLabel("Dark").check();
  await second.getByLabel("Show the clock").uncheck();
  await expect(first.getByLabel("Show the clock")).not.toBeChecked();
  await expect(second.locator("html")).toHaveAttribute("data-theme", "dark");
});
