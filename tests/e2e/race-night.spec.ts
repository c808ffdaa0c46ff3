import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { encode } from "uqr";
import { Bot, emptyCells } from "../support/bot";
import { button, cell, fill, gridOn, padKey } from "../support/browser-player";
import { ServerProcess } from "../support/server-process";
import { inSheet, setHidden, test, toggleSetting } from "./fixtures";

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };
const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const list = (page: Page, name: string) => page.getByRole("list", { name, exact: true });
const verdict = (page: Page) => page.getByRole("region", { name: "The race" }).getByRole("heading");

test("a family's evening: five browsers and the big screen, from a code to a champion", async ({
  player,
  server,
}) => {
  test.slow();
  const room = "/race/beginner/family-night";
  const mum = await player("Mum", room);
  const screen = await player("", `${room}?screen`, PROJECTOR);
  const shownCode = screen.getByRole("group", { name: "Room code" });
  await expect(shownCode).toHaveText(/^[A-Z]{5}$/);
  const code = await shownCode.innerText();

  const guests: Page[] = [];
  for (const [name, typed] of [
    ["Dad", code],
    ["Gran", code.toLowerCase()],
    ["=Teen", `Race me! ${server.url}${room}`],
    ["Tot", "beginner/Family Night"],
  ]) {
    const guest = await player("", "/", SMALL_PHONE);
    await guest.getByLabel("Join a game").fill(typed);
    await button(guest, "Join").click();
    await expect(guest.getByLabel("What’s your name?")).toHaveValue(/^\w+ \w+$/);
    await guest.getByLabel("What’s your name?").fill(name);
    await button(guest, "That’s me").click();
    await expect(screen.getByRole("main")).toContainText(name);
    guests.push(guest);
  }
  const [dad, gran, teen, tot] = guests;
  await expect(screen.getByRole("heading", { name: "5 players" })).toBeVisible();
  await dad.reload();
  await expect(list(dad, "People in the room")).toContainText("Tot");
  await expect(dad.getByLabel("What’s your name?")).toBeHidden();

  await inSheet(mum, async () => {
    await mum.getByLabel("Handicap for Tot").selectOption("0.25");
    await mum.getByLabel("Match").selectOption("2");
    await mum.getByLabel("Time limit").selectOption("600000");
  });
  await expect(screen.getByRole("heading", { level: 1 })).toContainText(
    "10:00 limit · first to 2 wins",
  );
  await expect(list(tot, "People in the room")).toContainText("25% of the work");
  await setHidden(gran, true);
  await button(mum, "Start the race").click();
  await expect(gran).toHaveTitle(/The race is starting/);
  await setHidden(gran, false);

  expect(emptyCells(await gridOn(dad))).toHaveLength(20);
  expect(emptyCells(await gridOn(tot)).length).toBeLessThan(15);
  await Promise.all([fill(dad, 5), fill(gran, 3), fill(teen, 1)]);
  await expect(list(screen, "The race").getByRole("listitem").first()).toContainText("Dad");
  await expect(screen.getByRole("gridcell")).toHaveCount(0);
  for (const part of [cell(teen, 0), cell(teen, 80), padKey(teen, 9), list(teen, "Rivals")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(list(teen, "Rivals").getByRole("listitem")).toHaveText([
    /^1Dad/,
    /^2Gran/,
    /^3=Teen/,
    /^4/,
  ]);

  await mum.getByLabel("Message").fill("Tea is ready");
  await button(mum, "Send").click();
  await expect(teen.getByRole("status").getByText("Tea is ready")).toBeVisible();
  await button(mum, "Clap").click();
  await expect(screen.getByText("👏")).toBeVisible();

  await fill(tot);
  await expect(verdict(tot)).toHaveText("You won!");
  await fill(dad);
  await expect(verdict(dad)).toHaveText(/^2nd, .*seconds? behind$/);
  await expect(list(dad, "Still racing")).toContainText("3 of 20");
  await server.skip(600_000);
  await expect(verdict(gran)).toHaveText("3rd, with 3 of 20");
  await expect(list(screen, "Podium").getByRole("listitem")).toHaveText([/Tot/, /Dad/, /Gran/]);
  await expect(mum.getByRole("table", { name: "Standings" })).toContainText("25% of the work");
  await button(gran, "Keep solving, unscored").click();
  await fill(gran);
  await expect(gran.getByRole("heading", { name: "Finished, unscored" })).toBeVisible();

  await button(mum, "Rematch").click();
  await expect(button(mum, "Start the race")).toBeVisible();
  await inSheet(mum, () => button(mum, "Level the field").click());
  await expect(
    list(teen, "People in the room").getByRole("listitem").filter({ hasText: "=Teen" }),
  ).toContainText("of the work");
  await button(mum, "Start the race").click();
  await fill(tot);
  await expect(verdict(tot)).toHaveText("You won!");
  await button(mum, "More for this game").click();
  await button(mum, /^End the round/).click();
  await button(mum, "End the round").click();
  for (const page of [screen, dad])
    await expect(page.getByText("is the champion, with 2 wins")).toContainText("Tot");

  const [download] = await Promise.all([
    screen.waitForEvent("download"),
    button(screen, "Results").click(),
  ]);
  const csv = await readFile(await download.path(), "utf8");
  expect(csv).toMatch(/^"Tot",1,1,.*,1,5,5,0,"no"\r$/m);
  expect(csv).toMatch(/^"Tot",2,1,.*,2,10,5,0,"no"\r$/m);
  expect(csv).toContain(`"'=Teen"`);
});

test("a class is one preset, and 50 fit on the projector", async ({ player, server }) => {
  const room = "race/beginner/year-six";
  const teacher = await player("Teacher", `/${room}`, PROJECTOR);
  await inSheet(teacher, () => button(teacher, "Set up for a class").click());
  await expect(teacher.getByText("On the line: 0")).toBeVisible();
  await teacher.goto(`/${room}?screen`);
  const pupil = await player("Rude", `/${room}`);
  const others: Bot[] = [];
  while (others.length < 49) others.push(await Bot.join(server.url, room));
  await expect(list(pupil, "People in the room")).toContainText("Teacher");
  await expect(pupil.getByLabel("Message")).toBeHidden();

  await button(teacher, "Options").click();
  await button(teacher, "Replace the name Rude").click();
  await button(teacher, "Replace").click();
  await expect(teacher.getByText("Rude")).toHaveCount(0);
  await teacher.keyboard.press("Escape");
  await button(teacher, "Start the race").click();
  await fill(pupil, 2);
  const lanes = list(teacher, "The race").getByRole("listitem");
  await expect(lanes).toHaveCount(50);
  await expect(lanes.first()).toContainText("2 of 20");
  for (const lane of await lanes.all()) await expect(lane).toBeInViewport({ ratio: 0.99 });

  await button(teacher, "End the round for everyone").click();
  await button(teacher, "End the round").click();
  await expect(pupil.getByText("The next round begins when the host asks for it.")).toBeVisible();
});

test("sounds tell of a rival joining and of the countdown, unless they are turned off", async ({
  player,
  server,
}) => {
  const room = "race/easy/sounds";
  const ann = await player("Ann", `/${room}`);
  await ann.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.notes = String(Number(document.body.dataset.notes ?? 0) + 1);
      start.call(this, when);
    };
  });
  const notes = async () => Number(await ann.locator("body").getAttribute("data-notes"));
  await toggleSetting(ann, "Sounds");
  await Bot.join(server.url, room, "Unheard");
  await expect(list(ann, "People in the room")).toContainText("Unheard");
  expect(await notes()).toBe(0);
  await toggleSetting(ann, "Sounds");
  await ann.getByRole("heading", { level: 1 }).click();
  await Bot.join(server.url, room, "Heard");
  await expect.poll(notes).toBe(2);
  await button(ann, "Start the race").click();
  await expect.poll(notes).toBeGreaterThan(3);
});

test("links and QR codes carry the public address, in Print too; a wrong code is told so", async ({
  player,
}) => {
  const address = "https://sudoku.example.org";
  const server = await ServerProcess.start({ SEEDOKU_PUBLIC_URL: address });
  try {
    const page = await player("", `${server.url}/race/easy/far`);
    await expect(page.getByLabel("Link to share")).toHaveValue(`${address}/race/easy/far`);
    await expect(page.getByRole("img", { name: /QR/ })).toHaveAttribute(
      "src",
      /sudoku\.example\.org/,
    );
    await page.goto(`${server.url}/print?seed=easy/far`);
    await expect(page.getByRole("img", { name: /QR/ }).first()).toBeVisible();
    const printed = await page
      .getByRole("img", { name: /QR/ })
      .first()
      .locator("path")
      .getAttribute("d");
    const { data } = encode(`${address}/solo/easy/far`, { border: 2 });
    expect(printed).toBe(
      data
        .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
        .join(""),
    );
    await page.goto(server.url);
    await page.getByLabel("Join a game").fill("BCBCB");
    await button(page, "Join").click();
    await expect(page.getByText("No room has that code.")).toBeVisible();
  } finally {
    await server.stop();
  }
});
