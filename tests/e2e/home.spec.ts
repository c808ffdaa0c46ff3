import { expect, type Page } from "@playwright/test";
import { DAY_MS } from "@/lib/basics/dates";
import { Bot } from "../support/bot";
import { button, fill, gridOn, link, list, reload, visit } from "../support/browser-player";
import { sessionOf, test } from "./fixtures";

const PHONE = { viewport: { width: 360, height: 640 } };
const cards = (page: Page) => list(page, "Waiting for you").getByRole("link");
const goHome = (page: Page) => link(page, "Seedoku").click();

test("a first visitor sees what this is, a board and one thing to press, and nothing has begun @quick", async ({
  player,
}) => {
  const page = await player("", "/", PHONE);
  const ways = {
    "Race friends": /race\/easy\/./,
    "Solve together": /coop\/easy\/./,
    "Today’s puzzle": /daily\/easy\/\d/,
    "Play alone": /solo\/easy\/./,
  };
  for (const part of [
    page.getByRole("heading", { name: "Sudoku with other people" }),
    page.getByRole("img", { name: /race on one sudoku/ }),
    button(page, "Race now"),
    ...Object.keys(ways).map((way) => link(page, way)),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".primary")).toHaveText(["Race now"]);
  await expect(page.getByRole("timer")).toHaveCount(0);
  expect(await page.context().cookies()).toEqual([]);

  for (const [way, address] of Object.entries(ways)) {
    await link(page, way).click();
    await page.waitForURL(address);
    await page.goBack();
    await expect(button(page, "Race now")).toBeVisible();
  }
});

test("a family over three days: one grid, found again from the home page with what is new in it", async ({
  player,
  server,
}) => {
  const mum = await player("Mum", "/", PHONE);
  await link(mum, "Solve together").click();
  await fill(mum, 2);
  const room = mum.url();
  const dad = await player("Dad", room, PHONE);
  await expect(list(mum, "People in the room")).toContainText("Dad");
  await goHome(mum);
  await expect(cards(mum)).toHaveText([/^Your grid with Dad.*2 of \d+ filled/]);

  // The second day. Her home page is still open.
  await server.skip(DAY_MS);
  await reload(dad);
  await fill(dad, 9);
  await dad.getByLabel("Message").fill("Your turn");
  await button(dad, "Send").click();
  await expect(cards(mum)).toHaveText([/^Dad added 9 digits and 1 message/]);
  await expect(cards(mum)).toBeInViewport({ ratio: 1 });
  await goHome(dad);
  await cards(mum).click();
  await expect(mum.getByText(/While you were away: Dad added 9 digits/)).toBeVisible();
  await expect(mum.getByRole("gridcell", { name: /by Dad, new$/ })).toHaveCount(9);
  await expect(mum.getByRole("log")).toContainText(/New.*Your turn/);
  await fill(mum, 1);
  await expect(mum.getByRole("gridcell", { name: /new$/ })).toHaveCount(0);
  await goHome(mum);
  await expect(cards(mum)).toHaveText([/^Your grid with Dad.*12 of/]);

  // The third day. Co-op offers their grid, and a new one only once that is finished.
  await server.skip(DAY_MS);
  await link(dad, /^Together$/).click();
  await expect(button(dad, "Start a new grid")).toBeVisible();
  await cards(dad).click();
  await expect(dad).toHaveURL(room);
  await fill(dad);
  await expect(dad.getByRole("heading", { name: "Solved together" })).toBeVisible();
  await expect(cards(mum)).toHaveText([/^Dad finished the grid.*solved$/]);
  await visit(dad, "/coop");
  await expect(dad.getByText("Invite a friend")).toBeVisible();
  expect(dad.url()).not.toBe(room);
});

test("home has my game, my streak, my place in my club, and the club's race and grid", async ({
  player,
  server,
}) => {
  const page = await player("Ann", "/solo/hard/carried-on", PHONE);
  await fill(page, 3);
  const grid = await gridOn(page);
  const ann = await Bot.join(server.url, "daily/easy/today", await sessionOf(page));
  const bob = await Bot.join(server.url, "daily/easy/today", "Bob");
  const club = `clubs/${(await ann.api("clubs", { body: { name: "Family" } })).body.id}`;
  await bob.api(`${club}/members`, { body: {} });
  for (const bot of [ann, bob]) await bot.send({ type: "start" });
  await server.skip(90_000);
  await ann.fill();
  await goHome(page);
  const today = page.getByRole("region", { name: "Today" });
  await expect(today).toContainText(/Solved in 1:\d\d.*Your streak: 1 day.*Family/);

  await bob.fill();
  const race = (await bob.api(`${club}/race`, { body: { difficulty: "easy" } })).body.room;
  await Bot.join(server.url, race, bob.session);
  await expect(cards(page)).toHaveText([/^Race with BobFamily/, /^Carry on.*3 of/]);
  await expect(today).toContainText("1st of 2");
  await cards(page).last().click();
  await expect.poll(() => gridOn(page)).toBe(grid);

  await visit(page, `/${club}`);
  await button(page, "The club’s shared grid").click();
  await fill(page, 1);
  await expect
    .poll(async () => (await bob.api("me/waiting")).body.items)
    .toContainEqual(expect.objectContaining({ kind: "grid", club: "Family" }));
});

test("a lobby that I left by mistake is one tap away", async ({ player }) => {
  const page = await player("", "/");
  await link(page, "Race friends").click();
  await expect(page.getByText("Race lobby")).toBeVisible();
  const lobby = page.url();
  await page.goBack();
  await cards(page).click();
  await expect(page).toHaveURL(lobby);
});

test("My games names a game by its people, has Finished at the top, and puts one away", async ({
  player,
  server,
}) => {
  const page = await player("Ann", "/solo/beginner/done", PHONE);
  await fill(page);
  await expect(button(page, "Challenge a friend")).toBeVisible();
  await Bot.join(server.url, "coop/easy/listed", "Bob");
  await visit(page, "/coop/easy/listed");
  await fill(page, 2);
  await visit(page, "/games");
  await expect(list(page, "Unfinished")).toContainText(/Together with Bob.*2 of \d+ filled/);
  await expect(page.getByLabel("Finished", { exact: true })).toBeInViewport();
  await button(page, "Put away").click();
  await expect(page.getByText("No games here")).toBeVisible();
  await page.getByRole("radio", { name: "Put away" }).check();
  await button(page, "Bring back").click();
  await page.getByRole("radio", { name: "Finished", exact: true }).check();
  await expect(list(page, "Finished")).toContainText("On my own");
});

test("a link's preview names who sent it, as text", async ({ player, request, server }) => {
  const page = await player('A"><b>nn', "/coop/hard/previewed");
  await gridOn(page);
  await reload(page);
  const meta = (name: string) => page.locator(`meta[property="og:${name}"]`);
  await expect(meta("title")).toHaveAttribute(
    "content",
    'A"><b>nn invites you to solve this hard sudoku together',
  );
  const image = String(await meta("image").getAttribute("content"));
  expect(image).toBe(`${server.url}/preview.png?room=coop%2Fhard%2Fpreviewed`);
  expect((await request.get(image, { maxRedirects: 0 })).status()).toBe(200);
});
