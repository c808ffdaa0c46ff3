import { expect } from "@playwright/test";
import {
  button,
  cell,
  cellCentre,
  enter,
  fill,
  gridOn,
  movesLeft,
  padKey,
} from "../support/browser-player";
import { HOME_NETWORK_HOST } from "../support/chromium";
import {
  hasNoSidewaysScroll,
  keptForOffline,
  marksIn,
  setHidden,
  test,
  toggleSetting,
} from "./fixtures";

// Its first row is . . . 4 . . . . . and solves as 7 5 8 4 2 9 6 3 1.
const SOLO = "/solo/hard/amber-otter-42";

test("the home page is playable at once, and a saved seed brings back its puzzle and my progress", async ({
  player,
}) => {
  const page = await player("", "/");
  await fill(page, 3);
  const seedBox = page.getByLabel("Seed", { exact: true });
  const [seed, grid] = [await seedBox.inputValue(), await gridOn(page)];
  await page.reload();
  await expect.poll(() => gridOn(page)).toBe(grid);

  await page.getByLabel("Difficulty").selectOption("expert");
  await expect(seedBox).toHaveValue("");
  await button(page, "Generate").click();
  await expect(seedBox).toHaveValue(/^expert\/[a-z]+-[a-z]+-[a-z]+-\d+$/);
  await seedBox.fill("?!");
  await seedBox.press("Enter");
  await expect(page.getByText("A seed needs at least one")).toBeVisible();
  await seedBox.fill(seed.toUpperCase());
  await seedBox.press("Enter");
  await expect.poll(() => gridOn(page)).toBe(grid);

  await page.goto("/games");
  await page.getByRole("link", { name: /Resume/ }).click();
  await expect.poll(() => gridOn(page)).toBe(grid);
  await page.goto(`/solo/easy/${encodeURIComponent("С Рождеством 🎄")}`);
  await expect(seedBox).toHaveValue("easy/с-рождеством-🎄");
});

test("a digit goes in and out, its twin turns red with it, and a given never changes", async ({
  player,
}) => {
  const page = await player("", SOLO);
  await enter(page, 0, 4);
  await expect(page.locator("[aria-invalid]")).toHaveText(["4", "4"]);
  await expect(cell(page, 0)).toHaveAccessibleName("Row 1, column 1, 4, conflict");
  // Red is not its only sign, and a given is not told from an entry by colour alone.
  await expect(cell(page, 0)).toHaveCSS("text-decoration-line", "underline");
  await expect(cell(page, 0)).toHaveCSS("font-weight", "430");
  await expect(cell(page, 3)).toHaveCSS("font-weight", "680");
  await page.keyboard.press("4");
  await expect(cell(page, 0)).toHaveText("");

  const before = await gridOn(page);
  await enter(page, 3, 1, "Delete", "Control+v", "Control+z", "Control+y", "Shift+Digit2");
  await padKey(page, 5).click();
  await page.keyboard.insertText("6");
  expect(await gridOn(page)).toBe(before);
  await expect(cell(page, 3)).toHaveAttribute("aria-readonly", "true");
});

test("touch, mouse and keys mix; cell first and digit first both work; no system keyboard opens", async ({
  player,
}) => {
  const page = await player("", SOLO, { hasTouch: true });
  await toggleSetting(page, "Digit first");
  await padKey(page, 9).and(page.locator(":enabled")).tap();
  await cell(page, 5).tap();
  await cell(page, 10).click();
  await toggleSetting(page, "Digit first");
  await cell(page, 0).tap();
  await page.keyboard.press("Numpad7");
  await page.keyboard.press("ArrowRight");
  await padKey(page, 5).tap();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("8");
  expect(await gridOn(page)).toMatch(/^7584\.9\.{4}9/);
  await expect(padKey(page, 5)).toHaveAccessibleDescription("7 left");
  expect(
    await page.evaluate(() => document.activeElement?.matches("div:not([contenteditable])")),
  ).toBe(true);
  await expect(padKey(page, 5)).toHaveCSS("touch-action", "manipulation");
  await expect(page.locator("[data-live]")).toHaveCSS("touch-action", "pinch-zoom");
});

