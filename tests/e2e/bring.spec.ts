import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { toLine } from "@/lib/sudoku/grid";
import { button, cell, enter, fill, gridOn } from "../support/browser-player";
import { HARD } from "../support/puzzles";
import { test } from "./fixtures";

const GIVENS = toLine(HARD.givens);

test("type in a puzzle with a typo, be shown where, mend it, and co-solve it", async ({
  player,
}) => {
  const ann = await player("Ann", "/bring");
  await expect(async () => {
    await enter(ann, 1);
    await expect(cell(ann, 1)).toHaveAttribute("aria-selected", "true", { timeout: 200 });
  }).toPass();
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

test("a file can be chosen or dropped, a bad one says where, and a puzzle goes out again", async ({
  player,
}) => {
  const page = await player("", "/bring");
  await expect(async () => {
    await page.getByLabel("Choose a file").setInputFiles("tests/fixtures/formats/bad-letter.txt");
    await expect(page.locator("main").getByText('Line 5: "S" at r5c5')).toBeVisible({
      timeout: 500,
    });
  }).toPass();
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "puzzles.txt"));
      return transfer;
    },
    `${".".repeat(80)}1\n${GIVENS}`,
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByLabel("Which of the 2 puzzles").selectOption("Puzzle 2");
  await page.getByLabel("Export as").selectOption("sdk");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toBe(GIVENS.replace(/.{9}/g, "$&\n"));
});

test("a solve can be watched both ways", async ({ player }) => {
  const page = await player("", `/watch?puzzle=${HARD.givens.join("")}`);
  await expect(page.getByLabel("This step")).toContainText("only place left");
  await button(page, "Step forward").click();
  expect(await gridOn(page)).not.toBe(GIVENS);
  await button(page, "Step back").click();
  expect(await gridOn(page)).toBe(GIVENS);

  await page.getByLabel("As a program would").check();
  await page.getByLabel("Left strategy").selectOption("every-digit");
  await page.getByLabel("Speed").selectOption("1000");
  await button(page, "Play").click();
  await expect(page.getByLabel("Right search")).toContainText("Solved in 308 tries.");
  await expect(page.getByLabel("Left search")).toContainText(/Backtracks[1-9].*r1c1=\d/);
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
