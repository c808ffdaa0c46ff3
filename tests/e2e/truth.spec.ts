import { expect, type Page } from "@playwright/test";
import { Bot } from "../support/bot";
import { button, cell, enter, fill, gridOn } from "../support/browser-player";
import { HARD } from "../support/puzzles";
import { until } from "../support/scratch";
import { inSheet, keptForOffline, marksIn, setHidden, test } from "./fixtures";

const timer = (page: Page) => page.getByRole("timer", { name: "Time" });
const secondsIn = (text: string) =>
  text.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
const clockOf = async (page: Page) => secondsIn(await timer(page).innerText());
const untilClock = (page: Page, seconds: number) =>
  expect.poll(() => clockOf(page)).toBeGreaterThanOrEqual(seconds);

test("a finish made offline keeps the time that the screen showed, through a reload and an hour away", async ({
  player,
  server,
}) => {
  const page = await player("", "/solo/easy/offline-finish");
  await fill(page, 1);
  await keptForOffline(page);
  await page.context().setOffline(true);
  await untilClock(page, (await clockOf(page)) + 4);
  await page.reload();
  await fill(page);
  const shown = await clockOf(page);
  await page.goto("about:blank");
  await server.skip(3_600_000);
  await page.context().setOffline(false);
  await page.goto("/solo/easy/offline-finish");
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  expect(shown).toBeGreaterThanOrEqual(4);
  expect(Math.abs((await clockOf(page)) - shown)).toBeLessThanOrEqual(1);
});

test("a pause made offline stays a pause", async ({ player }) => {
  const page = await player("", "/solo/easy/offline-pause");
  const other = await player("", "/solo/easy/another-stopwatch");
  await untilClock(page, 1);
  await page.context().setOffline(true);
  await button(page, "Pause").click();
  const paused = await clockOf(page);
  await untilClock(other, (await clockOf(other)) + 6);
  await button(page, "Resume").click();
  await button(page, "Pause").click();
  await page.context().setOffline(false);
  await expect(page.getByText("Online")).toBeVisible();
  await page.reload();
  await expect(button(page, "Resume")).toBeVisible();
  expect((await clockOf(page)) - paused).toBeLessThanOrEqual(2);
});

