import { expect } from "@playwright/test";
import { Bot } from "../../support/bot";
import { button, cell, enter, fill, gridOn, online, visit } from "../../support/browser-player";
import { until } from "../../support/scratch";
import { sessionOf, test } from "../fixtures";

test("a script that is missing after an upgrade leaves the room as it is", async ({ player }) => {
  const page = await player("", "/coop/easy/upgraded");
  await expect(button(page, "People and options")).toBeVisible();
  await page.route("**/_next/static/**", (route) => route.fulfill({ status: 404 }));
  await button(page, "People and options").click();
  await expect(page.getByText("didn’t load")).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByText("Open the big screen")).toBeVisible();
  await page.keyboard.press("Escape");
  await fill(page, 1);
});

test("a page that the server calls outdated reloads itself once, and keeps its moves", async ({
  player,
}) => {
  const page = await player("", "about:blank");
  let isOutdated = false;
  let isCut = false;
  await page.routeWebSocket(/socket\.io/, async (socket) => {
    // A routed socket takes no notice of being offline.
    await until(() => !isCut);
    const upstream = socket.connectToServer();
    socket.onMessage((message) =>
      upstream.send(isOutdated ? String(message).replace(/"version":\d+/, '"version":0') : message),
    );
  });
  await visit(page, "/solo/hard/amber-otter-42");
  await gridOn(page);
  isCut = true;
  await page.context().setOffline(true);
  await enter(page, 0, 7);
  await expect(page.getByText("1 move waiting")).toBeVisible();
  isOutdated = true;
  const reloaded = page.waitForEvent("framenavigated").then(() => (isOutdated = false));
  await page.context().setOffline(false);
  isCut = false;
  await reloaded;
  await expect(online(page)).toBeAttached();
  await expect(cell(page, 0)).toHaveText("7");
});

test("a move that waited under the first release arrives, and the board is fetched again", async ({
  player,
  server,
}) => {
  const room = "solo/hard/amber-otter-42";
  const page = await player("Ann", "/privacy");
  const session = await sessionOf(page);
  await page.goto("/icon.svg");
  const other = await Bot.join(server.url, room, session);
  await other.send({ type: "set", cell: 0, digit: 7 });
  const stored = {
    player: session.player,
    [`outbox:${other.id}:${room}:old-tab`]: [
      { type: "set", cell: 1, digit: 5, round: 1, client: "old-tab", n: 1 },
    ],
  };
  await page.evaluate((entries) => {
    localStorage.clear();
    for (const [key, value] of entries)
      localStorage.setItem(`seedoku:${key}`, JSON.stringify(value));
  }, Object.entries(stored));
  await visit(page, `/${room}`);
  await expect.poll(() => gridOn(page)).toMatch(/^75\./);
  await expect.poll(async () => (await other.view()).grid).toMatch(/^75\./);
});
