import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { Bot } from "../support/bot";
import { button, cell, fill, gridOn, padKey } from "../support/browser-player";
import { HOME_NETWORK_HOST } from "../support/chromium";
import { doubleTap, test } from "./fixtures";

const list = (page: Page, name: string) => page.getByRole("list", { name, exact: true });
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

test("a visitor alone is racing after one tap, and is told so when offline", async ({
  player,
  ownServer,
}) => {
  const page = await player("", ownServer.url, { viewport: { width: 360, height: 640 } });
  for (const part of [
    cell(page, 0),
    padKey(page, 9),
    page.getByText("Sudoku with other people."),
    button(page, "Race now"),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".primary")).toHaveText(["Race now"]);
  await doubleTap(button(page, "Race now"));
  await expect(list(page, "Lanes").getByRole("listitem")).toHaveText([
    /you$/,
    "Open",
    "Open",
    "Open",
  ]);
  await expect(
    list(page, "Rivals").getByRole("listitem").filter({ hasText: "Computer" }),
  ).toHaveCount(3);
  await fill(page, 3);
  await expect(page.getByLabel("Message")).toHaveCount(0);
  await page.context().setOffline(true);
  await expect(page.getByText("until your last move reaches the server")).toBeVisible();
  await page.context().setOffline(false);
  await ownServer.skip(100_000);
  await fill(page);
  await expect(page.getByRole("heading", { name: "You won!" })).toBeVisible();
  await expect(list(page, "Still racing")).toContainText("Computer Fox");
  const first = page.url();
  await button(page, "Race again").click();
  await expect(page.getByText(/about 2 minutes for you/)).toBeVisible();
  expect(page.url()).not.toBe(first);
});

test("two strangers meet, and Race again keeps them together", async ({ player, ownServer }) => {
  const pages = [
    await player("Ann", `${ownServer.url}/solo/beginner/a`),
    await player("Bob", `${ownServer.url}/solo/beginner/b`),
  ];
  const [ann, bob] = pages;
  for (const page of pages) await expect(button(page, "Race now")).toBeVisible();
  await Promise.all(pages.map((page) => button(page, "Race now").click()));
  await expect(list(ann, "Rivals").getByRole("listitem")).toHaveCount(4);
  expect(await gridOn(ann)).toBe(await gridOn(bob));
  await fill(ann);
  await expect(ann.getByText(/To stay together, wait for/)).toBeVisible();
  await fill(bob);
  await expect(ann.getByText(/To stay together/)).toBeHidden();
  await button(ann, "Report a name").click();
  await ann.getByLabel("What to report").selectOption({ index: 1 });
  await ann.getByRole("button", { name: "Report", exact: true }).press("Enter");
  await expect(ann.getByText("Thank you")).toBeVisible();
  await button(ann, "Race again").click();
  await expect(list(bob, "Lanes").getByRole("listitem")).toHaveCount(4);
  await expect(bob.getByRole("heading", { name: /Quick race.*round 2/ })).toBeVisible();
});

test("Generate says what it did with an unchanged seed, and New puzzle gives another", async ({
  player,
}) => {
  const page = await player("", "/solo/medium/unchanged");
  await button(page, "Generate").click();
  await expect(page.getByText("This is that seed’s puzzle")).toBeVisible();
  await button(page, "New puzzle").click();
  await expect(page).toHaveURL(/solo\/medium\/\w+-\w+-\w+-\d+$/);
});

