import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { Bot } from "../../support/bot";
import {
  button,
  cell,
  enter,
  fill,
  gridOn,
  link,
  list,
  movesLeft,
  reload,
  unfold,
} from "../../support/browser-player";
import { skipCountdown } from "../../support/timing";
import { test } from "../fixtures";

const PHONE = { viewport: { width: 360, height: 640 } };
const PROJECTOR = { viewport: { width: 1280, height: 720 } };

const verdict = (page: Page) => page.getByRole("region", { name: "Result" }).getByRole("heading");
const choose = (page: Page, name: string) => page.getByRole("radio", { name }).click();

async function crowd(url: string, room: string, count: number) {
  const bots: Bot[] = [];
  while (bots.length < count) bots.push(await Bot.join(url, room, `Bot ${bots.length + 1}`));
  return bots;
}

test("a class of 30: nobody is shown last, the teacher helps, and the quick get another puzzle", async ({
  player,
  server,
}) => {
  const room = "race/easy/year-four";
  const teacher = await player("Teacher", `/${room}`, PHONE);
  await choose(teacher, "Class");
  await expect(teacher.getByRole("heading", { name: "0 players" })).toBeVisible();
  const screen = await teacher.context().newPage();
  await screen.setViewportSize(PROJECTOR.viewport);
  await screen.goto(`/${room}?screen`);
  const [quick, slow] = [
    await player("Quick", `/${room}`, PHONE),
    await player("Slow", `/${room}`, PHONE),
  ];
  const bots = await crowd(server.url, room, 28);
  await expect(slow.getByText("Your teacher can see your board")).toBeVisible();
  await expect(slow.getByLabel("Message")).toBeHidden();
  await button(teacher, "Start the race").click();
  await skipCountdown(server, quick);
  expect(await gridOn(quick)).toHaveLength(36);

  await server.skip(50_000);
  await fill(quick);
  await expect(verdict(quick)).toHaveText("You won!");
  await button(quick, "Another puzzle while you wait").click();
  await expect(quick.getByRole("heading", { name: /Play alone/ })).toBeVisible();
  for (const [index, bot] of bots.entries()) await bot.fill(index < 17 ? 36 : 5);
  await expect(screen.getByText("18 of 30 solved!")).toBeVisible();
  await expect(list(screen, "The race").getByRole("listitem")).toHaveCount(5);
  await fill(quick);
  await button(quick, "New puzzle").click();
  await expect.poll(() => gridOn(quick)).toContain(".");

  const first = teacher.getByRole("region", { name: "Your class" }).getByRole("listitem").first();
  await expect(first).toContainText(/Slow.*no move for/);
  await first.getByRole("button").first().click();
  await expect(teacher.getByRole("dialog").getByRole("gridcell")).toHaveCount(36);
  await button(teacher.getByRole("dialog"), "Send Slow a hint").click();
  await button(slow, "Show me").click();
  await button(slow, /Place the/).click();
  await expect(slow.getByText("1 of 18")).toBeVisible();

  await button(screen, "End the round for everyone").click();
  await button(screen, "End the round").click();
  await expect(verdict(slow)).toHaveText("You found 1 digit");
  await expect(slow.locator("main")).not.toContainText(/\dth/);
  await expect(list(screen, "Standings").getByRole("listitem")).toHaveCount(5);
  await expect(screen.locator("main")).not.toContainText("Slow");

  await button(screen, "Next round").click();
  await expect(quick.getByRole("heading", { name: "Round 2" })).toBeVisible();
  await button(screen, "Start the race").click();
  await skipCountdown(server, slow);
  expect((await movesLeft(slow)).length).toBeLessThan((await movesLeft(quick)).length);
  await fill(slow);
  await expect(slow.getByText("Faster than last round!")).toBeVisible();
});

