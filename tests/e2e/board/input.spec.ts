import { expect, type Page } from "@playwright/test";
import {
  button,
  cell,
  cellCentre,
  enter,
  gridOn,
  movesLeft,
  padKey,
  reload,
  visit,
} from "../../support/browser-player";
import { HARD } from "../../support/puzzles";
import { marksIn, test, toggleSetting } from "../fixtures";

// Its first row is . . . 4 . . . . . and solves as 7 5 8 4 2 9 6 3 1.
const SOLO = "/solo/hard/amber-otter-42";
const SHORT_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

const tools = (page: Page) =>
  page.getByRole("group", { name: "Number pad" }).locator("button:has(svg)");
const selected = (page: Page) => page.locator('[aria-selected="true"]');

test("a digit goes in and out, its twin turns red with it, and a given never changes @quick", async ({
  player,
}) => {
  const page = await player("", SOLO);
  await enter(page, 0, 4);
  await expect(page.locator("[aria-invalid]")).toHaveText(["4", "4"]);
  await expect(cell(page, 0)).toHaveAccessibleName("Row 1, column 1, 4, conflict");
  // Red is not its only sign, and a given is not told from an entry by colour alone.
  await expect(cell(page, 0)).toHaveCSS("text-decoration-line", "underline");
  await expect(cell(page, 0)).toHaveCSS("font-weight", "430");
  await expect(cell(page, 3)).toHaveCSS("font-weight", "680");
  await page.keyboard.press("4");
  await expect(cell(page, 0)).toHaveText("");

  const before = await gridOn(page);
  await enter(page, 3, 1, "Delete", "Control+v", "Control+z", "Control+y", "Shift+Digit2");
  await padKey(page, 5).click();
  await page.keyboard.insertText("6");
  expect(await gridOn(page)).toBe(before);
  await expect(cell(page, 3)).toHaveAttribute("aria-readonly", "true");
});

test("touch, mouse and keys mix; cell first and digit first both work; no system keyboard opens @quick", async ({
  player,
}) => {
  const page = await player("", SOLO, { hasTouch: true });
  await toggleSetting(page, "Digit first");
  await padKey(page, 9).and(page.locator(":enabled")).tap();
  await cell(page, 5).tap();
  await cell(page, 10).click();
  await toggleSetting(page, "Digit first");
  await cell(page, 0).tap();
  await page.keyboard.press("Numpad7");
  await page.keyboard.press("ArrowRight");
  await padKey(page, 5).tap();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("8");
  await expect.poll(() => gridOn(page)).toMatch(/^7584\.9\.{4}9/);
  await expect(padKey(page, 5)).toHaveAccessibleDescription("7 left");
  expect(
    await page.evaluate(() => document.activeElement?.matches("div:not([contenteditable])")),
  ).toBe(true);
  await expect(padKey(page, 5)).toHaveCSS("touch-action", "manipulation");
  await expect(page.locator("[data-live]")).toHaveCSS("touch-action", "pinch-zoom");
});

