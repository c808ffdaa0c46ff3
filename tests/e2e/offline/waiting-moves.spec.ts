import { expect } from "@playwright/test";
import { Bot } from "../../support/bot";
import {
  button,
  cell,
  enter,
  fill,
  gridOn,
  movesLeft,
  online,
  reload,
  visit,
} from "../../support/browser-player";
import { expectToast, holdPageClock } from "../../support/timing";
import { keptForOffline, sessionOf, test, WITH_SERVICE_WORKER } from "../fixtures";

// Its first row is . . . 4 . . . . . and solves as 7 5 8 4 2 9 6 3 1.
const SOLO = "/solo/hard/amber-otter-42";

test("offline, play goes on; moves survive a reload and arrive exactly once @quick", async ({
  player,
}) => {
  const page = await player("", SOLO, WITH_SERVICE_WORKER);
  await gridOn(page);
  await keptForOffline(page);
  await page.context().setOffline(true);
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await fill(page, 3);
  await reload(page);
  await expect(page.getByText("3 moves waiting")).toBeVisible();
  await page.keyboard.press("u");
  await expect(page.getByText("4 moves waiting")).toBeVisible();
  await page.context().setOffline(false);
  await expect(online(page)).toBeAttached();
  async function moves() {
    const { rooms } = await (await page.request.get("/api/me/export")).json();
    return rooms.find(({ room }) => `/${room}` === SOLO).events.flatMap(({ kind }) => kind ?? []);
  }
  await expect.poll(moves).toEqual(["set", "set", "set", "undo"]);
  expect(await gridOn(page)).toMatch(/^75\.4/);
});

test("any page that is online sends a finish that waits on the device", async ({ player }) => {
  const page = await player("", "/solo/beginner/left-behind", WITH_SERVICE_WORKER);
  await fill(page, 1);
  await keptForOffline(page);
  await page.context().setOffline(true);
  await fill(page);
  await page.goto("about:blank");
  await page.context().setOffline(false);
  await visit(page, "/games");
  await expect(page.getByRole("link", { name: /left-behind.*\d:\d\d/ })).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("outbox");
});

test("two tabs that are offline show one board", async ({ player }) => {
  const first = await player("", "/solo/easy/two-offline");
  const [[a, digitA], [b, digitB]] = await movesLeft(first);
  const second = await first.context().newPage();
  await visit(second, first.url());
  await gridOn(second);
  await first.context().setOffline(true);
  for (const page of [first, second]) await expect(online(page)).not.toBeAttached();
  await enter(first, a, digitA);
  await expect(cell(second, a)).toHaveText(String(digitA));
  await enter(second, b, digitB);
  await expect(cell(first, b)).toHaveText(String(digitB));
});

test("an Undo made offline takes back what that tab showed it taking back", async ({
  player,
  server,
}) => {
  const page = await player("Ann", "/solo/hard/amber-otter-42");
  const laptop = await Bot.join(server.url, "solo/hard/amber-otter-42", await sessionOf(page));
  await enter(page, 0, 7);
  await expect.poll(async () => (await laptop.view()).grid).toMatch(/^7/);
  await page.context().setOffline(true);
  await laptop.send({ type: "set", cell: 1, digit: 5 });
  await button(page, "Undo").click();
  await page.context().setOffline(false);
  await expect.poll(async () => (await laptop.view()).grid).toMatch(/^\.5/);
});

test("a move that waited doesn't replace a newer digit from my other device, and I am told", async ({
  player,
  server,
}) => {
  const phone = await player("", "/solo/easy/two-devices");
  const [[index]] = await movesLeft(phone);
  const session = await sessionOf(phone);
  await phone.context().setOffline(true);
  await enter(phone, index, 3);
  await server.skip(60_000);
  const laptop = await Bot.join(server.url, "solo/easy/two-devices", session);
  await laptop.send({ type: "set", cell: index, digit: 7 });
  await expectToast(phone, "wrote there meanwhile", () => phone.context().setOffline(false));
  await expect(cell(phone, index)).toHaveText("7");
});

test("many refusals at once are one message, clear of the navigation", async ({
  player,
  server,
}) => {
  const host = await Bot.join(server.url, "coop/easy/refusals");
  const page = await player("Bob", "/coop/easy/refusals", {
    viewport: { width: 390, height: 844 },
  });
  await gridOn(page);
  await page.context().setOffline(true);
  await fill(page, 12);
  await host.send({ type: "end" });
  await host.send({ type: "rematch" });
  // Refusals are told as one only if they come close together.
  await holdPageClock(page);
  const toast = await expectToast(
    page,
    "12 of your moves were not made. The next round had already begun.",
    () => page.context().setOffline(false),
  );
  const header = await page.getByRole("banner").boundingBox();
  expect(toast?.top).toBeGreaterThanOrEqual(Number(header?.height));
});