test("with one game in two tabs, hiding one leaves the other playing", async ({ player }) => {
  const first = await player("", "/solo/easy/two-tabs");
  await gridOn(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await gridOn(second);
  await setHidden(first, true);
  await untilClock(second, (await clockOf(second)) + 2);
  await expect(second.getByRole("grid")).toBeVisible();
});

test("with the server killed, the first over the line wins though the second is back first", async ({
  player,
  server,
}) => {
  const ann = await player("Ann", "/race/easy/outage");
  await expect(button(ann, "Start the race")).toBeVisible();
  const bob = await player("Bob", ann.url());
  await expect(ann.getByText("On the line: 2")).toBeVisible();
  await button(ann, "Start the race").click();
  for (const page of [ann, bob]) await fill(page, 2);
  await server.stop("SIGKILL");
  await ann.context().setOffline(true);
  for (const page of [ann, bob]) await fill(page);
  await server.run();
  await expect(bob.getByText(/These places may still change: .?Ann/)).toBeVisible();
  await ann.context().setOffline(false);
  await expect(ann.getByText("You won")).toBeVisible();
  await expect(bob.getByRole("table", { name: "Standings" }).getByRole("row")).toHaveText([
    /Player/,
    /^1Annfinished offline, timed by their device\d:\d\d2$/,
    /^2Bob.*1$/,
  ]);
});

test("a review is inside the room: the host stays host, and the next race takes it over", async ({
  player,
  server,
}) => {
  const ann = await player("Ann", "/race/easy/reviewing");
  await expect(button(ann, "Start the race")).toBeVisible();
  const bob = await Bot.join(server.url, "race/easy/reviewing", "Bob");
  await button(ann, "Start the race").click();
  await bob.started();
  await bob.fill();
  await button(ann, "More for this game").click();
  await button(ann, "Give up").click();
  await button(ann, "Give up").click();
  await ann.getByText("Review and replay").click();
  await expect(ann.getByText("gave up")).toBeVisible();
  await server.skip(120_000);
  await bob.send({ type: "rematch" });
  expect(await bob.view()).toMatchObject({ players: [{ name: "Ann", presence: "here" }, {}] });
  expect(bob.snapshot.view.host).not.toBe(bob.id);

  await ann.getByText("To the lobby").click();
  await inSheet(ann, async () => {
    await button(ann, "Make Bob the host").click();
    await button(ann, "Hand over").click();
  });
  await expect(ann.getByText("Waiting for Bob")).toBeVisible();
  await ann.getByText("Review the last round").click();
  await expect(ann.getByLabel("A chart of everyone")).toBeVisible();
  await bob.send({ type: "start" });
  await expect(ann.getByText("Get ready")).toBeVisible();
  expect(ann.url()).not.toContain("review=");
});

test("the host changes the difficulty with a friend in the lobby", async ({ player }) => {
  const ann = await player("Ann", "/race/easy/second-thoughts");
  await expect(button(ann, "Start the race")).toBeVisible();
  const bob = await player("Bob", ann.url());
  await expect(ann.getByText("On the line: 2")).toBeVisible();
  await button(ann, "Options and handicaps").click();
  await ann.getByLabel("Difficulty").selectOption("hard");
  await button(ann, "Generate").click();
  await expect(bob.getByText("Hard", { exact: true })).toBeVisible();
  expect(ann.url()).toBe(bob.url());
});

test("two who bring one puzzle get a room each", async ({ player }) => {
  const rooms = [];
  for (const [name, way] of [
    ["Ann", "Solve together"],
    ["Bob", "Solve together"],
    ["Cat", "Race on it"],
  ]) {
    const page = await player(name, "/bring");
    await page.getByLabel("Or paste it").fill(HARD.givens.join(""));
    await page.getByText(way).click();
    await page.waitForURL(/custom\/\d{81}\/\w{8}$/);
    rooms.push(page.url().slice(-8));
  }
  expect(new Set(rooms).size).toBe(3);
});

test("two who tap the same digit at once keep it, and a friend's help shows on my card", async ({
  player,
  server,
}) => {
  const page = await player("Ann", "/coop/hard/amber-otter-42/together");
  await enter(page, 0);
  // A friend's move has only just arrived for as long as the page's timer stands still.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  const bob = await Bot.join(server.url, "coop/hard/amber-otter-42/together", "Bob");
  await bob.send({ type: "set", cell: 0, digit: 7 });
  await bob.send({ type: "mark", cells: [1], layer: "corner", digit: 5, on: true });
  await expect.poll(() => marksIn(page, 1)).toEqual(["5"]);
  await page.keyboard.press("7");
  await enter(page, 1, "Shift+Digit5");
  await expect.poll(() => bob.events.filter(({ type }) => type === "move").length).toBe(4);
  expect([(await bob.view()).grid?.[0], await marksIn(page, 1)]).toEqual(["7", ["5"]]);
  await bob.send({ type: "hint" });
  await bob.fill();
  await expect(page.getByText("Hard, with help")).toBeVisible();
});

test("a ranked daily says at once that being offline costs time", async ({ player }) => {
  const page = await player("", "/daily/easy/today");
  await button(page, "Start").click();
  await gridOn(page);
  await page.context().setOffline(true);
  await expect(page.getByText("Your ranked time runs on")).toBeVisible();
});

test("what a device kept under the first release opens offline, and its waiting move arrives", async ({
  player,
  server,
}) => {
  const room = "solo/hard/amber-otter-42";
  const page = await player("Ann", `/${room}`);
  await keptForOffline(page);
  const session = await (await page.request.post("/api/session")).json();
  await page.goto("/icon.svg");
  const old = await Bot.join(server.url, room, session);
  await old.send({ type: "set", cell: 0, digit: 7 });
  await old.view();
  const kept = {
    player: session.player,
    replica: { room, ...old.snapshot.replica, clockOffset: old.snapshot.now - Date.now() },
    [`outbox:${old.id}:${room}:old-tab`]: [
      { type: "set", cell: 1, digit: 5, round: 1, client: "old-tab", n: 1 },
    ],
  };
  await page.evaluate((entries) => {
    localStorage.clear();
    for (const [key, value] of entries)
      localStorage.setItem(`seedoku:${key}`, JSON.stringify(value));
  }, Object.entries(kept));
  await page.context().setOffline(true);
  await page.goto(`/${room}`);
  await expect.poll(() => gridOn(page)).toMatch(/^75\./);
  await page.context().setOffline(false);
  await expect.poll(async () => (await old.view()).grid).toMatch(/^75\./);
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
  await page.goto("/solo/hard/amber-otter-42");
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
  await expect(page.getByText("Online")).toBeVisible();
  await expect(cell(page, 0)).toHaveText("7");
});