test("many cells take marks by drag and by keys, each corner mark in its own place, and a reload keeps it all", async ({
  player,
  server,
}) => {
  const page = await player("", SOLO);
  await gridOn(page);
  await page.mouse.move(...(await cellCentre(page, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await cellCentre(page, 2)), { steps: 12 });
  await page.mouse.up();
  await page.keyboard.press("Shift+Digit7");
  await enter(page, 9, "Shift+ArrowRight", "Control+Digit2", 3);
  await expect(cell(page, 10)).toHaveAccessibleName("Row 2, column 2, empty, centre marks 2 3");

  const thirdOf = (digit: number) =>
    page.locator(`[data-cell="1"] [data-mark="${digit}"]`).evaluate((mark) => {
      const [own, whole] = [mark, mark.closest("[data-cell]") ?? mark].map((each) =>
        each.getBoundingClientRect(),
      );
      return (
        1 +
        Math.floor((3 * (own.x + own.width / 2 - whole.x)) / whole.width) +
        3 * Math.floor((3 * (own.y + own.height / 2 - whole.y)) / whole.height)
      );
    });
  expect(await thirdOf(7)).toBe(7);
  await enter(page, 1, "x", 1, 2, 3, 4, 5, 6, 8, 9, "z");
  for (let digit = 1; digit <= 9; digit++) expect(await thirdOf(digit)).toBe(digit);

  await enter(page, 0, 7);
  expect(await marksIn(page, 2)).toEqual([]);
  await server.skip(125_000);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/^2:/);
  await button(page, "Undo").click();
  await expect.poll(() => marksIn(page, 2)).toEqual(["7"]);
  await enter(page, 19, 7);
  await expect(page.locator('[data-shade="same"]')).toHaveText(["7", "7", "7", "7"]);
  await cell(page, 28).click();
  const [row, column] = await Promise.all(
    [0, 1].map((band) => page.locator("[data-houses-of] i").nth(band).boundingBox()),
  );
  const selected = await cell(page, 28).boundingBox();
  expect(
    Math.hypot((column?.x ?? 0) - (selected?.x ?? NaN), (row?.y ?? 0) - (selected?.y ?? NaN)),
  ).toBeLessThan(1);
  await page.keyboard.press("u");
  await expect(page.locator("[data-lit]")).toHaveCount(3);
});

test("automatic candidates can be edited, and the edits last", async ({ player }) => {
  const page = await player("", SOLO);
  await enter(page, 0, "a");
  await expect.poll(() => marksIn(page, 0)).toEqual(["2", "3", "5", "7"]);
  await enter(page, 0, "Shift+Digit3");
  await enter(page, 1, 5);
  await page.reload();
  await expect.poll(() => marksIn(page, 0)).toEqual(["2", "7"]);
  await enter(page, 1, "Delete");
  expect(await marksIn(page, 0)).toEqual(["2", "5", "7"]);
});

