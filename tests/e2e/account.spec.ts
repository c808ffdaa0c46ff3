import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { button, fill, gridOn, link, list, online, reload, visit } from "../support/browser-player";
import { HOME_NETWORK_HOST } from "../support/chromium";
import { request } from "../support/http";
import { test } from "./fixtures";

test("a daily player is asked their name, shares a picture, keeps a key, and is themselves again on a phone that has played", async ({
  player,
  server,
}) => {
  const site = `http://${HOME_NETWORK_HOST}:${server.settings.PORT}`;
  const laptop = await player("", `${site}/daily`);
  await laptop.getByLabel("A new club’s name").fill("Breakfast");
  await button(laptop, "Create").click();
  await link(laptop, "Play today’s easy puzzle").click();
  await laptop.getByLabel("Your name on the leaderboard").fill("Annabelle");
  await button(laptop, "Start").click();
  await fill(laptop, 20);
  await server.skip(200_000);
  await fill(laptop);
  const card = laptop.getByRole("region", { name: "Result" });
  for (const words of [
    "You are the first to solve it",
    "Breakfast",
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

  await expect(link(laptop, "Get a recovery key")).toHaveCount(0);
  await visit(laptop, `${site}/me`);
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
    button(laptop, "Save").last().press("Enter"),
  ]);
  const saved = /^http\S+$/m.exec(await readFile(await download.path(), "utf8"))?.[0] ?? "";
  expect(saved).toBe(`${site}/me#key=${key}`);

  const phone = await player("", `${site}/solo/hard/on-the-bus`);
  await fill(phone, 6);
  await expect(online(phone)).toBeAttached();
  const grid = await gridOn(phone);
  noteRequests(phone);
  await visit(phone, saved);
  await expect(phone.getByRole("dialog")).toContainText(/will play as Annabelle.* has 1 game/);
  await button(phone, "Merge and sign in").click();
  await expect(phone.getByLabel("Your name")).toHaveValue("Annabelle");
  expect([...asked, phone.url(), server.stderr, server.stdout].join()).not.toContain(key);

  await visit(laptop, `${site}/games`);
  await link(laptop, /Hard.*on-the-bus/).click();
  expect(await gridOn(laptop)).toBe(grid);
  await fill(laptop, 1);
  await reload(laptop);
  await expect.poll(() => gridOn(laptop)).not.toBe(grid);

  await reload(phone);
  await list(phone, "Your devices")
    .getByRole("listitem")
    .filter({ hasText: "Last used" })
    .getByRole("button")
    .click();
  await button(phone, "Sign it out").click();
  await expect(laptop.getByText("This device has been signed out.")).toBeVisible();
});

test("an open game follows its browser to another player, and a name follows from another device", async ({
  player,
}) => {
  const other = await player("Ann", "/solo/easy/followed");
  await fill(other, 3);
  const { code } = await (await other.request.post("/api/me/transfer")).json();
  const game = await player("Bob", "/solo/easy/followed");
  await gridOn(game);
  const tab = await game.context().newPage();
  await visit(tab, "/me");
  await tab.getByLabel(/code/i).fill(code);
  await tab.keyboard.press("Enter");
  await button(tab, "Sign in").click();
  await expect.poll(() => gridOn(game)).toBe(await gridOn(other));

  await other.request.post("/api/session", { data: { name: "Annie" } });
  await tab.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(tab.getByLabel("Your name")).toHaveValue("Annie");
});

test("after I delete my data, my other device forgets it and carries on as a guest", async ({
  player,
  server,
}) => {
  const page = await player("Annabelle", "/coop/easy/to-be-deleted");
  await page.getByLabel("Message").fill("my secret");
  await button(page, "Send").click();
  await expect(page.getByRole("log")).toHaveText(/^Annabelle my secret$/);
  await page.getByRole("link", { name: "Daily" }).click();
  await expect(page.getByText("New puzzles in")).toBeVisible();
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  expect(await stored()).toContain("my secret");

  const { token } = await (await page.request.post("/api/session")).json();
  await request(server.url, "/api/me", { method: "DELETE", token });
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.getByText("Every game that you start")).toBeVisible();
  expect(await stored()).not.toMatch(/Annabelle|my secret/);
});

test("deleting my data ends on a confirmation, and leaves no cookie", async ({ player }) => {
  const page = await player("Ann", "/solo/easy/to-be-forgotten");
  await fill(page, 1);
  await visit(page, "/me");
  await button(page, "Delete my data…").click();
  await button(page, "Delete my data").click();
  await expect(page.getByRole("heading", { name: "Your data has been deleted" })).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);
});

test("errors are in a player's words", async ({ player }) => {
  const page = await player("", "/me");
  await page.getByLabel("a code from another device").fill("x".repeat(60));
  await button(page, "Continue").click();
  await expect(page.getByText("That key is not known.")).toBeVisible();
  await page.getByLabel("Your name").fill("x".repeat(30));
  await button(page, "Save").click();
  await expect(page.getByText(/^A name can be at most/)).toBeVisible();
  for (const path of ["/clubs/not%20an%20id", "/review?room=race/easy/x&round=none"]) {
    await visit(page, path);
    await expect(page.getByText(/^That link or code is not right/)).toBeVisible();
  }
});

test("a saved file stays readable after the click, since iOS asks its owner first", async ({
  player,
}) => {
  const page = await player("Ann", "/me");
  await page.evaluate(() => void (URL.revokeObjectURL = () => void (document.title = "revoked")));
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: /Export|Download/ }).press("Enter");
  await saved;
  await expect(page).not.toHaveTitle("revoked");
});
