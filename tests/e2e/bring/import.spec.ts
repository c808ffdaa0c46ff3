import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { generate } from "@/lib/solver/generator/generate";
import { toLine } from "@/lib/sudoku/grid";
import { button, cell, enter, gridOn, reload, unfold } from "../../support/browser-player";
import { HARD } from "../../support/puzzles";
import { hasNoSidewaysScroll, test } from "../fixtures";

const FORMATS = "tests/fixtures/formats";
const [GIVENS, OTHER] = [toLine(HARD.givens), toLine(generate("easy", "x").givens)];
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const shows = (page: Page, line: string) => expect.poll(() => gridOn(page)).toBe(line);
const alertOn = (page: Page) => page.locator("main").getByRole("alert");

const choose = (page: Page, text: string) =>
  page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "puzzles.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

async function paste(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test("a file can be chosen or dropped, a bad one says where, and a puzzle goes out again", async ({
  player,
}) => {
  const page = await player("", "/bring");
  await page.getByLabel("Choose a file").setInputFiles("tests/fixtures/formats/bad-letter.txt");
  await expect(page.locator("main").getByText('Line 5: "S" at r5c5')).toBeVisible();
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
  await unfold(page, "Expert tools");
  await page.getByLabel("Export as").selectOption("sdk");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toBe(GIVENS.replace(/.{9}/g, "$&\n"));
});

test("a second paste replaces the first, and a puzzle may also come in pieces", async ({
  player,
}) => {
  const page = await player("", "/bring", CLIPBOARD);
  const box = page.getByLabel("Or paste it");
  await box.click();
  await paste(page, `${GIVENS}\n`);
  await shows(page, GIVENS);
  await paste(page, OTHER);
  await shows(page, OTHER);
  await expect(box).toHaveValue(OTHER);
  await expect(box).toBeFocused();

  await box.clear();
  for (const piece of GIVENS.match(/.{27}/g) ?? []) await paste(page, piece);
  await shows(page, GIVENS);
});

test("a link gives its seed's puzzle, and a daily's is only named", async ({ player, server }) => {
  const page = await player("", "/bring", CLIPBOARD);
  await paste(page, `${server.url}/race/easy/x`);
  await shows(page, OTHER);
  await paste(page, `${server.url}/daily/easy/today`);
  await expect(alertOn(page)).toContainText("a daily puzzle");
  await page.getByLabel("Or paste it").fill("/solo/hard/amber-otter-42");
  await shows(page, GIVENS);
});

for (const [size, viewport] of Object.entries({
  phone: { width: 390, height: 844 },
  desktop: { width: 1280, height: 800 },
})) {
  test(`on a ${size} any of 1,200 puzzles can be picked, and the picker stays put`, async ({
    player,
  }) => {
    const page = await player("", "/bring", { viewport });
    const lines = Array<string>(1200)
      .fill(GIVENS)
      .with(1, "11".padEnd(81, "."))
      .with(999, OTHER)
      .with(1199, OTHER);
    await choose(page, lines.join("\n"));
    const [picker, next] = [
      page.getByLabel("Which of the 1,200 puzzles"),
      button(page, "Next puzzle"),
    ];
    await expect(page.getByRole("heading", { name: "Hard" })).toBeVisible();
    await enter(page, 40);
    await next.focus();
    const place = await next.boundingBox();
    await page.keyboard.press("Enter");
    await expect(page.getByText("digits repeat")).toBeVisible();
    expect(await next.boundingBox()).toEqual(place);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: "Hard" })).toBeVisible();
    await expect(next).toBeFocused();
    expect(await hasNoSidewaysScroll(page)).toBe(true);

    await picker.selectOption("Puzzle 1000");
    await shows(page, OTHER);
    await page.getByLabel("Part of the file").selectOption("1,001 to 1,200");
    await shows(page, GIVENS);
    await picker.selectOption("Puzzle 1200");
    await expect(page.getByRole("heading", { name: "Easy" })).toBeVisible();
    await page.getByRole("link", { name: "Play alone" }).click();
    await page.waitForURL(/solo/);
    await page.goBack();
    await expect(picker).toHaveValue("1199");
    await reload(page);
    await expect(picker).toHaveValue("1199");
    await shows(page, OTHER);
  });
}

