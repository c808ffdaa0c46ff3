import { expect, type Page } from "@playwright/test";
import { hint } from "@/lib/solver/explain";
import { Bot } from "../../support/bot";
import { button, enter, fill, gridOn, movesLeft } from "../../support/browser-player";
import { HARD } from "../../support/puzzles";
import { expectToast } from "../../support/timing";
import { marksIn, test } from "../fixtures";

// Its first row is . . . 4 . . . . . and solves as 7 5 8 4 2 9 6 3 1.
const SOLO = "/solo/hard/amber-otter-42";
const SHORT_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

async function fromMenu(page: Page, name: string) {
  await button(page, "More for this game").click();
  await button(page, name).click();
}

test("a full, wrong board says so; a hint names the mistake, and then comes in steps @quick", async ({
  player,
}) => {
  const page = await player("", SOLO);
  await enter(page, 0, 7);
  await enter(page, 1, 3);
  await fill(page);
  await expect(page.getByText("it is not the solution")).toBeVisible();
  await button(page, "Hint").click();
  await expect(page.locator("[data-flag]")).toHaveAccessibleName(/^Row 1, column 2, 3.*mistake$/);
  await button(page, "Back to my first mistake").click();
  await expect.poll(() => gridOn(page)).toMatch(/^7\.\.4\./);

  const card = page.getByRole("region", { name: "Hint" });
  const left = (await movesLeft(page)).length;
  await page.keyboard.press("h");
  await expect(card).toContainText(/^Which technique\?Look at box \d\.$/);
  await page.keyboard.press("h");
  await expect(card).toContainText("Hidden single in a box. Look at");
  await page.keyboard.press("h");
  await expect(card).toContainText("the only place left");
  await expect(page.locator("svg circle[r='0.155']")).toHaveCount(1);
  await page.keyboard.press("h");
  expect(await movesLeft(page)).toHaveLength(left - 1);
});

test("a check finds a true digit crossed out; Back to my first mistake on a right board takes nothing", async ({
  player,
}) => {
  const page = await player("", SOLO);
  await enter(page, 1, HARD.solution[1]);
  await expectToast(page, "nothing was taken back", () =>
    fromMenu(page, "Back to my first mistake"),
  );
  await enter(page, 0, "a", `Shift+Digit${HARD.solution[0]}`);
  await fromMenu(page, "Check my board");
  await expect(page.locator("[data-flag]")).toHaveAccessibleName(/^Row 1, column 1.*wrong marks$/);
  await button(page, "Clear those marks").click();
  await expect.poll(() => marksIn(page, 0)).toContain(String(HARD.solution[0]));
  await expect(page.getByRole("region", { name: "Hint" })).toBeHidden();
});

test("on a short phone a hint's board and words are in view, its buttons stay put, and it applies itself to my marks", async ({
  player,
  server,
}) => {
  const room = "coop/hard/amber-otter-42/hinted";
  const friend = await Bot.join(server.url, room);
  let [grid, { steps }] = [HARD.givens, hint(HARD, HARD.givens)];
  for (; steps[0].place; { steps } = hint(HARD, grid)) {
    await friend.send({ type: "set", ...steps[0].place });
    grid = grid.with(steps[0].place.cell, steps[0].place.digit);
  }
  const page = await player("Ann", `/${room}`, SHORT_PHONE);
  await fromMenu(page, "Fill in all candidates");
  await button(page, "Hint").tap();
  const card = page.getByRole("region", { name: "Hint" });
  const places = new Set<string>();
  for (const name of ["Which technique?", "Show me why", "Next step"]) {
    await expect(button(page, name)).toBeVisible();
    for (const part of [page.getByRole("grid"), card])
      await expect(part).toBeInViewport({ ratio: 1 });
    places.add(JSON.stringify(await button(page, name).boundingBox()));
    if (name !== "Next step") await button(page, name).tap();
  }
  expect(places.size).toBe(1);
  await expect(page.locator("[data-along]")).toHaveCount(2);
  await expect(card.getByRole("link")).toHaveAttribute("href", `/learn/${steps[0].techniqueId}`);

  const [gone] = steps[0].eliminate;
  await button(page, "Apply to my marks").tap();
  await button(page, "Close").tap();
  expect(await marksIn(page, gone.cell)).not.toContain(String(gone.digit));
  await button(page, "Hint").tap();
  await button(page, "Which technique?").tap();
  await expect(card.getByRole("link")).toHaveAttribute("href", `/learn/${steps[1].techniqueId}`);
  await page.keyboard.press("u");
  await expect.poll(() => marksIn(page, gone.cell)).toContain(String(gone.digit));
});
