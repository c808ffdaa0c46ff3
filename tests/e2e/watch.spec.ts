import { expect, type Locator } from "@playwright/test";
import { toLine } from "@/lib/sudoku/grid";
import { button, gridOn, link, reload, unfold, visit } from "../support/browser-player";
import { HARD, SLOW } from "../support/puzzles";
import { hasNoSidewaysScroll, test } from "./fixtures";

const GIVENS = HARD.givens.join("");

const digitsIn = async (within: Locator) =>
  (await within.getByRole("gridcell").allTextContents()).map((text) => text || "0").join("");

test("a solve can be watched both ways", async ({ player }) => {
  const page = await player("", `/watch?puzzle=${HARD.givens.join("")}`);
  await expect(page.getByLabel("This step")).toContainText("only place left");
  await button(page, "Step forward").click();
  expect(await gridOn(page)).not.toBe(toLine(HARD.givens));
  await button(page, "Step back").click();
  expect(await gridOn(page)).toBe(toLine(HARD.givens));

  await button(page, "Skip to the finished grid").click();
  await expect.poll(() => gridOn(page)).toBe(toLine(HARD.solution));

  await visit(page, "/solo/hard/amber-otter-42");
  await button(page, "More for this game").click();
  await expect(page.getByText(/Rated|Copy this position|program/)).toHaveCount(0);
  await unfold(page, "Expert tools");
  await expect(page.getByText(/^Rated \d\.\d/)).toBeVisible();
  await link(page, "How a program solves it").click();
  await page.getByLabel("Left strategy").selectOption("every-digit");
  await page.getByLabel("Speed").selectOption("1000");
  await button(page, "Play").click();
  await expect(page.getByLabel("Right search")).toContainText("Solved in 308 tries.");
  await expect(page.getByLabel("Left search")).toContainText(/Backtracks[1-9].*r1c1=\d/);
});

test("a long search plays on from anywhere, and can be skipped to its solution", async ({
  player,
}) => {
  const page = await player("", `/watch?puzzle=${GIVENS}&by=program&left=every-digit&move=14990`);
  const left = page.getByLabel("Left search");
  const count = async (name: string) =>
    Number((await left.locator(`dt:text-is("${name}") + dd`).innerText()).replace(/\D/g, ""));
  const movesShown = async () => (await count("Tried")) + (await count("Backtracks"));
  await expect.poll(movesShown).toBe(14_990);
  await button(page, "Play").click();
  await expect.poll(movesShown).toBeGreaterThan(15_000);

  await left.getByRole("button", { name: "Skip to the end" }).click();
  await expect(left).toContainText("Solved in 186,058 tries.");
  expect(await digitsIn(left)).toBe(HARD.solution.join(""));
  await reload(page);
  await expect(left).toContainText("Solved in 186,058 tries.");
  expect(await count("Tried")).toBe(186_058);
  await button(page, "Step back").click();
  await expect.poll(() => count("Tried")).toBe(186_058 - 1);
});

test("a search that would take too long says how far it got", async ({ player }) => {
  const page = await player("", `/watch?puzzle=${SLOW.join("")}&by=program&right=hidden-singles`);
  const left = page.getByLabel("Left search");
  await expect(left).toContainText("Needs more than 2,000,000 tries.", { timeout: 90_000 });
  await left.getByRole("button", { name: "Skip to the end" }).click();
  await expect(left).toContainText(
    /Stopped after 2,000,000 tries, with \d+ of 64 squares settled\./,
  );
  await expect(page.getByLabel("Right search")).toContainText("Solved in");
});

test("on a phone every strategy's name shows in full", async ({ player }) => {
  const page = await player("", `/watch?puzzle=${GIVENS}&by=program`, {
    viewport: { width: 360, height: 740 },
  });
  await page.evaluate(() => document.fonts.ready);
  const cutOff = await page.getByLabel("Left strategy").evaluate((select: HTMLSelectElement) => {
    const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(select);
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
    pen.font = `${fontSize} ${fontFamily}`;
    return [...select.options]
      .map(({ text }) => text)
      .filter((text) => pen.measureText(text).width > room);
  });
  expect(cutOff).toEqual([]);
  expect(await hasNoSidewaysScroll(page)).toBe(true);
});
