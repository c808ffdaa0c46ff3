import { expect, type Page } from "@playwright/test";
import { cellCentre, movesLeft } from "../support/browser-player";
import { hasNoSidewaysScroll, test } from "./fixtures";

type Point = [number, number];
const keyCentres = (page: Page) =>
  page
    .locator("button[data-left]")
    .evaluateAll((keys) =>
      keys
        .map((key) => key.getBoundingClientRect())
        .map(({ x, y, width, height }): Point => [x + width / 2, y + height / 2]),
    );

async function byPointing(page: Page, point: (...at: Point) => Promise<void>) {
  const [moves, keys] = [await movesLeft(page), await keyCentres(page)];
  for (const [index, digit] of moves) {
    await point(...(await cellCentre(page, index)));
    await point(...keys[digit - 1]);
  }
}

const WAYS = {
  async keyboard(page: Page) {
    const moves = await movesLeft(page);
    while (!(await page.evaluate(() => document.activeElement?.role === "gridcell")))
      await page.keyboard.press("Tab");
    let at = 0;
    for (const [index, digit] of moves) {
      for (; at % 9 !== index % 9; at += at % 9 === 8 ? -8 : 1)
        await page.keyboard.press("ArrowRight");
      for (; at < index; at += 9) await page.keyboard.press("ArrowDown");
      await page.keyboard.press(String(digit));
    }
  },
  mouse: (page: Page) => byPointing(page, (x, y) => page.mouse.click(x, y)),
  touch: (page: Page) => byPointing(page, (x, y) => page.touchscreen.tap(x, y)),
};

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 390],
  [568, 320],
  [1440, 900],
]) {
  for (const [way, play] of Object.entries(WAYS)) {
    test(`a whole game by ${way} alone at ${width}×${height}, with board and pad in view`, async ({
      player,
    }) => {
      const page = await player("", `/coop/easy/${way}-${width}`, {
        viewport: { width, height },
        hasTouch: way === "touch",
        isMobile: way === "touch",
      });
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole("group", { name: "Number pad" })).toBeInViewport({ ratio: 1 });
      expect(await hasNoSidewaysScroll(page)).toBe(true);
      await play(page);
      await expect(page.getByRole("heading", { name: "Solved together" })).toBeInViewport();
      expect([
        await hasNoSidewaysScroll(page),
        await page.evaluate(() => [scrollY, visualViewport?.scale]),
      ]).toEqual([true, [0, 1]]);
    });
  }
}
