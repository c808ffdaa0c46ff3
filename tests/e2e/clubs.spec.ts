import { expect } from "@playwright/test";
import { Bot } from "../support/bot";
import { button, link, visit } from "../support/browser-player";
import { request } from "../support/http";
import { test } from "./fixtures";

const dailyOf = async (url: string) => (await request(url, "/api/daily")).body;

test("a club's members see each other's difficulties, its race, and a new name and owner, live", async ({
  player,
  server,
}) => {
  const ann = await player("", "/daily");
  await ann.getByLabel("A new club’s name").fill("Office");
  await button(ann, "Create").click();
  await ann.waitForURL(/clubs/);
  const bob = await player("", ann.url());
  await bob.getByLabel("Your name").fill("Bob");
  await button(bob, "Join the club").click();
  const cat = await Bot.join(server.url, "daily/hard/today", "Cat");
  await cat.api(`${new URL(ann.url()).pathname.slice(1)}/members`, { body: {} });
  await cat.send({ type: "start" });
  await cat.send({ type: "check", unrank: true });
  await server.skip(90_000);
  await cat.fill();
  await expect(ann.getByRole("table", { name: "Today at a glance" })).toContainText(
    /^NameHardCat\d+:\d\d\*$/,
  );

  await ann.getByLabel("Its name").fill("Top floor");
  await button(ann, "Rename").click();
  await expect(bob.getByRole("heading", { level: 1 })).toHaveText("Top floor");
  await button(ann, "Make owner…").click();
  await button(ann, "Hand it on").click();
  await expect(bob.getByText("You own this club")).toBeVisible();
  await button(ann, "Open a race for the club").click();
  await link(bob, "Join the race").click();
  await expect(ann.getByRole("heading", { name: "2 players" })).toBeVisible();
});

test("an open club page follows joins, names, leaves, removals and midnight", async ({
  player,
  server,
}) => {
  const ann = await player("Ann", "/daily");
  await ann.getByLabel("A new club’s name").fill("Family");
  await button(ann, "Create").click();
  await ann.waitForURL(/clubs/);
  const club = new URL(ann.url()).pathname;
  const bob = await player("Guest", `${club}.`);
  await expect(bob.getByLabel("Your name")).toHaveValue("Guest");
  await bob.getByLabel("Your name").fill("Bob");
  await button(bob, "Join the club").click();
  const rows = ann.getByRole("table", { name: "Club leaderboard" }).getByRole("row");
  await expect(rows).toHaveText([/Rank/, /Ann/, /Bob/]);

  const cat = await Bot.join(server.url, "daily/easy/today", "Cat");
  await cat.api(`${club.slice(1)}/members`, { body: {} });
  await server.holdClock();
  await cat.send({ type: "start" });
  await server.skip(60_000);
  await cat.fill();
  await server.releaseClock();
  await cat.api("session", { body: { name: "ann" } });
  await expect(rows).toHaveText([/Rank/, /^1ann \(2\) 1:0/, /Ann/, /Bob/]);
  await button(ann, "Remove Bob").click();
  await button(ann, "Remove").click();
  await expect(bob.getByText("has removed you")).toBeVisible();
  await expect(button(bob, "Join the club")).toHaveCount(0);

  const { now, endsAt } = await dailyOf(server.url);
  const untilJustBeforeMidnight = endsAt - now - 3000;
  await server.skip(untilJustBeforeMidnight);
  await ann.clock.setSystemTime(Date.now() + untilJustBeforeMidnight);
  await expect(rows).toHaveText([/Rank/, /Ann ownernot yet/, /not yet/]);
  await cat.api(`${club.slice(1)}/members/${cat.id}`, { method: "DELETE" });
  await expect(rows).toHaveCount(2);
});

test("offline, a club shows no times under a difficulty that they are not for", async ({
  player,
}) => {
  const page = await player("Cat", "/me");
  const { id } = await (await page.request.post("/api/clubs", { data: { name: "Ours" } })).json();
  await visit(page, `/clubs/${id}`);
  await expect(page.getByRole("table")).toBeVisible();
  await page.context().setOffline(true);
  await page.getByText("Hard", { exact: true }).click();
  await expect(page.getByRole("table")).toBeHidden();
  await page.context().setOffline(false);
  await expect(page.getByRole("table")).toBeVisible();
});
