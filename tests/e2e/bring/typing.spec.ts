import { expect, type Page } from "@playwright/test";
import { toLine } from "@/lib/sudoku/grid";
import { button, cell, enter, fill, gridOn, reload } from "../../support/browser-player";
import { HARD } from "../../support/puzzles";
import { expectToast } from "../../support/timing";
import { test } from "../fixtures";

const GIVENS = toLine(HARD.givens);
const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

const choicesOn = (page: Page) =>
  page.getByRole("group", { name: "Corrections that fit" }).getByRole("button");
const likeliestMend = (page: Page) =>
  button(page, "Move it into place").or(choicesOn(page).first());

test("type in a puzzle with a typo, be shown where, mend it, and co-solve it", async ({
  player,
}) => {
  const ann = await player("Ann", "/bring");
  await enter(ann, 0);
  // The 4 at r1c4 is mistyped as 1, and blanks are typed in all three ways.
  await ann.keyboard.type(GIVENS.replace("4", "1").replace(/\./g, (_, index) => " .0"[index % 3]));
  await expect(ann.locator("[aria-invalid]").first()).toHaveAccessibleName(
    "Row 1, column 4, 1, conflict",
  );
  await enter(ann, 3, 0);
  await expect(ann.getByText("More than one solution")).toBeVisible();
  await expect(cell(ann, 3)).toHaveAccessibleName(/undecided$/);
  await enter(ann, 3, 4);
  await enter(ann, 0, 3);
  await expect(ann.getByText("No solution")).toBeVisible();
  await expect(cell(ann, 0)).toHaveAccessibleName(/suspect$/);
  await enter(ann, 0, "Backspace");
  await expect(ann.getByRole("heading", { name: "Hard" })).toBeVisible();

  await ann.getByRole("link", { name: "Solve together" }).click();
  await expect(ann.getByText("Invite a friend")).toBeVisible();
  await fill(ann, 10);
  const bob = await player("Bob", ann.url());
  await expect.poll(() => gridOn(bob)).toBe(await gridOn(ann));
  await fill(bob);
  await expect(ann.getByText("Solved together")).toBeVisible();
});

test("where several mends fit the page asks, and it marks what it has moved", async ({
  player,
}) => {
  const printed =
    "...7...8..9...31....68.5.7..2.6...49...2...5...8.4...7...9...3.37......61.5..4...";
  const page = await player("", "/bring");
  await enter(page, 0);
  await page.keyboard.type(`${printed.slice(0, 45)}.${printed.slice(45, 80)}`);
  await expect(page.getByText("several corrections fit")).toBeVisible();
  await expect(button(page, "Move it into place")).toHaveCount(0);
  await choicesOn(page).filter({ hasText: "Row 5 ···2···5·" }).click();
  expect(await gridOn(page)).toBe(printed);
  await expect(page.getByText("The ringed digits were moved.")).toBeVisible();
  await expect(cell(page, 47)).toHaveAccessibleName(/8, moved$/);
});

test("a typo that repeats nothing is ringed, and nothing is said of gaps until the end", async ({
  player,
}) => {
  const page = await player("", "/bring");
  await enter(page, 0);
  const typed = `${PUZZLE.slice(0, 61)}4${PUZZLE.slice(62)}`;
  const answered = page.waitForResponse(
    (response) =>
      response
        .request()
        .postData()
        ?.includes(`${typed.slice(0, 72)}.........`) === true,
  );
  await page.keyboard.type(typed.slice(0, 72));
  await answered;
  await expect(page.getByText("27 digits so far.")).toBeVisible();
  await page.keyboard.type(typed.slice(72));
  await expect(cell(page, 61)).toHaveAccessibleName(/4, suspect$/);
  await expect(page.getByRole("gridcell", { name: /empty, (suspect|undecided)/ })).toHaveCount(0);
  await button(page, "Row 7, column 8").click();
  await page.keyboard.press("8");
  await expect(page.getByText("One solution.")).toBeVisible();
});

test("Back, a skipped blank, one too many, a paste and a reload each lose nothing", async ({
  player,
}) => {
  const page = await player("", "/bring");
  await enter(page, 0);
  const skipped = PUZZLE.slice(0, 21) + PUZZLE.slice(22);
  await page.keyboard.type(skipped.slice(0, 30));
  await reload(page);
  await expect(cell(page, 30)).toHaveAttribute("aria-selected", "true");
  await page.keyboard.type(skipped.slice(30));
  await likeliestMend(page).click();
  expect(await gridOn(page)).toBe(PUZZLE);
  await button(page, "Undo").click();
  await enter(page, 21);
  await button(page, "Insert").click();
  expect(await gridOn(page)).toBe(PUZZLE);
  await expectToast(page, "There is no room", () => button(page, "Insert").click());
  await button(page, "Remove").click();
  expect(await gridOn(page)).toBe(`${skipped}.`);
  await page.keyboard.press("Control+z");

  await enter(page, 80, 9, ".");
  expect(await gridOn(page)).toBe(PUZZLE);
  await enter(page, 0, 4, "Backspace");
  expect(await gridOn(page)).toBe(`.${PUZZLE.slice(1)}`);
  await page.keyboard.press("5");

  await page.getByLabel("Or paste it").fill(`${".".repeat(80)}1`);
  await expect.poll(() => gridOn(page)).toBe(`${".".repeat(80)}1`);
  await button(page, "Undo").click();
  expect(await gridOn(page)).toBe(PUZZLE);
});

test("a blank too many keeps the last given, and a grid can be called whole before its end", async ({
  player,
}) => {
  const page = await player("", "/bring");
  await enter(page, 0);
  await page.keyboard.type(`${PUZZLE.slice(0, 16)}.${PUZZLE.slice(16)}`);
  await likeliestMend(page).click();
  expect(await gridOn(page)).toBe(PUZZLE);

  await button(page, "Clear").click();
  await page.getByRole("dialog").getByRole("button", { name: "Clear" }).click();
  await page.keyboard.type(PUZZLE.slice(0, 68));
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByText("25 digits so far.")).toBeVisible();
  await button(page, "That’s all of them").click();
  await expect(page.getByText("More than one solution")).toBeVisible();
});
