import { expect, type Page } from "@playwright/test";
import { Bot, emptyCells, solutionOf } from "../../support/bot";
import { cellCentre, movesLeft, visit } from "../../support/browser-player";
import { hasNoSidewaysScroll, sessionOf, test } from "../fixtures";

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

/** Leaves a cell for each key of the pad, and the empty cells that are nearest to the board's corners. */
async function leaveAFewCells(bot: Bot) {
  const [empty, solution] = [emptyCells(bot.givens), solutionOf(bot.givens)];
  const distance = (a: number, b: number) =>
    Math.hypot((a % 9) - (b % 9), Math.floor(a / 9) - Math.floor(b / 9));
  const left = [
    ...[0, 8, 72, 80].map(
      (corner) => empty.toSorted((a, b) => distance(a, corner) - distance(b, corner))[0],
    ),
    ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => empty.find((cell) => solution[cell] === digit)),
  ];
  await Promise.all(
    empty
      .filter((cell) => !left.includes(cell))
      .map((cell) => bot.send({ type: "set", cell, digit: solution[cell] })),
  );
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
  // Each way plays a whole game on the smallest screen. On the others, it finishes one.
  const isWhole = width === 320;
  for (const [way, play] of Object.entries(WAYS)) {
    test(`${isWhole ? "a whole game" : "the end of a game"} by ${way} alone at ${width}×${height}, with board and pad in view${isWhole && way === "touch" ? " @quick" : ""}`, async ({
      player,
      server,
    }) => {
      const room = `coop/easy/${way}-${width}`;
      const page = await player("", "about:blank", {
        viewport: { width, height },
        hasTouch: way === "touch",
        isMobile: way === "touch",
      });
      if (!isWhole) await leaveAFewCells(await Bot.join(server.url, room, await sessionOf(page)));
      await visit(page, `/${room}`);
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