test("a competition of 24 goes through its rounds and a final to a champion, and leaves a page and a file", async ({
  player,
  server,
}) => {
  const room = "race/easy/county-cup";
  const host = await player("Organiser", `/${room}`);
  await choose(host, "Competition");
  await host.getByLabel("Rounds").selectOption("2");
  await host.getByLabel("I am competing too").click();
  await unfold(host, "Each round’s puzzle");
  await host.getByLabel("Round 2").selectOption("4x4-easy");
  await expect(host.getByLabel("Round 2")).toHaveValue("4x4-easy");
  await host.getByLabel("The final").selectOption("6x6-easy");
  const screen = await player("", `/${room}?screen`, PROJECTOR);
  const [ann, fan] = [
    await player("Ann", `/${room}`, PHONE),
    await player("Fan", `/${room}`, PHONE),
  ];
  const bots = await crowd(server.url, room, 22);
  await expect(screen.getByText("Ties are broken by total time.")).toBeVisible();

  for (const [cells, next] of [
    [36, "Next round"],
    [16, "On to the final"],
  ] as const) {
    await button(host, "Start the race").click();
    await skipCountdown(server, ann);
    expect(await gridOn(ann)).toHaveLength(cells);
    await expect(button(ann, "Hint")).toBeHidden();
    await server.skip(30_000);
    await fill(ann);
    await expect(verdict(ann)).toContainText("You won");
    for (const bot of bots) await bot.fill();
    await fill(fan);
    await button(host, next).click();
  }
  await expect(fan.getByRole("heading", { name: "The final" })).toBeVisible();
  await expect(list(screen, "Players").getByRole("listitem")).toHaveText([
    "Ann",
    "Bot 1",
    "Bot 2",
    "Bot 3",
  ]);

  await button(host, "Start the race").click();
  await skipCountdown(server, ann);
  await bots[1].fill(7);
  for (const page of [screen, fan]) {
    await expect(list(page, "Finalists").getByRole("listitem")).toHaveCount(4);
    await expect(list(page, "Finalists")).toContainText("7 of 18");
    await expect(page.getByRole("gridcell")).toHaveCount(0);
  }
  await ann.context().setOffline(true);
  await fill(ann);
  await bots[1].fill();
  await ann.context().setOffline(false);
  await expect(verdict(ann)).toContainText("2nd");
  for (const bot of [bots[0], bots[2]]) await bot.fill();
  await expect(screen.getByText("Bot 2 is the champion!")).toBeVisible();
  await expect(list(screen, "Side by side").getByRole("grid")).toHaveCount(4);

  await fan.goto(await link(fan, "All the results").getAttribute("href"));
  await expect(fan.getByRole("heading", { name: "Bot 2 is the champion!" })).toBeVisible();
  await expect(fan.getByRole("table", { name: "Standings" }).getByRole("row")).toHaveCount(25);
  const [download] = await Promise.all([
    fan.waitForEvent("download"),
    button(fan, "Download the results").click(),
  ]);
  expect((await readFile(await download.path(), "utf8")).trim().split("\n")).toHaveLength(
    1 + 24 + 24 + 4,
  );
});

test("four teams race, each on one grid with its own chat @quick", async ({ player, server }) => {
  const room = "race/6x6-easy/houses";
  const ann = await player("Ann", `/${room}`);
  const bots = await crowd(server.url, room, 6);
  await ann.getByRole("combobox", { name: "Teams" }).selectOption("4");
  const bob = await player("Bob", `/${room}`, PHONE);
  await button(bob, "Join the Whales").click();
  await ann.getByLabel("Team for Bot 4").selectOption("4");
  await expect(list(bob, "Teams").getByRole("listitem").first()).toHaveText("WhalesAnnBob");
  await button(ann, "Start the race").click();
  await skipCountdown(server, bob);

  const [[empty, digit]] = await movesLeft(ann);
  await enter(ann, empty, digit);
  await expect(cell(bob, empty)).toHaveText(String(digit));
  await expect(bob.locator("[aria-hidden] bdi")).toHaveText("Ann");
  await bob.getByLabel("Message").fill("Top row is mine");
  await bob.keyboard.press("Enter");
  await expect(ann.getByRole("log")).toContainText("Top row is mine");
  await bots[0].fill(6);
  await expect(list(ann, "Rivals").getByRole("listitem").first()).toContainText(/Frogs.*6 of 18/);
  expect(JSON.stringify(bots[0].heard)).not.toContain("Top row");

  await reload(bob);
  await fill(bob);
  await expect(verdict(ann)).toContainText("You won");
  for (const bot of bots.slice(0, 3)) await bot.fill();
  await expect(ann.getByRole("table", { name: "Standings" }).getByRole("row").nth(1)).toContainText(
    /Whales.*Ann.*Bob/,
  );
  await link(ann, "Watch the replay").click();
  await expect(ann.getByLabel("Whose board").getByRole("option")).toHaveText([
    "Side by side",
    "Whales",
    "Frogs",
    "Unicorns",
    "Foxes",
  ]);
});
