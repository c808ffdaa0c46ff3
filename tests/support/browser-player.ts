import { expect, type Page } from "@playwright/test";
import { emptyCells, solutionOf } from "./bot";

export const cell = (page: Page, index: number) => page.getByRole("gridcell").nth(index);
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const padKey = (page: Page, digit: number) => page.locator(`button[value="${digit}"]`);

/** The digits on the board, or with `onlyGivens` the puzzle. */
export async function gridOn(page: Page, onlyGivens = false) {
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  return page
    .getByRole("gridcell")
    .evaluateAll(
      (cells, only) =>
        cells
          .map((each) =>
            (only && !each.ariaReadOnly) || each.children.length > 0
              ? "."
              : each.textContent || ".",
          )
          .join(""),
      onlyGivens,
    );
}

/** The empty cells, each with its right digit. */
export async function movesLeft(page: Page) {
  const solution = solutionOf(await gridOn(page, true));
  return emptyCells(await gridOn(page)).map((index) => [index, solution[index]] as const);
}

export async function cellCentre(page: Page, index: number): Promise<[number, number]> {
  const { x, y, width } = await page
    .getByRole("grid")
    .evaluate((grid) => grid.getBoundingClientRect().toJSON());
  return [x + (((index % 9) + 0.5) * width) / 9, y + ((Math.floor(index / 9) + 0.5) * width) / 9];
}

export async function enter(page: Page, index: number, ...keys: (number | string)[]) {
  await page
    .locator(`[data-cell="${index}"]`)
    .evaluate((target: HTMLElement) => target.scrollIntoView({ block: "nearest" }));
  await page.mouse.click(...(await cellCentre(page, index)));
  for (const key of keys) await page.keyboard.press(String(key));
  // A key is acted on once its echo has been painted, or another has come.
  if (keys.length > 0) await page.keyboard.press("Shift");
}

export async function fill(page: Page, count = 81) {
  for (const [index, digit] of (await movesLeft(page)).slice(0, count))
    await enter(page, index, digit);
}
