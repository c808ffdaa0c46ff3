import { expect } from "@playwright/test";
import { DAY_MS } from "@/lib/basics/dates";
import { Bot } from "../support/bot";
import { button, fill, gridOn, reload, visit } from "../support/browser-player";
import { request } from "../support/http";
import { expectToast } from "../support/timing";
import { sessionOf, setHidden, test } from "./fixtures";

const dailyOf = async (url: string) => (await request(url, "/api/daily")).body;

test("two find their times on today's leaderboard, live, and in their club; a wrong device clock changes nothing @quick", async ({
  player,
  server,
}) => {
  const ann = await player("Ann", "/daily?difficulty=medium");
  const bob = await player("Bob", "/daily", { timezoneId: "Pacific/Kiritimati" });
  await bob.clock.setSystemTime("2001-01-01");
  await ann.getByRole("link", { name: "Play the medium puzzle" }).click();
  await visit(bob, "/daily/medium/today");
  await server.holdClock();
  for (const page of [ann, bob]) {
    await button(page, "Start").click();
    await gridOn(page);
  }
  await button(ann, "Hint").click();
  await expect(ann.getByRole("dialog")).toContainText("unranked");
  await button(ann, "Cancel").click();

  await server.skip(120_000);
  await fill(ann);
  await ann.getByText("See the leaderboard").click();
  const rows = ann.getByRole("table", { name: "Leaderboard" }).getByRole("row");
  await expect(rows).toHaveText([/Rank/, /^1Ann you2:\d\d$/]);
  await expect(ann.getByText(/New puzzles in .*\d:\d\d, at (midnight|.* your time)/)).toBeVisible();
  await server.skip(180_000);
  await fill(bob);
  await expect(rows).toHaveText([/Rank/, /^1Ann/, /^2Bob ?[56]:\d\d$/]);
  await expect(ann.getByText("1 day")).toBeVisible();
  await server.releaseClock();

  await ann.getByLabel("A new club’s name").fill("Family");
  await button(ann, "Create").click();
  await visit(bob, await ann.getByLabel("Link to share").inputValue());
  await button(bob, "Join the club").click();
  await button(bob, "Medium").click();
  await bob.getByLabel("This week").check();
  await expect(bob.getByRole("table", { name: "Club leaderboard" }).getByRole("row")).toHaveText([
    /Rank/,
    /^1Ann owner1 solved, in 2:/,
    /^2Bob 1 solved, in [56]:/,
  ]);
  await reload(ann);
  await button(ann, "Remove Bob").click();
  await button(ann, "Remove").click();
  await expect(ann.getByRole("table", { name: "Club leaderboard" }).getByRole("row")).toHaveCount(
    2,
  );
});

