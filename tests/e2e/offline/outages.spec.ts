import { expect, type Page } from "@playwright/test";
import { button, fill, gridOn, reload, visit } from "../../support/browser-player";
import { lacks } from "../../support/daemons";
import { setDiskFull } from "../../support/disk";
import { HARD } from "../../support/puzzles";
import { scratchDatabase } from "../../support/scratch";
import { expectToAppear } from "../../support/timing";
import { test } from "../fixtures";

const state = (page: Page) => page.locator("[data-online]");
const api = async (page: Page, path: string) => (await page.request.get(`/api/${path}`)).json();
const whoIs = async (page: Page) =>
  (await (await page.request.post("/api/session", { data: {} })).json()).player;

test("a network that drops silently shows after four ticks of an unanswered move, and chat waits", async ({
  player,
  gateway,
}) => {
  const page = await player("Ann", "about:blank");
  await page.clock.install();
  await visit(page, `${gateway.url}/coop/hard/silent`);
  await expect(page.getByLabel("Message")).toBeVisible();
  // A running clock could pass the time at which it is to pause.
  const now = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  gateway.become("silent");
  await fill(page, 1);
  await page.getByLabel("Message").fill("anyone there?");
  await button(page, "Send").click();
  await page.clock.runFor(4500);
  await expect(page.getByText("1 move waiting")).toBeVisible();
  await expect(page.getByRole("log")).toHaveText("anyone there? waiting");
  gateway.become("working");
  await page.clock.resume();
  await expect(page.getByRole("log")).toHaveText("Ann anyone there?");
});

test("on a network that has gone silent, Generate gives up and leaves the game, also once it is back", async ({
  player,
  gateway,
}) => {
  const page = await player("", `${gateway.url}/solo/easy/kept`);
  await fill(page, 1);
  await page.getByLabel("Seed", { exact: true }).fill("");
  gateway.become("silent");
  await expectToAppear(page, "button[aria-busy=true]", "Generate", () =>
    button(page, "Generate").click(),
  );
  await button(page, "Stay here").click();
  gateway.become("working");
  await fill(page);
  await expect(button(page, "Challenge a friend")).toBeVisible();
  await expect(page).toHaveURL(/solo\/easy\/kept/);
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
  await expect(state(page)).toHaveAttribute("data-online", "true");
  await fill(page, 1);
  await expect.poll(async () => (await api(page, "me/games")).totals.unfinished).toBe(1);
  expect(transports).toContain("polling");

  // A transport is chosen on connecting, so the line has to drop before a WebSocket is tried again.
  await page.context().setOffline(true);
  await expect(state(page)).not.toHaveAttribute("data-online", "true");
  gateway.become("working");
  let frames = 0;
  page.on("websocket", (socket) => socket.on("framereceived", () => frames++));
  await page.context().setOffline(false);
  await expect.poll(() => frames).toBeGreaterThan(0);
  await expect(state(page)).toHaveAttribute("data-online", "true");
});

test("Bring and Print recover by themselves when the site is back", async ({ player, gateway }) => {
  const [bring, print] = [
    await player("", `${gateway.url}/bring`),
    await player("", `${gateway.url}/print`),
  ];
  await expect(print.getByText("1. Medium")).toBeVisible();
  await bring.waitForLoadState("networkidle");
  gateway.become("bad gateway");
  await bring.getByLabel("Or paste it").fill(HARD.givens.join(""));
  await button(print, "Easy").click();
  for (const page of [bring, print]) await expect(page.getByText("can’t be reached")).toBeVisible();
  gateway.become("working");
  await expect(bring.getByText("One solution.")).toBeVisible();
  await expect(print.getByText("1. Easy")).toBeVisible();
});

test("a start on the wrong database costs an open tab neither its player nor its waiting moves", async ({
  player,
  server,
}) => {
  const page = await player("Ann", "/solo/easy/wrong-path");
  await expect(state(page)).toHaveAttribute("data-online", "true");
  const right = server.settings.DATABASE_URL;
  await server.stop();
  await fill(page, 3);
  await expect(state(page)).toContainText("3 moves waiting");
  const played = await gridOn(page);

  server.settings.DATABASE_URL = scratchDatabase();
  await server.run();
  await expect(state(page)).toHaveAttribute("data-online", "true");
  expect((await whoIs(page)).name).not.toBe("Ann");
  await server.stop();
  await expect(state(page)).toContainText("Reconnecting");

  server.settings.DATABASE_URL = right;
  await server.run();
  await expect.poll(async () => (await api(page, "me/games")).totals.unfinished).toBe(1);
  await reload(page);
  await expect.poll(() => gridOn(page)).toBe(played);
  expect((await whoIs(page)).name).toBe("Ann");
});

test("on a full disk, a player is told that moves are waiting, and a newcomer that their connection is fine", async ({
  player,
  server,
}) => {
  test.skip(lacks("the test of a full disk", "prlimit"));
  const page = await player("Ann", "/solo/easy/full-disk");
  await expect(state(page)).toHaveAttribute("data-online", "true");
  setDiskFull(server, true);
  await fill(page, 2);
  await expect(state(page)).toContainText("2 moves waiting");
  const newcomer = await player("", "/solo/easy/newcomer");
  await expect(newcomer.getByText("Your connection is fine")).toBeVisible();
  setDiskFull(server, false);
  for (const each of [page, newcomer])
    await expect(state(each)).toHaveAttribute("data-online", "true");
});
