import { expect, type Page } from "@playwright/test";
import { hint } from "@/lib/solver/explain";
import { exercise } from "@/lib/solver/practice";
import { Bot } from "../support/bot";
import { button, cell, cellCentre, enter, fill, gridOn, padKey } from "../support/browser-player";
import { HARD } from "../support/puzzles";
import { marksIn, test, toggleSetting } from "./fixtures";

const SOLO = "/solo/hard/amber-otter-42";
const SHORT_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
const tools = (page: Page) =>
  page.getByRole("group", { name: "Number pad" }).locator("button:has(svg)");
const selected = (page: Page) => page.locator('[aria-selected="true"]');

async function fromMenu(page: Page, name: string) {
  await button(page, "More for this game").click();
  await button(page, name).click();
}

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
  await expect(cell(page, 4)).toHaveAccessibleName(/corner marks 4, impossible marks 4$/);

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
  await page.goto("/solo/easy/another");
  await expect(tools(page)).toContainText(["Corner", "Centre", "Colour", "Tint"]);
});

test("colours and tints are shared in co-op, undone, and go along in a copied position", async ({
  player,
}) => {
  const ann = await player("Ann", "/coop/hard/amber-otter-42/colours", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const bob = await player("Bob", ann.url());
  await enter(ann, 3, "v", 2, 5, 9, "u");
  await expect(cell(bob, 3)).toHaveAccessibleName(
    /given, blue with rising stripes, orange with level stripes$/,
  );
  await enter(ann, 1, "z", HARD.solution[1], "f");
  await enter(ann, 0, "b", 7, 7);
  const name = "Row 1, column 1, empty, centre marks 2 3 7, 7 in a purple square";
  await expect(cell(bob, 0)).toHaveAccessibleName(name);
  await cell(bob, 3).dblclick();
  await expect(selected(bob)).toHaveCount(HARD.givens.filter((digit) => digit === 4).length);

  await fromMenu(ann, "Copy this position");
  const text = await ann.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(/^\+-+\+.*\n\| 237 /);
  const cat = await player("Cat", "/bring");
  await cat.getByLabel("Or paste it").fill(text);
  await cat.getByRole("link", { name: "Play solo" }).click();
  await expect(cell(cat, 0)).toHaveAccessibleName(name);
  await expect(cell(cat, 3)).toHaveAccessibleName(/orange with level stripes$/);
  await cat.keyboard.press("u");
  await expect(cell(cat, 1)).toHaveText("");
  expect(cat.url()).not.toContain("#");
});

test("a check finds a true digit crossed out; Back to my first mistake on a right board takes nothing", async ({
  player,
}) => {
  const page = await player("", SOLO);
  await enter(page, 1, HARD.solution[1]);
  await fromMenu(page, "Back to my first mistake");
  await expect(page.getByText("nothing was taken back")).toBeVisible();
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

test("a lesson has an example, then practice that says why, and Learn shows what is mastered and what costs me time", async ({
  player,
  server,
}) => {
  const page = await player("Ann", "/solo/beginner/coached");
  await fill(page, 3);
  await server.skip(90_000);
  await fill(page);
  await page.getByText("Review and replay").click();
  await expect(page.getByRole("link", { name: /^Learn: / }).first()).toHaveAttribute(
    "href",
    /^\/learn\/\w/,
  );

  await page.goto("/learn/x-wing");
  await expect(page.getByRole("region", { name: "The example" })).toContainText("Remove");
  await button(page, "Practise it").click();
  for (let round = 0; round < 4; round++) {
    await expect(page.getByText("Pick a cell, then a mark")).toBeVisible();
    const { step, position } = exercise(
      "x-wing",
      new URL(page.url()).searchParams.get("practice") ?? "",
    );
    if (round === 0) {
      await enter(page, step.pattern[0].cell, step.pattern[0].digit);
      await expect(page.getByText("Not that one.")).toBeVisible();
    }
    expect(await gridOn(page)).toBe(position.grid.join("").replaceAll("0", "."));
    await enter(page, step.eliminate[0].cell, step.eliminate[0].digit);
    await expect(page.getByRole("region", { name: "The answer" })).toContainText(
      round < 3 ? `${round} of 3 right` : "You have mastered",
    );
    await button(page, "Another").click();
  }
  await page.getByRole("link", { name: "All techniques" }).click();
  await expect(page.getByRole("link", { name: "X-wing Mastered" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Your coach" })).toContainText(
    /What costs you the most time: (full house|hidden single)/,
  );
});

test("the hidden single's lesson shows the digit that it rings", async ({ player }) => {
  const page = await player("", "/learn/hidden-single-box");
  await expect(page.locator("[data-cell] i").filter({ hasText: /\d/ })).not.toHaveCount(0);
});