test("Daily keeps its choices through Back, and the header's link leaves an earlier day", async ({
  player,
}) => {
  const page = await player("", "/daily");
  await expect(page.getByText("New puzzles in")).toBeVisible();
  await button(page, "Medium").click();
  await page.getByRole("link", { name: "Play the medium puzzle" }).click();
  await expect(page.getByText("Ready?")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Medium")).toHaveAttribute("aria-pressed", "true");

  await button(page, "Previous month").click();
  await page.getByRole("button", { name: /^15 / }).click();
  await expect(page.getByText("An earlier day")).toBeVisible();
  await page.getByRole("link", { name: "Daily" }).click();
  await expect(page.getByText("Today’s puzzle · easy")).toBeVisible();
});

test("the calendar keeps its month through a reload", async ({ player }) => {
  const page = await player("Ann", "/daily?date=2025-03-10");
  await button(page, "Previous month").click();
  await expect(page).toHaveURL(/month=/);
  const shown = await page.getByRole("heading", { name: /^\w+ 202\d$/ }).innerText();
  expect(shown).not.toBe("March 2025");
  await reload(page);
  await expect(page.getByRole("heading", { name: shown, exact: true })).toBeVisible();
});

test("a shared result opens on its own puzzle, and says if it had help", async ({ player }) => {
  const page = await player("", "/daily/hard/today", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await button(page, "Start").click();
  await gridOn(page);
  await button(page, "Hint").click();
  await button(page, "Get help, unranked").click();
  await button(page, "Close").click();
  await fill(page);
  await expectToast(page, "Copied.", () => button(page, "Share my result").click());
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain("with help");
  await visit(page, text.split("\n").at(-1) ?? "");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    /^Daily Hard.* · \w{3} \d+ \w+$/,
  );
});

test("the result leads with Share and explains its squares; a browser that won't share copies instead", async ({
  player,
  server,
}) => {
  const page = await player("Ann", "/daily", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await expect(page.locator(".primary")).toHaveText(["Play today’s puzzle"]);
  await page.locator(".primary").click();
  await button(page, "Start").click();
  await gridOn(page);
  await server.skip(60_000);
  await fill(page);
  await expect(page.locator(".primary")).toHaveText(["Share my result"]);
  await expect(page.getByRole("figure")).toContainText("🟩 flying 🟨 steady ⬜ thinking");

  const failToShare = (name: string) =>
    page.evaluate((kind) => {
      navigator.share = () => Promise.reject(new DOMException("No.", kind));
      return navigator.clipboard.writeText("untouched");
    }, name);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await failToShare("AbortError");
  await button(page, "Share my result").press("Enter");
  await expect(button(page, "Share my result")).not.toHaveAttribute("aria-busy");
  expect(await clipboard()).toBe("untouched");
  await failToShare("NotAllowedError");
  await expectToast(page, "won’t share, so it is copied", () =>
    button(page, "Share my result").press("Enter"),
  );
  expect(await clipboard()).toMatch(/daily .*\n⏱ \d/);
  expect(await clipboard()).not.toContain("of 1");
});

test("a daily that was given up and practised is shared as practice", async ({
  player,
  server,
}) => {
  const page = await player("Ann", "/daily", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const bot = await Bot.join(server.url, "daily/easy/today", await sessionOf(page));
  for (const type of ["start", "give-up", "rematch", "start"]) await bot.send({ type });
  await server.skip(60_000);
  await bot.fill();
  await visit(page, `/${bot.room}`);
  await button(page, "Share my result").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/⏱ \d:\d\d, as practice/);
});

test("Daily says what is left to do, tells practice from a streak, and offers a review only when it is open", async ({
  player,
  server,
}) => {
  const page = await player("", "/daily/easy/today");
  const toHub = () => page.getByRole("link", { name: "Daily" }).click();
  await button(page, "Start").click();
  await gridOn(page);
  await toHub();
  await page.getByText("Your clock is running").click();
  await button(page, "More for this game").click();
  await button(page, "Give up").click();
  await button(page, "Give up").click();
  await page.getByText("See the leaderboard").click();
  await page.getByText("You gave up: practise it").click();
  await button(page, "Practise it, unranked").click();
  await button(page, "Start").click();
  await fill(page);
  await expect(page.getByText("Replay available tomorrow")).toBeVisible();
  const practised = page.url();
  await toHub();
  await expect(page.getByRole("button", { name: /, practised$/ })).toHaveCount(1);

  await visit(page, "/daily/medium/today");
  await button(page, "Start").click();
  await fill(page);
  const ranked = page.url();
  await server.skip(2 * DAY_MS);
  for (const url of [practised, ranked]) {
    await visit(page, url);
    await page.getByText("Watch the replay").click();
    await expect(page.getByLabel("A chart of everyone")).toBeVisible();
  }
});

test("on a phone, My row brings my row into view", async ({ player, server }) => {
  const bots = [];
  while (bots.length < 45) bots.push(await Bot.join(server.url, "daily/easy/today"));
  const page = await player("", "/daily", {
    viewport: { width: 360, height: 640 },
  });
  const session = await sessionOf(page);
  bots.splice(21, 0, await Bot.join(server.url, "daily/easy/today", session));
  for (const bot of bots) await bot.send({ type: "start" });
  for (const bot of bots) {
    await server.skip(30_000);
    await bot.fill();
  }
  await visit(page, "/daily?difficulty=easy");
  await button(page, "My row").click();
  await expect(page.getByRole("row", { name: /you/ })).toBeInViewport({ ratio: 1 });
});

test("a live leaderboard that was refused is tried again", async ({ player }) => {
  const page = await player("", "about:blank");
  let tries = 0;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((message) =>
      String(message).startsWith("40/leaderboard") && ++tries === 1
        ? socket.send('44/leaderboard,{"message":"No."}')
        : upstream.send(message),
    );
  });
  await visit(page, "/daily");
  await expect.poll(() => tries).toBe(2);
});