test("a daily player is asked their name, shares a picture, keeps a key, and is themselves again on a phone that has played", async ({
  player,
  ownServer,
}) => {
  const site = `http://${HOME_NETWORK_HOST}:${ownServer.settings.PORT}`;
  const laptop = await player("", `${site}/daily`);
  await laptop.getByLabel("A new club’s name").fill("Breakfast");
  await button(laptop, "Create").click();
  await link(laptop, "Play today’s easy puzzle").click();
  await laptop.getByLabel("Your name on the leaderboard").fill("Annabelle");
  await button(laptop, "Start").click();
  await fill(laptop, 20);
  await ownServer.skip(200_000);
  await fill(laptop);
  const card = laptop.getByRole("region", { name: "Result" });
  for (const words of [
    "Rank 1 of 1",
    "Your streak: 1 day",
    "Breakfast1st of 1",
    "Next: today’s medium",
    "⬜⬜",
  ])
    await expect(card).toContainText(words);
  await laptop.evaluate(() =>
    Object.assign(navigator, {
      share: async (data: object) => void (document.body.dataset.shared = JSON.stringify(data)),
    }),
  );
  await button(laptop, "Share my result").click();
  await expect(laptop.locator("body")).toHaveAttribute(
    "data-shared",
    /🟩⬜.*"url":"[^"]*\/daily\/easy\/\d{4}-\d\d-\d\d"/,
  );

  await link(laptop, "Get a recovery key").click();
  const asked: string[] = [];
  const noteRequests = (page: Page) =>
    page.on("request", (request) =>
      asked.push(`${request.url().split("#")[0]} ${request.headers().referer}`),
    );
  noteRequests(laptop);
  await button(laptop, "Get a recovery key").click();
  const key = await laptop.getByRole("status", { name: "Recovery key" }).innerText();
  const [download] = await Promise.all([
    laptop.waitForEvent("download"),
    button(laptop, "Save").last().click(),
  ]);
  const saved = /^http\S+$/m.exec(await readFile(await download.path(), "utf8"))?.[0] ?? "";
  expect(saved).toBe(`${site}/me#key=${key}`);

  const phone = await player("", `${site}/solo/hard/on-the-bus`);
  await fill(phone, 6);
  await expect(phone.getByText("Online")).toBeAttached();
  const grid = await gridOn(phone);
  noteRequests(phone);
  await phone.goto(saved);
  await expect(phone.getByRole("dialog")).toContainText(/will play as Annabelle.* has 1 game/);
  await button(phone, "Merge and sign in").click();
  await expect(phone.getByLabel("Your name")).toHaveValue("Annabelle");
  expect([...asked, phone.url(), ownServer.stderr, ownServer.stdout].join()).not.toContain(key);

  await laptop.goto(`${site}/games`);
  await link(laptop, /hard\/on-the-bus/).click();
  expect(await gridOn(laptop)).toBe(grid);
  await fill(laptop, 1);
  await laptop.reload();
  await expect.poll(() => gridOn(laptop)).not.toBe(grid);

  await phone.reload();
  await list(phone, "Your devices")
    .getByRole("listitem")
    .filter({ hasText: "Last used" })
    .getByRole("button")
    .click();
  await button(phone, "Sign it out").click();
  await expect(laptop.getByText("This device has been signed out.")).toBeVisible();
});

test("a club's members see each other's difficulties, its race, and a new name and owner, live", async ({
  player,
  ownServer,
}) => {
  const ann = await player("", `${ownServer.url}/daily`);
  await ann.getByLabel("A new club’s name").fill("Office");
  await button(ann, "Create").click();
  await ann.waitForURL(/clubs/);
  const bob = await player("", ann.url());
  await bob.getByLabel("Your name").fill("Bob");
  await button(bob, "Join the club").click();
  const cat = await Bot.join(ownServer.url, "daily/hard/today", "Cat");
  await cat.api(`${new URL(ann.url()).pathname.slice(1)}/members`, { body: {} });
  await cat.send({ type: "start" });
  await cat.send({ type: "check", unrank: true });
  await ownServer.skip(90_000);
  await cat.fill();
  await expect(ann.getByRole("table", { name: "Today at a glance" })).toContainText(
    /Cat––\d+:\d\d\*––/,
  );

  await ann.getByLabel("Its name").fill("Top floor");
  await button(ann, "Rename").click();
  await expect(bob.getByRole("heading", { level: 1 })).toHaveText("Top floor");
  await button(ann, "Make owner…").click();
  await button(ann, "Hand it on").click();
  await expect(bob.getByText("You own this club")).toBeVisible();
  await button(ann, "Open a race for the club").click();
  await link(bob, "Join the race").click();
  await expect(ann.getByText("On the line: 2")).toBeVisible();
});

test("on a phone, My row brings my row into view", async ({ player, ownServer }) => {
  const bots = [];
  while (bots.length < 45) bots.push(await Bot.join(ownServer.url, "daily/easy/today"));
  const page = await player("", `${ownServer.url}/daily`, {
    viewport: { width: 360, height: 640 },
  });
  const session = await (await page.request.post(`${ownServer.url}/api/session`)).json();
  bots.splice(21, 0, await Bot.join(ownServer.url, "daily/easy/today", session));
  for (const bot of bots) await bot.send({ type: "start" });
  for (const bot of bots) {
    await ownServer.skip(30_000);
    await bot.fill();
  }
  await page.goto(`${ownServer.url}/daily?difficulty=easy`);
  await button(page, "My row").click();
  await expect(page.getByRole("row", { name: /you/ })).toBeInViewport({ ratio: 1 });
});