test("many cells take marks by drag and by keys, each corner mark in its own place, and a reload keeps it all @quick", async ({
  player,
  server,
}) => {
  await server.holdClock();
  const page = await player("", SOLO);
  await gridOn(page);
  await page.mouse.move(...(await cellCentre(page, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await cellCentre(page, 2)), { steps: 12 });
  await page.mouse.up();
  await page.keyboard.press("Shift+Digit7");
  await enter(page, 9, "Shift+ArrowRight", "Control+Digit2", 3);
  await expect(cell(page, 10)).toHaveAccessibleName("Row 2, column 2, empty, centre notes 2 3");

  const thirdOf = (digit: number) =>
    page.locator(`[data-cell="1"] [data-mark="${digit}"]`).evaluate((mark) => {
      const [own, whole] = [mark, mark.closest("[data-cell]") ?? mark].map((each) =>
        each.getBoundingClientRect(),
      );
      return (
        1 +
        Math.floor((3 * (own.x + own.width / 2 - whole.x)) / whole.width) +
        3 * Math.floor((3 * (own.y + own.height / 2 - whole.y)) / whole.height)
      );
    });
  expect(await thirdOf(7)).toBe(7);
  await enter(page, 1, "x", 1, 2, 3, 4, 5, 6, 8, 9, "z");
  for (let digit = 1; digit <= 9; digit++) expect(await thirdOf(digit)).toBe(digit);

  await enter(page, 0, 7);
  expect(await marksIn(page, 2)).toEqual([]);
  await server.skip(125_000);
  await reload(page);
  await expect(page.getByRole("timer")).toHaveText(/^2:/);
  await button(page, "Undo").click();
  await expect.poll(() => marksIn(page, 2)).toEqual(["7"]);
  await enter(page, 19, 7);
  await expect(page.locator('[data-shade="same"]')).toHaveText(["7", "7", "7", "7"]);
  await cell(page, 28).click();
  const [row, column] = await Promise.all(
    [0, 1].map((band) => page.locator("[data-houses-of] i").nth(band).boundingBox()),
  );
  const selected = await cell(page, 28).boundingBox();
  expect(
    Math.hypot((column?.x ?? 0) - (selected?.x ?? NaN), (row?.y ?? 0) - (selected?.y ?? NaN)),
  ).toBeLessThan(1);
  await page.keyboard.press("u");
  await expect(page.locator("[data-lit]")).toHaveCount(3);
});

test("automatic candidates can be edited, and the edits last", async ({ player }) => {
  const page = await player("", SOLO);
  await enter(page, 0, "a");
  await expect.poll(() => marksIn(page, 0)).toEqual(["2", "3", "5", "7"]);
  await enter(page, 0, "Shift+Digit3");
  await enter(page, 1, 5);
  await reload(page);
  await expect.poll(() => marksIn(page, 0)).toEqual(["2", "7"]);
  await enter(page, 1, "Delete");
  expect(await marksIn(page, 0)).toEqual(["2", "5", "7"]);
});

test("keys that all come within one frame act in their order, and leave no echo behind", async ({
  player,
}) => {
  const page = await player("Ann", "/solo/master/one-frame");
  const empties = (await movesLeft(page)).map(([index]) => index);
  const first = Number(empties.find((index) => index % 9 < 8 && empties.includes(index + 1)));
  await enter(page, first);
  const echoed = await page.evaluate(() => {
    for (const key of ["1", "2", "ArrowRight", "3"])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    return document.querySelector("[data-typed]")?.getAttribute("data-typed");
  });
  expect(echoed).toBe("3");
  await expect(cell(page, first)).toHaveText("2");
  await expect(cell(page, first + 1)).toHaveText("3");
  await expect(page.locator("[data-typed], [data-cursor]")).toHaveCount(0);
});

test("with Digit first on, Erase is picked like a digit", async ({ player }) => {
  const page = await player("", SOLO);
  const before = await gridOn(page);
  await toggleSetting(page, "Digit first");
  await padKey(page, 7).click();
  await cell(page, 0).click();
  await expect(cell(page, 0)).toHaveText("7");
  await button(page, "Erase").click();
  await cell(page, 0).click();
  await expect.poll(() => gridOn(page)).toBe(before);
});

test("it is simple by default, a stray tap changes nothing, and whoever uses an expert's pen keeps them", async ({
  player,
}) => {
  const page = await player("", SOLO, SHORT_PHONE);
  await gridOn(page);
  await expect(tools(page)).toHaveText(["Undo", "Erase", "Notes", "Hint"]);
  await padKey(page, 5).tap();
  for (const [index, digit] of [3, 7, 9].entries()) {
    await cell(page, index).tap();
    await padKey(page, digit).tap();
  }
  expect(await gridOn(page)).toMatch(/^379/);
  await button(page, "Notes").tap();
  await cell(page, 4).tap();
  await padKey(page, 4).tap();
  await toggleSetting(page, "Strike through");
  await expect(cell(page, 4)).toHaveAccessibleName(/corner notes 4, impossible notes 4$/);

  const devtools = await page.context().newCDPSession(page);
  const [x, y] = await cellCentre(page, 3);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await expect(selected(page)).toHaveText(HARD.givens.filter((digit) => digit === 4).map(String));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  await toggleSetting(page, "Large print");
  const tops = await Promise.all(
    [1, 3, 4, 7].map(async (digit) => (await padKey(page, digit).boundingBox())?.y),
  );
  expect([tops[0] === tops[1], new Set(tops).size]).toEqual([true, 3]);
  for (const part of [cell(page, 0), padKey(page, 9)])
    await expect(part).toBeInViewport({ ratio: 1 });

  await page.keyboard.press("v");
  await visit(page, "/solo/easy/another");
  await expect(tools(page)).toContainText(["Corner", "Centre", "Colour", "Tint"]);
});

test("with a digit picked, neither a pinch nor a swipe writes it, and a tap does", async ({
  player,
}) => {
  const page = await player("", "/solo/hard/amber-otter-42", PHONE);
  const before = await gridOn(page);
  await toggleSetting(page, "Digit first");
  await padKey(page, 7).tap();
  const devtools = await page.context().newCDPSession(page);
  const touch = async (type: "touchStart" | "touchMove" | "touchEnd", ...cells: number[]) => {
    const points = await Promise.all(cells.map((index) => cellCentre(page, index)));
    await devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  };
  await touch("touchStart", 0);
  await touch("touchStart", 0, 2);
  await touch("touchEnd");
  await touch("touchStart", 1);
  await touch("touchMove", 10);
  await touch("touchEnd");
  await cell(page, 4).tap();
  await expect.poll(() => gridOn(page)).toBe(`${before.slice(0, 4)}7${before.slice(5)}`);
});
