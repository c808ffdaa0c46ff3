import { expect, type Locator, type Page } from "@playwright/test";
import { encode } from "uqr";
import { generate } from "@/lib/solver/generator/generate";
import { button, fill, gridOn, reload } from "../support/browser-player";
import { HARD } from "../support/puzzles";
import { test } from "./fixtures";

const GIVENS = HARD.givens.join("");
const PIXELS_A_MM = 96 / 25.4;

const digitsIn = async (within: Locator) =>
  (await within.getByRole("gridcell").allTextContents()).map((text) => text || "0").join("");
const figure = (page: Page, index: number) => page.getByRole("figure").nth(index);
const choose = (page: Page, group: string | RegExp, option: number) =>
  page.getByRole("group", { name: group }).getByLabel(String(option)).check();
const pagesIn = async (page: Page) =>
  (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/MediaBox/g)?.length;

async function expectCodeOf(item: Locator, link: string) {
  const squares = encode(link, { border: 2 }).data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  await expect(item.getByLabel("QR code").locator("path")).toHaveAttribute("d", squares.join(""));
}

test("Print, opened from a game, keeps that game's puzzle first in any layout", async ({
  player,
}) => {
  const page = await player("", "/solo/hard/amber-otter-42");
  await gridOn(page);
  await button(page, "More for this game").click();
  await page.getByRole("link", { name: "Print", exact: true }).click();
  await expect(button(page, "Hard")).toHaveAttribute("aria-pressed", "true");
  await choose(page, "Puzzles a page", 2);
  await expect(figure(page, 1)).toContainText("hard/amber-otter-42-2");
  expect(await digitsIn(figure(page, 0))).toBe(GIVENS);
  await choose(page, "Pages", 2);
  await reload(page);
  await expect(page.getByRole("figure")).toHaveCount(4);
  expect(await digitsIn(figure(page, 0))).toBe(GIVENS);

  await page.getByLabel("Seed").fill("another");
  await button(page, "Generate").click();
  await expect(figure(page, 0)).toContainText("hard/another");
  await page.goBack();
  await expect(figure(page, 0)).toContainText("hard/amber-otter-42");

  await button(page, "Easy").click();
  await expect(figure(page, 0)).toContainText("1. Easy");
  expect(await digitsIn(figure(page, 0))).toBe(generate("easy", "amber-otter-42").givens.join(""));
});

for (const [paper, width] of [
  ["A4", 595],
  ["Letter", 612],
] as const) {
  test(`every layout prints on one ${paper} page, with its solutions on another`, async ({
    player,
  }, info) => {
    const page = await player("", "/print", { colorScheme: "dark" });
    await expect(page.getByLabel("QR code")).toHaveCount(4);
    await page.getByLabel(paper).check();
    await page.getByLabel("Solutions").check();
    for (const count of [1, 2, 4, 6]) {
      await page.getByRole("group", { name: "Puzzles a page" }).getByLabel(String(count)).check();
      await expect(page.getByRole("grid")).toHaveCount(2 * count);
      const pdf = (
        await page.pdf({ preferCSSPageSize: true, path: info.outputPath(`${count}.pdf`) })
      ).toString("latin1");
      expect(
        [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+)/g)].map(([, points]) =>
          Math.round(Number(points)),
        ),
      ).toEqual([width, width]);
    }
  });
}

test("a link to a sheet of several gives the puzzles that it always gave", async ({ player }) => {
  const page = await player("", "/print?seed=mine&difficulty=easy&per=2&solutions=yes");
  await expect(page.getByRole("figure")).toHaveCount(4);
  const { givens, solution } = generate("easy", "mine-1");
  expect(await digitsIn(figure(page, 0))).toBe(givens.join(""));
  expect(await digitsIn(figure(page, 2))).toBe(solution.join(""));
  await choose(page, "Puzzles a page", 1);
  await expect(page.getByRole("figure")).toHaveCount(2);
  await choose(page, "Puzzles a page", 4);
  await expect(figure(page, 0)).toContainText("easy/mine-1");
});

