import { expect } from "@playwright/test";
import { Bot } from "../support/bot";
import { button, cell, enter, fill, gridOn, movesLeft } from "../support/browser-player";
import { keptForOffline, test } from "./fixtures";

test("any page that is online sends a finish that waits on the device", async ({ player }) => {
  const page = await player("", "/solo/beginner/left-behind");
  await fill(page, 1);
  await keptForOffline(page);
  await page.context().setOffline(true);
  await fill(page);
  await page.goto("about:blank");
  await page.context().setOffline(false);
  await page.goto("/games");
  await expect(page.getByRole("link", { name: /left-behind.*\d:\d\d/ })).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("outbox");
});

test("two tabs that are offline show one board", async ({ player }) => {
  const first = await player("", "/solo/easy/two-offline");
  const [[a, digitA], [b, digitB]] = await movesLeft(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await gridOn(second);
  await first.context().setOffline(true);
  for (const page of [first, second]) await expect(page.getByText("Online")).toBeHidden();
  await enter(first, a, digitA);
  await expect(cell(second, a)).toHaveText(String(digitA));
  await enter(second, b, digitB);
  await expect(cell(first, b)).toHaveText(String(digitB));
});

test("a move that waited doesn't replace a newer digit from my other device, and I am told", async ({
  player,
  server,
}) => {
  const phone = await player("", "/solo/easy/two-devices");
  const [[index]] = await movesLeft(phone);
  const session = await (await phone.request.post("/api/session")).json();
  await phone.context().setOffline(true);
  await enter(phone, index, 3);
  await server.skip(60_000);
  const laptop = await Bot.join(server.url, "solo/easy/two-devices", session);
  await laptop.send({ type: "set", cell: index, digit: 7 });
  await phone.context().setOffline(false);
  await expect(phone.getByText("wrote there meanwhile")).toBeVisible();
  await expect(cell(phone, index)).toHaveText("7");
});

test("Start asks while somebody is cut off, and their finish then wins the last round", async ({
  player,
}) => {
  const host = await player("Host", "/race/beginner/cut-off");
  await expect(button(host, "Start the race")).toBeVisible();
  const gran = await player("Gran", host.url());
  await expect(host.getByText("On the line: 2")).toBeVisible();
  await button(host, "Start the race").click();
  await fill(gran, 1);
  await gran.context().setOffline(true);
  await fill(gran);
  await fill(host);
  await button(host, "End the round for everyone").click();
  await button(host, "End the round").click();
  await button(host, "Rematch").click();
  await expect(host.getByText(/The last round’s places may still change: .?Gran/)).toBeVisible();
  await button(host, "Start the race").click();
  await expect(button(host, "Start anyway")).toBeVisible();
  await host.keyboard.press("Escape");

  await gran.context().setOffline(false);
  await expect(host.getByText(/Gran.? finished round 1 offline in \d:\d\d: 1st/)).toBeVisible();
  await expect(host.getByText("may still change")).toBeHidden();
  await expect(button(host, "Download the results")).toBeVisible();
});

test("on a network that hangs, a reload shows the board that the device holds", async ({
  player,
  gateway,
}) => {
  const page = await player("", `${gateway.url}/solo/easy/hanging`);
  await fill(page, 2);
  const grid = await gridOn(page);
  await keptForOffline(page);
  await expect
    .poll(() => page.evaluate(async () => Boolean(await caches.match("/kept-games"))))
    .toBe(true);
  gateway.become("silent");
  // It doesn't wait until a request has been given up.
  const failed: string[] = [];
  page.on(
    "requestfailed",
    (request) => request.url().endsWith("/session") && failed.push(request.url()),
  );
  await page.reload();
  expect([await gridOn(page), failed]).toEqual([grid, []]);
});

test("the big screen stops at the time of a team that finished offline", async ({
  player,
  server,
}) => {
  const phone = await player("Ann", "/coop/beginner/offline-team");
  await fill(phone, 1);
  const screen = await player("Screen", `${phone.url()}?screen`);
  await gridOn(screen);
  await phone.context().setOffline(true);
  await fill(phone);
  await server.skip(600_000);
  await phone.context().setOffline(false);
  await expect(phone.getByRole("heading", { name: /Solved/ })).toBeVisible();
  await expect(screen.getByRole("timer")).toHaveText(
    await phone.getByRole("timer", { name: "Time" }).innerText(),
  );
});
