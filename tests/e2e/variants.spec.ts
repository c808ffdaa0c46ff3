import { expect } from "@playwright/test";
import lz from "lz-string";
import { generate } from "@/lib/solver/generator/generate";
import { toLine } from "@/lib/sudoku/grid";
import { writePuzzles } from "@/lib/sudoku/notation/write";
import { toPuzzleText } from "@/lib/sudoku/puzzle-text";
import { button, cell, enter, link, visit } from "../support/browser-player";
import { test } from "./fixtures";

test("two solve a killer together: cages, sums, a conflict and a hint", async ({ player }) => {
  const { rules, solution } = generate("killer-medium", "together");
  const room = "/coop/killer-medium/together";
  const [ann, bob] = [
    await player("Ann", room, { viewport: { width: 360, height: 640 } }),
    await player("Bob", room),
  ];
  await expect(ann.locator("[data-cage]")).toHaveCount(rules.cages.length);
  const pair = rules.cages.find(({ cells, sum }) => cells.length === 2 && sum < 9);
  await expect(cell(ann, pair.cells[0])).toHaveAccessibleName(
    new RegExp(`cage \\d+: 2 squares, sum ${pair.sum}$`),
  );
  await enter(ann, pair.cells[0], 9);
  await expect(cell(bob, pair.cells[0])).toHaveAttribute("aria-invalid", "true");
  await expect(ann.getByRole("group", { name: "Sums" })).toHaveText(`${pair.sum} ≠ 9+?`);
  await enter(ann, pair.cells[0], solution[pair.cells[0]]);
  const digits = pair.cells
    .map((each) => solution[each])
    .sort()
    .join("+");
  await expect(ann.getByRole("group", { name: "Sums" })).toHaveText(`${pair.sum} = ${digits}`);

  const whole = [pair, rules.cages.findLast((cage) => cage !== pair)];
  for (const each of whole.flatMap(({ cells }) => cells))
    await cell(bob, each).click({ modifiers: ["Control"] });
  await expect(bob.getByRole("group", { name: "Sums" })).toHaveText(
    `Total: ${whole[0].sum + whole[1].sum}`,
  );

  await button(ann, "Hint").click();
  await button(ann, "Show me").click();
  await expect(
    ann.getByRole("paragraph").getByText(`The outlined cage adds up to ${pair.sum}`),
  ).toBeVisible();
  await button(ann, "How to play").click();
  await expect(ann.getByRole("dialog")).toContainText("Each cage adds up");
  await ann.keyboard.press("Escape");
  await button(ann, /Place the/).click();
  await expect(cell(bob, pair.cells[1])).toHaveText(String(solution[pair.cells[1]]));
});

test("the picker gives each variant, which prints with its solution", async ({ player }) => {
  const page = await player("", "/solo/hard/kinds");
  await button(page, "Diagonal").click();
  await expect(cell(page, 40)).toHaveAccessibleName(/on a diagonal/);
  await button(page, "Jigsaw").click();
  await expect(page).toHaveURL(/solo\/jigsaw-hard\//);
  await expect(cell(page, 40)).toHaveAccessibleName(/region 5/);
  await visit(page, "/print?seed=killer-medium/paper");
  await page
    .getByLabel(/solution/i)
    .first()
    .check();
  const { rules, solution } = generate("killer-medium", "paper");
  await expect(page.getByRole("grid").last()).toHaveText(toLine(solution));
  await expect(page.locator("[data-cage]")).toHaveCount(2 * rules.cages.length);
});

test("an f-puzzles link is played under its title, and a typed diagonal sudoku is offered as one", async ({
  player,
}) => {
  const page = await player("Ann", "/bring");
  await page.getByLabel("Or paste it").fill(toLine(generate("diagonal-medium", "typed").givens));
  await button(page, "Take it as a diagonal sudoku").click();
  await expect(page.getByRole("heading", { name: "Medium diagonal" })).toBeVisible();

  const killer = {
    ...generate("killer-hard", "brought"),
    credit: { title: "<b>Cages</b>", author: "A setter" },
  };
  await page.getByLabel("Or paste it").fill(writePuzzles([killer], "fpuzzles"));
  await expect(page.getByRole("heading", { name: "Hard killer" })).toBeVisible();
  await link(page, "Solve together").click();
  await expect(page).toHaveURL(/coop\/custom/);
  const friend = await player("Bob", page.url());
  await expect(friend.getByText("<b>Cages</b> by A setter")).toBeVisible();
  await expect(friend.locator("[data-cage]")).toHaveCount(killer.rules.cages.length);
});

test("a link that a phone's keyboard inserts is refused by name, and a mistyped sum is pointed out", async ({
  player,
}) => {
  const page = await player("", "/bring");
  const grid = Array.from({ length: 9 }, () => Array.from({ length: 9 }, () => ({})));
  const json = JSON.stringify({ size: 9, grid, thermometer: [{ lines: [["R1C1", "R1C2"]] }] });
  await page
    .getByLabel("Or paste it")
    .fill(`https://f-puzzles.com/?load=${lz.compressToBase64(json)}`);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("thermometer");

  const { givens, rules } = generate("killer-medium", "mistyped");
  const cages = rules.cages.with(0, { ...rules.cages[0], sum: rules.cages[0].sum - 1 });
  await page
    .getByLabel("Or paste it")
    .fill(writePuzzles([{ givens, rules: { ...rules, cages } }], "fpuzzles"));
  await expect(page.getByText("The cages add up to 404, and should make 405.")).toBeVisible();
});

test("a brought killer has its title in the lobby, and QR codes that are coarse enough to scan", async ({
  player,
}) => {
  const credit = { title: "Cages", author: "A setter" };
  const text = toPuzzleText({ ...generate("killer-hard", "brought"), credit });
  const page = await player("Ann", `/race/custom/${text}`);
  await expect(page.getByText("Cages by A setter")).toBeVisible();
  const code = page.getByRole("img", { name: "QR code" });
  await expect(code).toHaveAttribute("src", /%2F[A-Z]{5}$/);

  await visit(page, `/print?seed=custom/${text}`);
  await expect(code).toBeVisible();
  await page.emulateMedia({ media: "print" });
  const millimetres = ((await code.boundingBox()).width * 25.4) / 96;
  const squares = await code.evaluate((svg: SVGSVGElement) => svg.viewBox.baseVal.width);
  expect(millimetres / squares).toBeGreaterThan(0.39);
});
