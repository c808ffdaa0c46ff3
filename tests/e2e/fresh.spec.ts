import { expect } from "@playwright/test";
import { Bot } from "../support/bot";
import { button, fill, gridOn } from "../support/browser-player";
import { request } from "../support/http";
import { HARD } from "../support/puzzles";
import { setHidden, test } from "./fixtures";

const DAY_MS = 86_400_000;
const dailyOf = async (url: string) => (await request(url, "/api/daily")).body;

test("after a night's sleep, Daily is on the new day, and yesterday's Start warns first", async ({
  player,
  ownServer,
}) => {
  const options = { baseURL: ownServer.url };
  const [hub, game] = [
    await player("", "/daily?difficulty=hard", options),
    await player("", "/daily/easy/today", options),
  ];
  await expect(hub.getByText("New puzzles in")).toBeVisible();
  await expect(game.getByText("one ranked attempt")).toBeVisible();
  await game.waitForLoadState("networkidle");
  await setHidden(hub, true);
  await ownServer.skip(DAY_MS);
  await setHidden(hub, false);
  const { today } = await dailyOf(ownServer.url);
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
  ownServer,
}) => {
  const { now, endsAt } = await dailyOf(ownServer.url);
  const page = await player("", "about:blank", { baseURL: ownServer.url });
  await page.clock.install();
  await page.goto("/daily");
  await expect(page.getByText("No ranked times")).toBeVisible();
  const heading = await page.getByRole("heading", { level: 1 }).innerText();
  await page.context().setOffline(true);
  await ownServer.skip(endsAt - now + 1000);
  await page.clock.fastForward(endsAt - now + 1000);
  await expect(page.getByText("may be out of date")).toBeVisible();
  await expect(page.getByText("No ranked times")).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText(heading);
  await expect(page.getByText("may be out of date")).toHaveCount(0);
});

test("an open club page follows joins, names, leaves, removals and midnight", async ({
  player,
  ownServer,
}) => {
  const options = { baseURL: ownServer.url };
  const ann = await player("Ann", "/daily", options);
  await ann.getByLabel("A new club’s name").fill("Family");
  await button(ann, "Create").click();
  await ann.waitForURL(/clubs/);
  const club = new URL(ann.url()).pathname;
  const bob = await player("Guest", `${club}.`, options);
  await expect(bob.getByLabel("Your name")).toHaveValue("Guest");
  await bob.getByLabel("Your name").fill("Bob");
  await button(bob, "Join the club").click();
  const rows = ann.getByRole("table", { name: "Club leaderboard" }).getByRole("row");
  await expect(rows).toHaveText([/Rank/, /Ann/, /Bob/]);

  const cat = await Bot.join(ownServer.url, "daily/easy/today", "Cat");
  await cat.api(`${club.slice(1)}/members`, { body: {} });
  await cat.send({ type: "start" });
  await ownServer.skip(60_000);
  await cat.fill();
  await cat.api("session", { body: { name: "ann" } });
  await expect(rows).toHaveText([/Rank/, /^1ann \(2\) 1:0/, /Ann/, /Bob/]);
  await button(ann, "Remove Bob").click();
  await button(ann, "Remove").click();
  await expect(bob.getByText("has removed you")).toBeVisible();
  await expect(button(bob, "Join the club")).toHaveCount(0);

  const { now, endsAt } = await dailyOf(ownServer.url);
  const untilJustBeforeMidnight = endsAt - now - 3000;
  await ownServer.skip(untilJustBeforeMidnight);
  await ann.clock.setSystemTime(Date.now() + untilJustBeforeMidnight);
  await expect(rows).toHaveText([/Rank/, /Ann ownerno time/, /no time/]);
  await cat.api(`${club.slice(1)}/members/${cat.id}`, { method: "DELETE" });
  await expect(rows).toHaveCount(2);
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
  await print.getByLabel("Difficulty").selectOption("easy");
  for (const page of [bring, print]) await expect(page.getByText("can’t be reached")).toBeVisible();
  gateway.become("working");
  await expect(bring.getByText("One solution.")).toBeVisible();
  await expect(print.getByText("1. Easy")).toBeVisible();
});

