import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { Bot, emptyCells } from "../../support/bot";
import {
  button,
  cell,
  fill,
  gridOn,
  list,
  padKey,
  reload,
  unfold,
  visit,
} from "../../support/browser-player";
import { expectToAppear, expectToast, skipCountdown } from "../../support/timing";
import { inSheet, sessionOf, setHidden, test } from "../fixtures";

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };
const PROJECTOR = { viewport: { width: 1280, height: 720 } };

const verdict = (page: Page) => page.getByRole("region", { name: "Result" }).getByRole("heading");

test("a family's evening: five browsers and the big screen, from a code to a champion", async ({
  player,
  server,
}) => {
  test.slow();
  const room = "/race/beginner/family-night";
  const mum = await player("Mum", room);
  const screen = await player("", `${room}?screen`, {
    ...PROJECTOR,
    reducedMotion: "no-preference",
  });
  const shownCode = screen.getByRole("group", { name: "Room code" });
  await expect(shownCode).toHaveText(/^[A-Z]{5}$/);
  const code = await shownCode.innerText();

  const guests: Page[] = [];
  for (const [name, typed] of [
    ["Dad", code],
    ["Gran", code.toLowerCase()],
    ["=Teen", `Race me! ${server.url}${room}`],
    ["Tot", `\u200e${code}\u200f`],
  ]) {
    const guest = await player("", "/join", {
      ...SMALL_PHONE,
      reducedMotion: name === "Dad" ? "no-preference" : "reduce",
    });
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
  await reload(dad);
  await expect(list(dad, "People in the room")).toContainText("Tot");
  await expect(dad.getByLabel("What’s your name?")).toBeHidden();

  await inSheet(mum, async () => {
    await unfold(mum, "Tot");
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
  await skipCountdown(server, mum);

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
  await expectToast(teen, "Tea is ready", () => button(mum, "Send").click());
  await expectToAppear(screen, "[aria-hidden] p", "👏", () => button(mum, "Clap").click());

  await server.holdClock();
  await fill(tot);
  await expect(verdict(tot)).toHaveText("You won!");
  await server.skip(50_000);
  await fill(dad);
  await expect(verdict(dad)).toHaveText("You came 2nd!");
  await server.releaseClock();
  await expect(list(dad, "Still racing")).toContainText("3 of 20");
  await server.skip(600_000);
  await expect(verdict(gran)).toHaveText("3rd, with 3 of 20");
  await expect(list(screen, "Podium").getByRole("listitem")).toHaveText([/Tot/, /Dad/, /Gran/]);
  await expect(mum.getByRole("table", { name: "Standings" })).toContainText("25% of the work");
  await button(gran, "Keep solving, just for fun").click();
  await fill(gran);
  await expect(gran.getByRole("heading", { name: "You solved it in the end!" })).toBeVisible();

  await button(mum, "Next round").click();
  await expect(button(mum, "Start the race")).toBeVisible();
  await inSheet(mum, () => button(mum, "Level the field").click());
  await expect(
    list(teen, "People in the room").getByRole("listitem").filter({ hasText: "=Teen" }),
  ).toContainText("of the work");
  await button(mum, "Start the race").click();
  await skipCountdown(server, tot);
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
  expect(csv).toMatch(/^"Tot",1,1,.*,1,5,5,0,"no","Beginner",,"no"\r$/m);
  expect(csv).toMatch(/^"Tot",2,1,.*,2,10,5,0,"no","Beginner",,"no"\r$/m);
  expect(csv).toContain(`"'=Teen"`);
});

test("a host runs 50 from the projector, and they all fit", async ({ player, server }) => {
  const room = "race/beginner/year-six";
  const teacher = await player("Teacher", `/${room}`, PROJECTOR);
  const remote = await Bot.join(server.url, room, await sessionOf(teacher));
  await remote.send({ type: "options", chat: false, hostDecides: true });
  await inSheet(teacher, () => button(teacher, "Host without racing").click());
  await expect(teacher.getByRole("heading", { name: "0 players" })).toBeVisible();
  await visit(teacher, `/${room}?screen`);
  const pupil = await player("Rude", `/${room}`);
  const others: Bot[] = [];
  while (others.length < 49) others.push(await Bot.join(server.url, room));
  await expect(list(pupil, "People in the room")).toContainText("Teacher");
  await expect(pupil.getByLabel("Message")).toBeHidden();

  await button(teacher, "Options").click();
  await unfold(teacher, "Rude");
  await button(teacher, "Replace name").click();
  await button(teacher, "Replace").click();
  await expect(teacher.getByText("Rude")).toHaveCount(0);
  await teacher.keyboard.press("Escape");
  await button(teacher, "Start the race").click();
  await skipCountdown(server, pupil);
  await fill(pupil, 2);
  const lanes = list(teacher, "The race").getByRole("listitem");
  await expect(lanes).toHaveCount(50);
  await expect(lanes.first()).toContainText("2 of 20");
  for (const lane of await lanes.all()) await expect(lane).toBeInViewport({ ratio: 0.99 });

  await button(teacher, "End the round for everyone").click();
  await button(teacher, "End the round").click();
  await expect(pupil.getByText("The next round begins when the host asks for it.")).toBeVisible();
});