test("a brought puzzle has only the controls that it heeds, and its answer asks for no scan", async ({
  player,
  server,
}) => {
  const page = await player("", `/print?seed=custom/${GIVENS}&solutions=yes`);
  await expect(figure(page, 0)).toContainText("Scan to play");
  await expectCodeOf(figure(page, 0), `${server.url}/solo/custom/${GIVENS}`);
  expect(await digitsIn(figure(page, 1))).toBe(HARD.solution.join(""));
  await expect(figure(page, 1)).not.toContainText("Scan");
  await expect(page.getByLabel("Difficulty")).toHaveCount(0);
  await expect(page.getByRole("group", { name: "Pages" })).toHaveCount(0);
  await choose(page, "Copies", 4);
  await expect(page.getByLabel("QR code")).toHaveCount(4);
  await expect(page.getByRole("figure")).toHaveCount(5);
});

test("a finished daily prints while its day is open, but not its answer", async ({ player }) => {
  const page = await player("Ann", "/daily/easy/today");
  await button(page, /^Start/).click();
  await fill(page);
  await expect(page.getByRole("heading", { name: /Solved/ })).toBeVisible();
  await button(page, "More for this game").click();
  await expect(page.getByText("Show the solution")).toHaveCount(0);
  await page.getByRole("link", { name: "Print", exact: true }).click();
  await expect(page.getByText("still being played")).toBeVisible();
  await expect(page.getByRole("figure")).toHaveCount(1);
  await expect(page.getByLabel("Difficulty")).toHaveCount(0);
});

test("Print makes no other puzzle of a daily's link", async ({ player, server }) => {
  const seed = encodeURIComponent(`${server.url}/daily/easy/2026-12-25`);
  const page = await player("", `/print?seed=${seed}`);
  await expect(page.getByText("a daily puzzle")).toBeVisible();
  await expect(page.getByRole("figure")).toHaveCount(0);
});

for (const [fault, grid] of [
  ["no solution", "11".padEnd(81, "0")],
  ["more than one solution", "12".padEnd(81, "0")],
]) {
  test(`a grid with ${fault} says so, and prints with no answer or code`, async ({ player }) => {
    const page = await player("", `/print?seed=custom/${grid}&solutions=yes`);
    await expect(page.getByRole("main").getByRole("status")).toContainText(fault);
    await expect(page.getByRole("figure")).toHaveCount(1);
    await expect(figure(page, 0)).not.toContainText("Scan");
    await expect(page.getByLabel("QR code")).toHaveCount(0);
  });
}

for (const [kind, seed] of [
  ["the longest Latin", "w".repeat(64)],
  ["the longest Chinese", "数".repeat(64)],
  ["the longest emoji", "🦦".repeat(64)],
  ["a badly wrapping Latin", "wwwwwwww-wwwwwwwwww-wwwwwwwwww-wwwwwwwwww"],
]) {
  test(`${kind} seed fits every layout, with codes that can be scanned`, async ({
    player,
    server,
  }) => {
    const page = await player("", `/print?seed=beginner/${seed}&paper=letter&solutions=yes`);
    const path = kind.endsWith("Latin")
      ? `beginner/${seed}`
      : `custom/${generate("beginner", seed).givens.join("")}`;
    await expectCodeOf(figure(page, 0), `${server.url}/solo/${path}`);
    for (const count of [2, 4, 6]) {
      await choose(page, "Puzzles a page", count);
      await expect(page.getByRole("figure")).toHaveCount(2 * count);
      expect(await pagesIn(page)).toBe(2);
    }
    await page.emulateMedia({ media: "print" });
    const squares = await page
      .getByLabel("QR code")
      .evaluateAll((codes: SVGSVGElement[]) =>
        codes.map((code) => code.getBoundingClientRect().width / code.viewBox.baseVal.width),
      );
    expect(Math.min(...squares) / PIXELS_A_MM).toBeGreaterThan(0.39);
  });
}

test("Print keeps a link's choices and a seed's difficulty, and Back finds the last sheet", async ({
  player,
}) => {
  const page = await player("", "/print?per=6&difficulty=hard");
  await expect(page).toHaveURL(/seed=.*per=6&difficulty=hard/);
  const seed = await page.getByLabel("Seed").inputValue();
  await page.getByLabel("Seed").fill("easy/mine");
  await button(page, "Generate").click();
  await expect(button(page, "Easy")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Expert").click();
  await expect(page.getByText("expert/mine-1")).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Seed")).toHaveValue(seed);
});
