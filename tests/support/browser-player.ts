import { expect, type Page } from "@playwright/test";
import type { Rules } from "@/lib/sudoku/rules";
import { emptyCells, solutionOf } from "./bot";

export const cell = (page: Page, index: number) => page.getByRole("gridcell").nth(index);
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
export const list = (page: Page, name: string) => page.getByRole("list", { name, exact: true });
export const padKey = (page: Page, digit: number) => page.locator(`button[value="${digit}"]`);

/** There while the page's game is connected. A player sees nothing of it. */
export const online = (page: Page) => page.locator('[data-online="true"]');

/** Opens a folded part of a page, such as More in the settings, or a person's controls. */
export const unfold = (page: Page, summary: string | RegExp) =>
  page.locator("summary:visible").filter({ hasText: summary }).click();

/** Waits until the page has hydrated. Before that, clicks and keys are lost. */
export const ready = (page: Page) =>
  page.waitForFunction(() => "ready" in document.documentElement.dataset);

export async function visit(page: Page, url: string) {
  await page.goto(url);
  await ready(page);
}

export async function reload(page: Page) {
  await page.reload();
  await ready(page);
}

/** The digits on the board, or with `onlyGivens` the puzzle. */
export async function gridOn(page: Page, onlyGivens = false) {
  // By CSS, since working out 81 roles is slow and this is asked very often.
  const cells = page.locator("[role=gridcell]:visible");
  // A board is drawn whole.
  await expect(cells.first()).toBeVisible();
  return cells.evaluateAll(
    (all, only) =>
      all
        .map((each) =>
          (only && !each.ariaReadOnly) || each.children.length > 0 ? "." : each.textContent || ".",
        )
        .join(""),
    onlyGivens,
  );
}

/** The empty cells, each with its right digit. */
export async function movesLeft(page: Page, rules?: Rules) {
  const solution = solutionOf(await gridOn(page, true), rules);
  return emptyCells(await gridOn(page)).map((index) => [index, solution[index]] as const);
}

export async function cellCentre(page: Page, index: number): Promise<[number, number]> {
  const { x, y, width } = await page
    .locator(`[data-cell="${index}"]:visible`)
    .evaluate((target) => target.getBoundingClientRect().toJSON());
  return [x + width / 2, y + width / 2];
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

/** Enters so many right digits. All but the last go in one burst, since real clicks cost five times as much. */
export async function fill(page: Page, count = 81, rules?: Rules) {
  const moves = (await movesLeft(page, rules)).slice(0, count);
  const last = moves.pop();
  if (moves.length > 0) await enterInOneBurst(page, moves);
  if (last) await enter(page, ...last);
}

/** Sends the page the events of a click and a key for each move, with no frame drawn in between. */
const enterInOneBurst = (page: Page, moves: (readonly [index: number, digit: number])[]) =>
  page.locator("[role=grid]:visible").evaluate(async (grid, all) => {
    const cells = grid.querySelectorAll("[data-cell]");
    const boxes = [...cells].map((each) => each.getBoundingClientRect());
    const mouse = { bubbles: true, isPrimary: true, pointerType: "mouse" };
    for (const [index, digit] of all) {
      const { x, y, width } = boxes[index];
      const at = { ...mouse, clientX: x + width / 2, clientY: y + width / 2 };
      for (const event of [
        new PointerEvent("pointerdown", at),
        new PointerEvent("pointerup", at),
        new KeyboardEvent("keydown", { key: String(digit), bubbles: true }),
        new KeyboardEvent("keydown", { key: "Shift", bubbles: true }),
      ]) {
        cells[index].dispatchEvent(event);
        // React renders in a microtask.
        await Promise.resolve();
      }
    }
  }, moves);