test("the same file can be chosen twice", async ({ player }) => {
  const page = await player("", "/bring");
  const file = `${FORMATS}/line-dots.txt`;
  await page.getByLabel("Choose a file").setInputFiles(file);
  const line = readFileSync(file, "utf8").trim();
  await shows(page, line);
  await expect(page.getByLabel("Choose a file")).toHaveValue("");
  await enter(page, 2, 1);
  await page.getByLabel("Choose a file").setInputFiles(file);
  await shows(page, line);
});

test("a workbook is read, and a PDF is named", async ({ player }) => {
  const page = await player("", "/bring");
  await page.getByLabel("Choose a file").setInputFiles(`${FORMATS}/workbook.xlsx`);
  await shows(
    page,
    "1.....5.........79..4.9...6...37....9.....4...76....1.4.....7...38..1.9.5.978.6..",
  );
  await choose(page, "%PDF-1.7\n");
  await expect(alertOn(page)).toContainText("This is a PDF");
});

test("a saved game's entries and marks come into the game", async ({ player }) => {
  const page = await player("", "/bring");
  await page.getByLabel("Choose a file").setInputFiles(`${FORMATS}/progress.sdx`);
  await page.getByRole("link", { name: "Play alone" }).click();
  await expect(cell(page, 0)).toHaveAccessibleName("Row 1, column 1, 6");
  await expect(cell(page, 15)).toHaveAccessibleName(/centre notes 3 6$/);
});

test("cells from a spreadsheet are read as text, though a picture comes with them", async ({
  player,
}) => {
  const page = await player("", "/bring");
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      clipboardData.items.add(new File(["\x89PNG"], "image.png", { type: "image/png" }));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    GIVENS.replace(/.{9}/g, (row) => `${[...row].join("\t").replaceAll(".", "")}\r\n`),
  );
  await shows(page, GIVENS);
});

test("the picker goes when its file does, and comes back with Undo", async ({ player }) => {
  const page = await player("", "/bring");
  const picker = page.getByLabel("Which of the 2 puzzles");
  await choose(page, `${GIVENS}\n${OTHER}`);
  await button(page, "Next puzzle").click();
  await shows(page, OTHER);
  await button(page, "Undo").click();
  await expect(picker).toHaveValue("0");
  await button(page, "Clear").click();
  await page.getByRole("dialog").getByRole("button", { name: "Clear" }).click();
  await expect(picker).toBeHidden();
  await button(page, "Undo").click();
  await expect(picker).toHaveValue("0");
});

test("a second file that is dropped with the first is reported", async ({ player }) => {
  const page = await player("", "/bring");
  const dataTransfer = await page.evaluateHandle(
    (lines) => {
      const transfer = new DataTransfer();
      for (const [index, line] of lines.entries())
        transfer.items.add(new File([line], `${index}.txt`));
      return transfer;
    },
    [GIVENS, OTHER],
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await shows(page, GIVENS);
  await expect(alertOn(page)).toContainText("Only 0.txt was read");
});

test("Back and Solve together again opens the same room", async ({ player }) => {
  const page = await player("", "/bring");
  await choose(page, GIVENS);
  const rooms = new Set();
  for (let time = 0; time < 2; time++) {
    // A second click this soon would be dropped as half of a double tap.
    await page.getByRole("link", { name: "Solve together" }).press("Enter");
    await page.waitForURL(/coop/);
    rooms.add(page.url());
    await page.goBack();
  }
  expect(rooms.size).toBe(1);
});

test("two who bring one puzzle get a room each", async ({ player }) => {
  const rooms = [];
  for (const [name, way] of [
    ["Ann", "Solve together"],
    ["Bob", "Solve together"],
    ["Cat", "Race on it"],
  ]) {
    const page = await player(name, "/bring");
    await page.getByLabel("Or paste it").fill(HARD.givens.join(""));
    await page.getByText(way).click();
    await page.waitForURL(/custom\/\d{81}\/\w{8}$/);
    rooms.push(page.url().slice(-8));
  }
  expect(new Set(rooms).size).toBe(3);
});