test("a full, wrong board says so; a hint names the mistake, and then comes in steps", async ({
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

test("solo pauses and hides the board, on request and when the tab is hidden", async ({
  player,
  server,
}) => {
  const page = await player("", SOLO);
  await button(page, "Pause").click();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await page.reload();
  await expect(button(page, "Resume")).toBeVisible();
  await server.skip(600_000);
  await button(page, "Resume").click();
  await setHidden(page, true);
  await expect(page.getByRole("grid")).toHaveCount(0);
  await setHidden(page, false);
  await expect(page.getByRole("grid")).toBeVisible();
  const shown = await page.getByRole("timer").innerText();
  expect(shown).toMatch(/^0:/);
  await expect(page.getByRole("timer")).not.toHaveText(shown);
});

test("settings last, ? lists the keys, and a printout is black on white in the dark theme", async ({
  player,
}) => {
  const page = await player("", SOLO);
  await enter(page, 0, 7, "?");
  await expect(page.getByRole("dialog")).toContainText("Corner mark");
  await page.keyboard.press("Escape");
  await button(page, "Menu and settings").click();
  await page.getByLabel("Dark").check();
  for (const label of ["Show the clock", "Shade the selected", "clears its marks"])
    await page.getByLabel(label).uncheck();
  await page.reload();
  await enter(page, 1, "Shift+Digit8");
  await enter(page, 2, 8);
  expect(await marksIn(page, 1)).toEqual(["8"]);
  await expect(page.locator('[role="timer"], [data-houses-of]')).toHaveCount(0);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 22, 25)");

  await page.emulateMedia({ media: "print" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(cell(page, 2)).toHaveCSS("background-color", "rgb(255, 255, 255)");
  for (const index of [0, 3]) await expect(cell(page, index)).toHaveCSS("color", "rgb(0, 0, 0)");
});

test("offline, play goes on; moves survive a reload and arrive exactly once", async ({
  player,
}) => {
  const page = await player("", SOLO);
  await gridOn(page);
  await keptForOffline(page);
  await page.context().setOffline(true);
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await fill(page, 3);
  await page.reload();
  await expect(page.getByText("3 moves waiting")).toBeVisible();
  await page.keyboard.press("u");
  await expect(page.getByText("4 moves waiting")).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByText("Online")).toBeVisible();
  const moves = async () =>
    (await (await page.request.get("/api/me/export")).json()).rooms[0].events.flatMap(
      ({ kind }) => kind ?? [],
    );
  await expect.poll(moves).toEqual(["set", "set", "set", "undo"]);
  expect(await gridOn(page)).toMatch(/^75\.4/);
});

test("it works over plain HTTP on a home network, copying the link included", async ({
  player,
  server,
}) => {
  const url = `http://${HOME_NETWORK_HOST}:${server.settings.PORT}/coop/easy/at-home`;
  const page = await player("", url);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await fill(page, 2);
  const grid = await gridOn(page);
  await page.reload();
  await expect.poll(() => gridOn(page)).toBe(grid);
  await button(page, "Copy link").click();
  await page.getByLabel("Message").press("ControlOrMeta+v");
  await expect(page.getByLabel("Message")).toHaveValue(url);
  expect(await hasNoSidewaysScroll(page)).toBe(true);
});

test("a link unfurls, the site installs, and scripts run only by nonce", async ({
  request,
  server,
}) => {
  const response = await request.get(`${server.url}/race/hard/christmas`);
  const html = await response.text();
  expect(html).toContain('<meta property="og:title" content="Race: hard sudoku, christmas"');
  const { icons } = await (await request.get(`${server.url}/manifest.webmanifest`)).json();
  for (const url of [
    /og:image" content="(.*?)"/.exec(html)?.[1],
    ...icons.map(({ src }) => server.url + src),
  ]) {
    expect((await request.get(url)).headers()["content-type"]).toBe("image/png");
  }
  const nonce = /script-src 'self' 'nonce-([^']+)';/.exec(
    response.headers()["content-security-policy"],
  )?.[1];
  expect(html.match(/<script[^>]*>/g)?.filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual(
    [],
  );
  expect(response.headers()).toMatchObject({
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
  });
  for (const path of [
    "/race/hard/%E0%A4%A",
    "/%",
    "/daily?date=x&date=y",
    "/watch?puzzle=1",
    "/clubs/%00",
    "//",
    "/_next/image?url=/icon-192.png&w=64&q=75",
  ]) {
    expect((await request.get(server.url + path)).status(), path).toBeLessThan(500);
  }
});

test("keys that all come within one frame act in their order, and leave no echo behind", async ({
  player,
}) => {
  const page = await player("Ann", "/solo/master/one-frame");
  const empties = (await movesLeft(page)).map(([index]) => index);
  const first = Number(empties.find((index) => index % 9 < 8 && empties.includes(index + 1)));
  await enter(page, first);
  const echoed = await page.evaluate(() => {
    for (const key of ["1", "2", "ArrowRight", "3"])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    return document.querySelector("[data-typed]")?.getAttribute("data-typed");
  });
  expect(echoed).toBe("3");
  await expect(cell(page, first)).toHaveText("2");
  await expect(cell(page, first + 1)).toHaveText("3");
  await expect(page.locator("[data-typed], [data-cursor]")).toHaveCount(0);
});

test("with Digit first on, Erase is picked like a digit", async ({ player }) => {
  const page = await player("", SOLO);
  const before = await gridOn(page);
  await toggleSetting(page, "Digit first");
  await padKey(page, 7).click();
  await cell(page, 0).click();
  await expect(cell(page, 0)).toHaveText("7");
  await button(page, "Erase").click();
  await cell(page, 0).click();
  await expect.poll(() => gridOn(page)).toBe(before);
});
