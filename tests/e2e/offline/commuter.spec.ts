import { expect, type Page } from "@playwright/test";
import { Bot } from "../../support/bot";
import {
  button,
  enter,
  fill,
  gridOn,
  link,
  movesLeft,
  ready,
  reload,
  visit,
} from "../../support/browser-player";
import { keptForOffline, sessionOf, test, WITH_SERVICE_WORKER } from "../fixtures";

/** The difficulties of the unplayed puzzles that are wholly on the device. */
const sparesOn = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes(":spare:") && key.replace(":spare:", ":game:") in localStorage)
      .map((key) => key.split("/")[1]),
  );
const result = (page: Page) => page.getByRole("region", { name: "Result" });

test("a commuter solves three new puzzles with no network, and all go on the record with their times", async ({
  player,
  server,
}) => {
  const page = await player("Ann", "/solo/easy/platform", {
    ...WITH_SERVICE_WORKER,
    viewport: { width: 360, height: 640 },
  });
  await keptForOffline(page);
  await expect.poll(() => sparesOn(page)).toEqual(["easy", "easy", "easy"]);
  await visit(page, "/solo/beginner/platform");
  await expect.poll(() => sparesOn(page)).toEqual(["beginner", "beginner", "beginner"]);
  const games = async () => (await page.request.get("/api/me/games")).json();
  expect((await games()).totals).toEqual({ unfinished: 0, finished: 0, putAway: 0 });

  await page.context().setOffline(true);
  const shown = new Map<string, string>();
  for (let ride = 0; ride < 3; ride++) {
    const before = page.url();
    await (ride === 0 ? button(page, "Beginner") : link(page, "New puzzle")).click();
    await page.waitForURL((url) => url.href !== before && /beginner\/./.test(url.pathname));
    await ready(page);
    await fill(page, 1);
    await expect(page.getByRole("timer")).not.toHaveText("0:00");
    await fill(page);
    await expect(result(page).getByRole("heading")).toHaveText("Solved!");
    const time = await result(page)
      .getByText(/^\d+:\d\d$/)
      .innerText();
    await reload(page);
    await expect(page.getByRole("timer")).toHaveText(time);
    shown.set(new URL(page.url()).pathname.slice(1), time);
  }
  await link(page, "New puzzle").click();
  await expect(page.getByRole("dialog", { name: "You are offline" })).toBeVisible();
  await button(page, "Stay here").click();

  await page.context().setOffline(false);
  await expect
    .poll(async () => (await games()).totals)
    .toEqual({ unfinished: 0, finished: 3, putAway: 0 });
  for (const [room, time] of shown) {
    const [{ timeMs }] = (await (await Bot.join(server.url, room, await sessionOf(page))).view())
      .players;
    const [minutes, seconds] = time.split(":").map(Number);
    expect(Math.abs(Number(timeMs) / 1000 - 60 * minutes - seconds - 0.5)).toBeLessThan(1);
  }
  await expect.poll(() => sparesOn(page)).toHaveLength(3);
});

test("offline, a full grid with a repeat is called wrong at once, and mending it stops the clock", async ({
  player,
}) => {
  const page = await player("", "about:blank");
  await page.clock.install();
  await visit(page, "/solo/beginner/tunnel");
  await gridOn(page);
  await page.context().setOffline(true);
  await fill(page, 19);
  const [[cell, digit]] = await movesLeft(page);
  await enter(page, cell, (digit % 9) + 1);
  await expect(page.getByText("something is not right yet")).toBeVisible();
  await enter(page, cell, digit);
  const time = await result(page)
    .getByText(/^\d+:\d\d$/)
    .innerText();
  await page.clock.runFor(5000);
  await expect(page.getByRole("timer")).toHaveText(time);
});