test("my expected time follows a finish, a tab that is shown again and a failed request", async ({
  player,
  ownServer,
}) => {
  const page = await player("", "/solo/easy/first-solve", { baseURL: ownServer.url });
  const [hidden, cutOff] = [await page.context().newPage(), await page.context().newPage()];
  await hidden.goto("/solo/easy/hidden");
  await gridOn(hidden);
  await setHidden(hidden, true);
  await fill(page, 1);
  await ownServer.skip(60_000);
  await fill(page);
  await expect(page.getByText(/about .* for you/)).toBeVisible();
  await setHidden(hidden, false);
  await expect(hidden.getByText(/about .* for you/)).toBeVisible();

  await cutOff.route("**/api/me/pace", (route) => route.abort());
  const failed = cutOff.waitForEvent("requestfailed", (each) => each.url().endsWith("/pace"));
  await cutOff.goto("/solo/easy/cut-off");
  await failed;
  await cutOff.unrouteAll();
  await expect(cutOff.getByText(/about .* for you/)).toBeVisible();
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
  await page.goto("/daily");
  await expect.poll(() => tries).toBe(2);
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
  await expect(page.getByText("Every game that you make a move in")).toBeVisible();
  expect(await stored()).not.toMatch(/Annabelle|my secret/);
});

test("deleting my data ends on a confirmation, and leaves no cookie", async ({ player }) => {
  const page = await player("Ann", "/solo/easy/to-be-forgotten");
  await fill(page, 1);
  await page.goto("/me");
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
    await page.goto(path);
    await expect(page.getByText(/^That link or code is not right/)).toBeVisible();
  }
});

test("with cookies blocked, the page names the cause and makes no guest", async ({ player }) => {
  const page = await player("", "about:blank");
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "cookieEnabled", { value: false }),
  );
  const sessions: string[] = [];
  page.on("request", (each) => each.url().includes("/api/session") && sessions.push(each.url()));
  for (const path of ["/", "/games"]) {
    await page.goto(path);
    await expect(page.getByText("blocking cookies")).toBeVisible();
  }
  expect(sessions).toEqual([]);
});

test("Daily says what is left to do, tells practice from a streak, and offers a review only when it is open", async ({
  player,
  ownServer,
}) => {
  const page = await player("", "/daily/easy/today", { baseURL: ownServer.url });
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
  await expect(page.getByText("Its review opens when")).toBeVisible();
  const practised = page.url();
  await toHub();
  await expect(page.getByRole("button", { name: /, practised$/ })).toHaveCount(1);

  await page.goto("/daily/medium/today");
  await button(page, "Start").click();
  await fill(page);
  const ranked = page.url();
  await ownServer.skip(2 * DAY_MS);
  for (const url of [practised, ranked]) {
    await page.goto(url);
    await page.getByText("Review and replay").click();
    await expect(page.getByLabel("A chart of everyone")).toBeVisible();
  }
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
  await tab.goto("/me");
  await tab.getByLabel(/code/i).fill(code);
  await tab.keyboard.press("Enter");
  await button(tab, "Sign in").click();
  await expect.poll(() => gridOn(game)).toBe(await gridOn(other));

  await other.request.post("/api/session", { data: { name: "Annie" } });
  await tab.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(tab.getByLabel("Your name")).toHaveValue("Annie");
});

test("offline, a club shows no times under a difficulty that they are not for", async ({
  player,
}) => {
  const page = await player("Cat", "/me");
  const { id } = await (await page.request.post("/api/clubs", { data: { name: "Ours" } })).json();
  await page.goto(`/clubs/${id}`);
  await expect(page.getByRole("table")).toBeVisible();
  await page.context().setOffline(true);
  await page.getByText("Hard", { exact: true }).click();
  await expect(page.getByRole("table")).toBeHidden();
  await page.context().setOffline(false);
  await expect(page.getByRole("table")).toBeVisible();
});
