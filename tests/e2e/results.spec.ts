import { expect, type Page } from "@playwright/test";
import { DAY_MS } from "@/lib/basics/dates";
import { Bot, emptyCells, solutionOf } from "../support/bot";
import { button, fill, gridOn } from "../support/browser-player";
import { request } from "../support/http";
import { seedoku } from "../support/server-process";
import { test } from "./fixtures";

const PHONE = { viewport: { width: 360, height: 640 } };

const sessionOf = async (page: Page) => (await page.request.post("/api/session")).json();

test("the podium, the standings and the review show places that are shared and won on digits, and no negative count", async ({
  player,
  server,
}) => {
  const room = "race/easy/on-digits";
  const bots = [];
  for (const name of ["Ann", "Bob"]) {
    const { body } = await request(server.url, "/api/session", { body: { name } });
    bots.push(await Bot.join(server.url, room, body));
  }
  const page = await player("Cat", `/${room}`);
  await expect(page.getByText("On the line: 3")).toBeVisible();
  await bots[0].send({ type: "start" });
  await gridOn(page);
  const cat = await Bot.join(server.url, room, await sessionOf(page));
  for (const cell of emptyCells(cat.givens).slice(0, 19))
    await cat.send({ type: "set", cell, digit: (solutionOf(cat.givens)[cell] % 9) + 1 });
  for (const bot of bots) await bot.fill(4);
  await bots[0].send({ type: "end" });

  await expect(page.getByRole("list", { name: "Podium" }).getByRole("listitem")).toHaveText([
    /^AnnBob4 of \d+ digits=1$/,
  ]);
  await expect(page.getByRole("table", { name: "Standings" }).getByRole("row")).toHaveText([
    /Player/,
    /^=1Ann4 of/,
    /^=1Bob4 of/,
    /^3Catmore wrong than right0 of/,
  ]);
  await expect(page.locator("main")).not.toContainText("-19");
  await page.getByText("Review and replay").click();
  await expect(page.getByText("joint 1st, on 4 digits")).toHaveCount(2);
  await expect(page.locator("main")).not.toContainText("-19");
});

test("on a phone, a stall that is tapped is drawn in view", async ({ player, server }) => {
  const room = "solo/beginner/stalled";
  const page = await player("Ann", "/games", PHONE);
  const bot = await Bot.join(server.url, room, await sessionOf(page));
  for (const count of [1, 1, 81]) {
    await server.skip(30_000);
    await bot.fill(count);
  }
  await page.goto(`/${room}?review=1`);
  const stall = button(page, /without a digit/).last();
  await stall.scrollIntoViewIfNeeded();
  await expect(page.getByRole("grid")).not.toBeInViewport({ ratio: 0.99 });
  await stall.click();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
});

test("after midnight Daily shows yesterday's attempt, and calls it unranked once its day has closed", async ({
  player,
  ownServer,
}) => {
  const page = await player("Ann", "/daily", { baseURL: ownServer.url });
  const daily = async () => (await request(ownServer.url, "/api/daily")).body;
  await ownServer.skip((await daily()).endsAt - Date.now() + DAY_MS - 600_000);
  const { today } = await daily();
  const bot = await Bot.join(ownServer.url, "daily/easy/today", await sessionOf(page));
  await bot.send({ type: "start" });
  await ownServer.skip(720_000);
  await page.reload();
  await expect(page.getByRole("link", { name: "Finish it to keep your streak" })).toHaveAttribute(
    "href",
    `/daily/easy/${today}`,
  );

  await ownServer.skip(DAY_MS / 2);
  await page.goto(`/daily?date=${today}`);
  await expect(page.getByText("Your clock is running: carry on, unranked")).toBeVisible();
});

test("a barred player is offered no ranked attempt", async ({ player, ownServer }) => {
  const page = await player("Cheat", "/daily", { baseURL: ownServer.url });
  expect(seedoku(["bar", "Cheat"], "", ownServer.settings).status).toBe(0);
  await page.reload();
  await page.getByRole("link", { name: "Play the easy puzzle, unranked" }).click();
  await expect(page.getByText("barred")).toBeVisible();
  await expect(page.getByText("one ranked attempt")).toHaveCount(0);
});

test("a daily that was given up and practised is shared as practice", async ({
  player,
  ownServer,
}) => {
  const page = await player("Ann", "/daily", {
    baseURL: ownServer.url,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const bot = await Bot.join(ownServer.url, "daily/easy/today", await sessionOf(page));
  for (const type of ["start", "give-up", "rematch", "start"]) await bot.send({ type });
  await ownServer.skip(60_000);
  await bot.fill();
  await page.goto(`/${bot.room}`);
  await button(page, "Share my result").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/⏱ \d:\d\d, as practice/);
});

test("a rival who had solved a ghost's puzzle before is shown as such", async ({
  player,
  server,
}) => {
  const page = await player("Bob", "/games");
  const room = "solo/beginner/seen-before";
  const bots = [
    await Bot.join(server.url, room),
    await Bot.join(server.url, room, await sessionOf(page)),
  ];
  await server.skip(600_000);
  for (const bot of bots) await bot.fill();
  await page.goto(`/${(await bots[0].api("challenges", { body: { room } })).body.room}`);
  await button(page, /^Start|^Race/).click();
  await fill(page);
  await expect(page.getByRole("table", { name: "Challenge results" })).toContainText(
    /Bob.*had solved it before/,
  );
});
