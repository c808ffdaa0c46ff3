import { expect, type Page } from "@playwright/test";
import { toLine } from "@/lib/sudoku/grid";
import { button, cell, gridOn, reload, visit } from "../../support/browser-player";
import { HOME_NETWORK_HOST } from "../../support/chromium";
import {
  blotOn,
  claimingToBe,
  MARGIN,
  pageWith,
  photographed,
  PICTURE_SIDE,
} from "../../support/pictures";
import { HARD } from "../../support/puzzles";
import { test } from "../fixtures";

const GIVENS = toLine(HARD.givens);

async function choose(page: Page, buffer: Buffer, label = "Read a picture") {
  await page.getByLabel(label).setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
}

test("a photo can be dropped on the page", async ({ player }) => {
  const page = await player("", "/bring");
  const bytes = [...(await pageWith(HARD.givens))];
  await page.evaluate((picture) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(picture)], "a.png", { type: "image/png" }));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, bytes);
  await expect(page.getByText("One solution.")).toBeVisible();
  expect(await gridOn(page)).toBe(GIVENS);
});

test("over plain HTTP, a phone's photo is read on the phone and played together", async ({
  player,
  server,
}) => {
  const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
  const ann = await player("", "about:blank", phone);
  const requests: { url: string; bytes: number }[] = [];
  ann
    .context()
    .on("request", (request) =>
      requests.push({ url: request.url(), bytes: request.postDataBuffer()?.length ?? 0 }),
    );
  await visit(ann, `http://${HOME_NETWORK_HOST}:${new URL(server.url).port}/bring`);
  await expect(ann.getByText("Take a photo")).toBeInViewport();
  const isReaders = ({ url }: { url: string }) => /photo-reader|digits\.bin/.test(url);
  expect(requests.filter(isReaders)).toEqual([]);

  await choose(
    ann,
    await photographed(await pageWith(HARD.givens), { degrees: 100 }),
    "Take a photo",
  );
  await expect.poll(() => gridOn(ann)).toBe(GIVENS);
  await expect(ann.getByRole("link", { name: "Solve together" })).toBeInViewport();
  expect(requests.filter(isReaders)).not.toEqual([]);
  expect(Math.max(...requests.map(({ bytes }) => bytes))).toBeLessThan(200);

  await reload(ann);
  await expect(ann.getByAltText("Your photo, straightened")).toBeVisible();
  await ann.getByRole("link", { name: "Solve together" }).click();
  await expect(ann.getByText("Invite a friend")).toBeVisible();
  expect(await gridOn(ann)).toBe(GIVENS);
});

test("a pasted photo's doubtful cell is marked, and one tap mends it", async ({ player }) => {
  const page = await player("", "/bring");
  const blotted = HARD.givens.findIndex(Boolean);
  const bytes = [...(await pageWith(HARD.givens, { over: blotOn(blotted) }))];
  await page.evaluate((picture) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(
      new File([new Uint8Array(picture)], "image.png", { type: "image/png" }),
    );
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, bytes);
  await expect(page.getByLabel("Doubtful squares")).toBeVisible();
  await expect(cell(page, blotted)).toHaveAccessibleName(/doubtful$/);
  await expect(cell(page, blotted)).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press(GIVENS[blotted]);
  await expect(cell(page, blotted)).not.toHaveAccessibleName(/doubtful$/);
  expect(await gridOn(page)).toBe(GIVENS);
  await expect(page.getByText("One solution.")).toBeVisible();
});

test("where no grid is found, its corners can be dragged", async ({ player }) => {
  const page = await player("", "/bring");
  await choose(page, await pageWith(HARD.givens, { lines: "none" }));
  await expect(page.getByRole("dialog").getByText("No 9×9 grid was found")).toContainText(
    "straight above",
  );
  const box = (await page.getByAltText("Your picture").boundingBox()) ?? { x: 0, y: 0, width: 0 };
  const [near, far] = [MARGIN, PICTURE_SIDE - MARGIN].map((at) => (at * box.width) / PICTURE_SIDE);
  for (const [index, [x, y]] of [
    [near, near],
    [far, near],
    [far, far],
    [near, far],
  ].entries()) {
    await button(page, new RegExp(`^Corner ${index + 1}`)).hover();
    await page.mouse.down();
    await page.mouse.move(box.x + x, box.y + y);
    await page.mouse.up();
  }
  await button(page, "Read this grid").click();
  await expect.poll(() => gridOn(page)).toBe(GIVENS);
  await button(page, "Adjust corners").click();
  await page.keyboard.press("Escape");
  await expect(button(page, "Adjust corners")).toBeVisible();

  await choose(page, await pageWith(null));
  await button(page, "Read this grid").click();
  await expect(page.getByRole("dialog").getByText("No digits were found there")).toBeVisible();
  await page.keyboard.press("Escape");
  expect(await gridOn(page)).toBe(GIVENS);
  await button(page, "Undo").click();
  expect(await gridOn(page)).toBe(".".repeat(81));
});

test("a huge or broken picture, or a reader that won't load, is named, and the grid stays", async ({
  player,
}) => {
  const page = await player("", "/bring");
  await page.context().route("**/digits.bin", (route) => route.abort());
  for (const [file, why] of [
    [await claimingToBe(40_000), "too large"],
    [Buffer.from("not a picture"), "damaged"],
    [await pageWith(HARD.givens), "didn’t load"],
  ] as const) {
    await choose(page, file);
    await expect(page.getByRole("dialog")).toContainText(why);
    await page.keyboard.press("Escape");
  }
  expect(await gridOn(page)).toBe(".".repeat(81));
});
