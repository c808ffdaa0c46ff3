import { expect, type Page } from "@playwright/test";
import { button, fill, gridOn, online, reload, visit } from "../../support/browser-player";
import type { ServerProcess } from "../../support/server-process";
import { expectToast, holdPageClock, releasePageClock, skipCountdown } from "../../support/timing";
import { keptForOffline, test, WITH_SERVICE_WORKER } from "../fixtures";

const timer = (page: Page) => page.getByRole("timer", { name: "Time" });
const secondsIn = (text: string) =>
  text.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
const clockOf = async (page: Page) => secondsIn(await timer(page).innerText());
const untilClock = (page: Page, seconds: number) =>
  expect.poll(() => clockOf(page)).toBeGreaterThanOrEqual(seconds);

/** Two devices' clocks differ a little, so a finish that is to come second leaves a gap. */
const untilClearlyLater = async (page: Page, first: Page) =>
  untilClock(page, (await clockOf(first)) + 2);

/** Lets time pass on the server, and on a page whose clock is installed. */
async function skipBoth(server: ServerProcess, page: Page, ms: number) {
  await server.skip(ms);
  await page.clock.fastForward(ms);
}

test("a finish made offline keeps the time that the screen showed, through a reload and an hour away", async ({
  player,
  server,
}) => {
  const page = await player("", "about:blank", WITH_SERVICE_WORKER);
  await page.clock.install();
  await visit(page, "/solo/easy/offline-finish");
  await fill(page, 1);
  await keptForOffline(page);
  await page.context().setOffline(true);
  await skipBoth(server, page, 4000);
  await reload(page);
  await fill(page);
  await expect(page.getByText("It is saved here")).toBeVisible();
  const shown = await clockOf(page);
  await page.goto("about:blank");
  await server.skip(3_600_000);
  await page.context().setOffline(false);
  await visit(page, "/solo/easy/offline-finish");
  await expect(page.getByRole("heading", { name: /solve/i })).toBeVisible();
  expect(shown).toBeGreaterThanOrEqual(4);
  expect(Math.abs((await clockOf(page)) - shown)).toBeLessThanOrEqual(1);
});

test("a pause made offline stays a pause", async ({ player, server }) => {
  const page = await player("", "about:blank");
  await page.clock.install();
  await visit(page, "/solo/easy/offline-pause");
  await untilClock(page, 1);
  await page.context().setOffline(true);
  await button(page, "Pause").click();
  const paused = await clockOf(page);
  await skipBoth(server, page, 6000);
  await holdPageClock(page);
  await button(page, "Resume").click();
  await button(page, "Pause").click();
  await releasePageClock(page);
  await page.context().setOffline(false);
  await expect(online(page)).toBeAttached();
  await reload(page);
  await expect(button(page, "Resume")).toBeVisible();
  expect((await clockOf(page)) - paused).toBeLessThanOrEqual(2);
});

test("a ranked daily says at once that being offline costs time", async ({ player }) => {
  const page = await player("", "/daily/easy/today");
  await button(page, "Start").click();
  await gridOn(page);
  await page.context().setOffline(true);
  await expect(page.getByText("Your ranked time runs on")).toBeVisible();
});

test("with the server killed, the first over the line wins though the second is back first", async ({
  player,
  server,
}) => {
  const ann = await player("Ann", "/race/easy/outage");
  await expect(button(ann, "Start the race")).toBeVisible();
  const bob = await player("Bob", ann.url());
  await expect(ann.getByRole("heading", { name: "2 players" })).toBeVisible();
  await button(ann, "Start the race").click();
  await skipCountdown(server, ann);
  for (const page of [ann, bob]) await fill(page, 2);
  await server.stop("SIGKILL");
  await ann.context().setOffline(true);
  await fill(ann);
  await untilClearlyLater(bob, ann);
  await fill(bob);
  await server.run();
  await expect(bob.getByText(/These places may still change: .?Ann/)).toBeVisible();
  await ann.context().setOffline(false);
  await expect(ann.getByText("You won")).toBeVisible();
  await expect(bob.getByRole("table", { name: "Standings" }).getByRole("row")).toHaveText([
    /Player/,
    /^1Ann finished offline, timed by their device\d:\d\d\+2$/,
    /^2Bob.*1$/,
  ]);
});

test("Start asks while somebody is cut off, and their finish then wins the last round", async ({
  player,
  server,
}) => {
  const host = await player("Host", "/race/beginner/cut-off");
  await expect(button(host, "Start the race")).toBeVisible();
  const gran = await player("Gran", host.url());
  await expect(host.getByRole("heading", { name: "2 players" })).toBeVisible();
  await button(host, "Start the race").click();
  await skipCountdown(server, gran);
  await fill(gran, 1);
  await gran.context().setOffline(true);
  await fill(gran);
  await untilClearlyLater(host, gran);
  await fill(host);
  await button(host, "End the round for everyone").click();
  await button(host, "End the round").click();
  await button(host, "Next round").click();
  await expect(host.getByText(/The last round’s places may still change: .?Gran/)).toBeVisible();
  await button(host, "Start the race").click();
  await expect(button(host, "Start anyway")).toBeVisible();
  await host.keyboard.press("Escape");

  await expectToast(host, /Gran.? finished round 1 offline in \d:\d\d: 1st/, () =>
    gran.context().setOffline(false),
  );
  await expect(host.getByText("may still change")).toBeHidden();
  await expect(button(host, "Download the results")).toBeVisible();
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
