import { expect, type Page } from "@playwright/test";
import { hint } from "@/lib/solver/explain";
import { generate } from "@/lib/solver/generator/generate";
import { toLine } from "@/lib/sudoku/grid";
import { Bot } from "../../support/bot";
import {
  button,
  cell,
  enter,
  fill,
  gridOn,
  movesLeft,
  online,
  padKey,
  visit,
} from "../../support/browser-player";
import { HARD } from "../../support/puzzles";
import { expectToast } from "../../support/timing";
import { marksIn, sessionOf, test, toggleSetting } from "../fixtures";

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
  await expect(page.getByText("something is not right yet")).toBeVisible();
  await button(page, "Hint").click();
  await expect(page.locator("[data-flag]")).toHaveAccessibleName(/^Row 1, column 2, 3.*mistake$/);
  await button(page, "Back to my first mistake").click();
  await expect.poll(() => gridOn(page)).toMatch(/^7\.\.4\./);

  const words = page.getByRole("region", { name: "Hint" }).getByRole("paragraph");
  const [seen, heard] = [words.locator("[aria-hidden]"), words.locator(".unseen")];
  const left = (await movesLeft(page)).length;
  await page.keyboard.press("h");
  await expect(seen).toHaveText(/^Where can an? \d go in the yellow box\?$/);
  await expect(page.locator("[data-target]")).toHaveCount(0);
  await page.keyboard.press("h");
  await expect(seen).toHaveText(/^Only this square can take an? \d\./);
  await expect(heard).toHaveText(/r\dc\d is the only place left/);
  await expect(page.locator("[data-cell] i, [data-along]")).toHaveCount(0);
  const digit = /\d/.exec(await seen.innerText())?.[0] ?? "";
  const lit = await page.locator("[data-witness]").all();
  expect(lit.length).toBeGreaterThan(0);
  for (const each of lit)
    await expect(cell(page, Number(await each.getAttribute("data-witness")))).toHaveText(digit);

  await toggleSetting(page, "Number the rows");
  await expect(words).toHaveText(/^In box \d, r\dc\d is the only place left/);
  await expect(page.locator("[data-along]")).toHaveCount(2);
  await button(page, `Place the ${digit}`).click();
  await expect.poll(() => movesLeft(page)).toHaveLength(left - 1);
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
  await expect(page.locator("[data-flag]")).toHaveAccessibleName(/^Row 1, column 1.*wrong notes$/);
  await button(page, "Clear those notes").click();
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
  await fromMenu(page, "Fill in all notes");
  await button(page, "Hint").tap();
  const card = page.getByRole("region", { name: "Hint" });
  const places = new Set<string>();
  for (const name of ["Which technique?", "Show me", "Next step"]) {
    await expect(button(page, name)).toBeVisible();
    for (const part of [page.getByRole("grid"), card])
      await expect(part).toBeInViewport({ ratio: 1 });
    places.add(JSON.stringify(await button(page, name).boundingBox()));
    if (name !== "Next step") await button(page, name).tap();
  }
  expect(places.size).toBe(1);
  await expect(card.getByRole("link")).toHaveAttribute("href", `/learn/${steps[0].techniqueId}`);

  const [gone] = steps[0].eliminate;
  await button(page, "Apply to my notes").tap();
  await button(page, "Close").tap();
  expect(await marksIn(page, gone.cell)).not.toContain(String(gone.digit));
  await button(page, "Hint").tap();
  await button(page, "Show me").tap();
  await expect(card.getByRole("paragraph")).toContainText(steps[1].reason);
  await page.keyboard.press("u");
  await expect.poll(() => marksIn(page, gone.cell)).toContain(String(gone.digit));
});

for (const [index, setting] of ["", "Number the rows", "Large print"].entries())
  test(`on a 360×640 phone, no hint of a master's is cut off or pushes the pad away, with ${setting || "no setting"}`, async ({
    player,
    server,
  }) => {
    const master = generate("master", "amber-otter-42");
    const room = `coop/master/amber-otter-42/phone${index}`;
    const page = await player("Ann", `/${room}`, { viewport: { width: 360, height: 640 } });
    await gridOn(page);
    if (setting) await toggleSetting(page, setting);
    const friend = await Bot.join(server.url, room);
    const card = page.getByRole("region", { name: "Hint" });
    const techniques = new Set<string>();
    for (let grid = master.givens; grid.includes(0);) {
      const { steps } = hint(master, grid);
      // A technique's words are much the same each time, unless it is a chain.
      if (steps.length > 1 || !techniques.has(steps[0].technique)) {
        await expect.poll(() => gridOn(page)).toBe(toLine(grid));
        await page.keyboard.press("h");
        await expect(card).toBeVisible();
        // The card is as tall as its longest step from the first.
        for (const part of [page.getByRole("grid"), card, padKey(page, 9)])
          await expect(part).toBeInViewport({ ratio: 0.999 });
        expect(await card.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
      }
      for (const { technique } of steps) techniques.add(technique);
      const place = steps.at(-1)?.place ?? { cell: 0, digit: 0 };
      await friend.send({ type: "set", ...place });
      grid = grid.with(place.cell, place.digit);
    }
    expect([...techniques].join()).toContain("chain");
  });

test("Show mistakes at once rings a wrong digit, mine or a friend's, and counts as help, but not in a daily", async ({
  player,
  server,
}) => {
  const room = "coop/hard/amber-otter-42/atonce";
  const page = await player("Ann", `/${room}`);
  await toggleSetting(page, "Show mistakes at once");
  const mistakes = page.locator('[data-flag="mistake"]');
  await enter(page, 0, 7);
  await enter(page, 1, 3);
  await expect(mistakes).toHaveAccessibleName(/^Row 1, column 2, 3/);
  await enter(page, 1, 5);
  await expect(mistakes).toHaveCount(0);
  const bob = await Bot.join(server.url, room, "Bob");
  await bob.send({ type: "set", cell: 2, digit: 9 });
  await expect(mistakes).toHaveAccessibleName(/^Row 1, column 3, 9, by Bob/);
  await page.context().setOffline(true);
  await expectToast(page, "can’t be shown until", () => enter(page, 2, 8));
  await page.context().setOffline(false);
  await fill(page);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("with help");

  const alone = await Bot.join(server.url, "solo/easy/opened", await sessionOf(page));
  await alone.fill(5);
  await visit(page, "/solo/easy/opened");
  await expect(online(page)).toBeAttached();
  await toggleSetting(page, "Show mistakes at once");
  await fill(page);
  await expect(page.getByText("by yourself")).toBeVisible();
  await toggleSetting(page, "Show mistakes at once");

  await visit(page, "/daily/easy/today");
  await button(page, "Start").click();
  await fill(page, 3);
  await server.skip(120_000);
  await fill(page);
  await expect(page.getByText("You are the first to solve it")).toBeVisible();
});
