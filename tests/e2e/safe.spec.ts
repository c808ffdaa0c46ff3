import { expect, type Page } from "@playwright/test";
import { button, fill, gridOn } from "../support/browser-player";
import { lacks } from "../support/daemons";
import { setDiskFull } from "../support/disk";
import { request } from "../support/http";
import { scratchDatabase } from "../support/scratch";
import { test } from "./fixtures";

const state = (page: Page) => page.locator("[data-online]");
const api = async (page: Page, path: string) => (await page.request.get(`/api/${path}`)).json();
const whoIs = async (page: Page) =>
  (await (await page.request.post("/api/session", { data: {} })).json()).player;

test("a start on the wrong database costs an open tab neither its player nor its waiting moves", async ({
  player,
  ownServer,
}) => {
  const page = await player("Ann", "/solo/easy/wrong-path", { baseURL: ownServer.url });
  await expect(state(page)).toHaveText("Online");
  const right = ownServer.settings.DATABASE_URL;
  await ownServer.stop();
  await fill(page, 3);
  await expect(state(page)).toContainText("3 moves waiting");
  const played = await gridOn(page);

  ownServer.settings.DATABASE_URL = scratchDatabase();
  await ownServer.run();
  await expect(state(page)).toHaveText("Online", { timeout: 30_000 });
  expect((await whoIs(page)).name).not.toBe("Ann");
  await ownServer.stop();
  await expect(state(page)).toContainText("Reconnecting");

  ownServer.settings.DATABASE_URL = right;
  await ownServer.run();
  await expect
    .poll(async () => (await api(page, "me/games")).totals.unfinished, { timeout: 30_000 })
    .toBe(1);
  await page.reload();
  await expect.poll(() => gridOn(page)).toBe(played);
  expect((await whoIs(page)).name).toBe("Ann");
});

test("on a full disk, a player is told that moves are waiting, and a newcomer that their connection is fine", async ({
  player,
  ownServer,
}) => {
  test.skip(lacks("the test of a full disk", "prlimit"));
  const options = { baseURL: ownServer.url };
  const page = await player("Ann", "/solo/easy/full-disk", options);
  await expect(state(page)).toHaveText("Online");
  setDiskFull(ownServer, true);
  await fill(page, 2);
  await expect(state(page)).toContainText("2 moves waiting");
  const newcomer = await player("", "/solo/easy/newcomer", options);
  await expect(newcomer.getByText("Your connection is fine")).toBeVisible();
  setDiskFull(ownServer, false);
  for (const each of [page, newcomer])
    await expect(state(each)).toHaveText("Online", { timeout: 30_000 });
});

test("behind a filter that drops WebSockets without a word, a game goes on by polling", async ({
  player,
  gateway,
}) => {
  gateway.become("dropping WebSockets");
  const page = await player("Ann", "/solo/easy/filtered", { baseURL: gateway.url });
  const transports: string[] = [];
  page.on("request", (sent) =>
    transports.push(new URL(sent.url()).searchParams.get("transport") ?? ""),
  );
  await expect(state(page)).toHaveText("Online", { timeout: 30_000 });
  await fill(page, 1);
  await expect.poll(async () => (await api(page, "me/games")).totals.unfinished).toBe(1);
  expect(transports).toContain("polling");

  // A transport is chosen on connecting, so the line has to drop before a WebSocket is tried again.
  await page.context().setOffline(true);
  await expect(state(page)).not.toHaveText("Online");
  gateway.become("working");
  let frames = 0;
  page.on("websocket", (socket) => socket.on("framereceived", () => frames++));
  await page.context().setOffline(false);
  await expect.poll(() => frames).toBeGreaterThan(0);
  await expect(state(page)).toHaveText("Online");
});

test("the operator's sign-in link brings a player back, and asks before dropping a guest's lessons", async ({
  player,
  ownServer,
}) => {
  const options = { baseURL: ownServer.url };
  await request(ownServer.url, "/api/session", { body: { name: "Gran" } });
  const operator = await player("", ownServer.adminLink(), options);
  await expect(operator.getByText("Backups are off")).toBeVisible();
  await operator.getByLabel("A whole name, or an id").fill("Gran");
  await button(operator, "Find").press("Enter");
  await button(operator, "Make a sign-in link").press("Enter");
  const link = await operator.getByLabel("Link to share").inputValue();

  const phone = await player("Guest", "/", options);
  await phone.request.post("/api/learn/pointing/first", { data: {} });
  await phone.goto(link);
  await expect(phone.getByRole("dialog")).toContainText("1 practice answer");
  await button(phone, "Merge and sign in").press("Enter");
  await expect.poll(async () => (await whoIs(phone)).name).toBe("Gran");
  await expect(operator.getByRole("list", { name: "What was done" })).toContainText(
    "sign-in link made",
  );
});

test("the day's end is given in the reader's own time", async ({ player }) => {
  for (const [timezoneId, words] of [
    ["UTC", /at midnight\.$/],
    ["Asia/Kolkata", /at 0?5:30 your time\.$/],
  ] as const) {
    const page = await player("", "/daily", { timezoneId, locale: "en-GB" });
    await expect(page.getByText("New puzzles in")).toHaveText(words);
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