test("a barred player is offered no ranked attempt", async ({ player, server }) => {
  const page = await player("Cheat", "/daily");
  expect(server.cli("bar", "Cheat").status).toBe(0);
  await reload(page);
  await page.getByRole("link", { name: "Play today’s puzzle, unranked" }).click();
  await expect(page.getByText("barred")).toBeVisible();
  await expect(page.getByText("one ranked attempt")).toHaveCount(0);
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

test("after a night's sleep, Daily is on the new day, and yesterday's Start warns first", async ({
  player,
  server,
}) => {
  const [hub, game] = [
    await player("", "/daily?difficulty=hard"),
    await player("", "/daily/easy/today"),
  ];
  await expect(hub.getByText("New puzzles in")).toBeVisible();
  await expect(game.getByText("one ranked attempt")).toBeVisible();
  await game.waitForLoadState("networkidle");
  await setHidden(hub, true);
  await server.skip(DAY_MS);
  await setHidden(hub, false);
  const { today } = await dailyOf(server.url);
  await expect(hub.getByRole("link", { name: "Play the hard puzzle" })).toHaveAttribute(
    "href",
    `/daily/hard/${today}`,
  );

  await button(game, "Start").click();
  await expect(game.getByText(/is over. This attempt is unranked/)).toBeVisible();
  await game.getByText("Play today’s instead").click();
  await game.waitForURL(`**/daily/easy/${today}`);
});

test("at midnight, a page that is offline keeps what it shows and says so, and then catches up", async ({
  player,
  server,
}) => {
  const { now, endsAt } = await dailyOf(server.url);
  const page = await player("", "about:blank");
  await page.clock.install();
  await visit(page, "/daily");
  await expect(page.getByText("Nobody is on it yet")).toBeVisible();
  const heading = await page.getByRole("heading", { level: 1 }).innerText();
  await page.context().setOffline(true);
  await server.skip(endsAt - now + 1000);
  await page.clock.fastForward(endsAt - now + 1000);
  await expect(page.getByText("may be out of date")).toBeVisible();
  await expect(page.getByText("Nobody is on it yet")).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText(heading);
  await expect(page.getByText("may be out of date")).toHaveCount(0);
});

test("after midnight Daily shows yesterday's attempt, and calls it unranked once its day has closed", async ({
  player,
  server,
}) => {
  const page = await player("Ann", "/daily");
  const daily = async () => (await request(server.url, "/api/daily")).body;
  const { now, endsAt } = await daily();
  await server.skip(endsAt - now + DAY_MS - 600_000);
  const { today } = await daily();
  const bot = await Bot.join(server.url, "daily/easy/today", await sessionOf(page));
  await bot.send({ type: "start" });
  await server.skip(720_000);
  await reload(page);
  await expect(page.getByRole("link", { name: "Finish it to keep your streak" })).toHaveAttribute(
    "href",
    `/daily/easy/${today}`,
  );

  await server.skip(DAY_MS / 2);
  await visit(page, `/daily?date=${today}`);
  await expect(page.getByText("Your clock is running: carry on, unranked")).toBeVisible();
});

test("a recovery key is offered with the result that makes a streak of three, and with no other", async ({
  player,
  server,
}) => {
  const page = await player("Ann", "/daily");
  const session = await sessionOf(page);
  for (const [days, headline] of ["Solved!", "2 days", "3 days", "4 days"].entries()) {
    const bot = await Bot.join(server.url, "daily/beginner/today", session);
    await bot.send({ type: "start" });
    await server.skip(60_000);
    await bot.fill();
    await visit(page, "/daily/beginner/today");
    await expect(page.getByRole("heading", { name: headline })).toBeVisible();
    await expect(page.getByText("Replay available tomorrow")).toBeVisible();
    await expect(page.getByText("Get a recovery key")).toHaveCount(days === 2 ? 1 : 0);
    await server.skipToTomorrow();
  }
  await visit(page, "/daily");
  await expect(page.getByText("Get a recovery key")).toBeVisible();
});
