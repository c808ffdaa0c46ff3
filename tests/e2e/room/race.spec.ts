import { expect } from "@playwright/test";
import { Bot, emptyCells, solutionOf } from "../../support/bot";
import { button, fill, gridOn, list, movesLeft, reload, visit } from "../../support/browser-player";
import { request } from "../../support/http";
import { duringCountdown, expectToast, skipCountdown } from "../../support/timing";
import { inSheet, sessionOf, setHidden, test, toggleSetting } from "../fixtures";

test("three taps to a race; three players and a spectator through two rounds, with a reload, a dropped line and a departing host @quick", async ({
  player,
  server,
}) => {
  const ann = await player("Ann", "/");
  await ann.getByRole("link", { name: "Race", exact: true }).click();
  await button(ann, "Copy link").click();
  const link = await ann.getByLabel("Link to share").inputValue();
  const [bob, cat] = [await player("Bob", link), await player("Cat", link)];
  await expect(ann.getByRole("heading", { name: "3 players" })).toBeVisible();
  await setHidden(cat, true);
  await expect(ann.getByRole("listitem").filter({ hasText: "Cat" })).toContainText("away");
  await setHidden(cat, false);
  await duringCountdown(server, bob, async () => {
    await button(ann, "Start the race").click();
    await expect(bob.getByText("Get ready")).toBeVisible();
  });

  await fill(bob, 4);
  const dan = await player("Dan", link);
  await expect(dan.getByText("You are watching")).toBeVisible();
  await expect(ann.getByRole("list", { name: "Rivals" })).toContainText(/Bob4 of \d+/);
  await expect(dan.getByRole("list", { name: "Racers" })).toContainText(/Bob4 of \d+/);
  await reload(bob);
  await cat.context().setOffline(true);
  await fill(cat, 6);
  await inSheet(ann, () =>
    expect(ann.getByRole("list", { name: "Everyone" })).toContainText("Catoffline"),
  );
  await cat.context().setOffline(false);
  await expect(dan.getByRole("list", { name: "Racers" })).toContainText(/Cat6 of/);

  await fill(bob);
  await expect(bob.getByText("You won")).toBeVisible();
  await fill(ann);
  await expect(ann.getByRole("heading", { name: /2nd/ })).toBeVisible();
  await ann.close();
  await button(cat, "More for this game").click();
  await button(cat, "Give up").click();
  await button(cat, "Give up").click();
  await expect(dan.getByRole("table", { name: "Standings" }).getByRole("row")).toHaveText([
    /Player/,
    /^1Bob \d+:\d\d\+3$/,
    /^2Ann \d+:\d\d\+2$/,
    /^3Cat gave up0 ?$/,
  ]);

  await inSheet(bob, () =>
    expect(bob.getByRole("list", { name: "Everyone" })).toContainText("Annoffline"),
  );
  await server.skip(60_000);
  await button(cat, "Next round").click();
  await expect(dan.getByText("Waiting for Bob to start")).toBeVisible();
  await button(bob, "Start the race").click();
  await skipCountdown(server, dan);
  await fill(dan);
  await expect(dan.getByText("You won")).toBeVisible();
  await button(bob, "More for this game").click();
  await button(bob, "End the round").click();
  await button(bob, "End the round").click();
  await expect(cat.getByRole("table", { name: "Standings" }).getByRole("row")).toHaveText([
    /Overall/,
    /^1Bob .*5 \+2$/,
    /^2Dan ▲1.*\+3$/,
    /^=3Cat .*\+2$/,
    /^=3Ann –2 ?$/,
  ]);
  await expect(cat.getByRole("heading", { name: /Dan.* won!/ })).toBeVisible();

  await dan.getByText("Watch the replay").click();
  await expect(dan.getByLabel("A chart of everyone")).toBeVisible();
  await dan.getByLabel("Position").fill("0");
  expect(await gridOn(dan)).toContain(".");
  await button(dan, "Play").click();
  await expect.poll(() => gridOn(dan)).not.toContain(".");
});

test("all that a rival's browser receives holds no solution, no rival's digits, and no givens before the start @quick", async ({
  player,
  server,
}) => {
  const host = await Bot.join(server.url, "race/hard/secrets", "Host");
  const page = await player("Rival", "about:blank");
  const bodies: Promise<string>[] = [];
  const frames: string[] = [];
  page.on("response", (response) => bodies.push(response.text().catch(() => "")));
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(String(payload))),
  );
  const received = async () => [...(await Promise.all(bodies)), ...frames].join("\n");
  const digitsIn = (text: string) => text.replaceAll(".", "0").replace(/\D/g, "");

  await visit(page, `/${host.room}`);
  await expect(page.getByRole("heading", { name: "2 players" })).toBeVisible();
  let beforeStart = "";
  await duringCountdown(server, page, async () => {
    await host.send({ type: "start" });
    await expect(page.getByText("Get ready")).toBeVisible();
    beforeStart = await received();
  });
  const givens = await gridOn(page, true);
  const [[first, digit]] = await movesLeft(page);
  await host.started();
  await host.send({ type: "mark", cells: [first], layer: "corner", digit, on: true });
  await expectToast(page, "finished in", () => host.fill());
  await reload(page);
  await gridOn(page);

  const everything = await received();
  expect(everything).toContain("aria-readonly");
  expect(digitsIn(everything)).toContain(digitsIn(givens));
  expect(digitsIn(beforeStart)).not.toContain(digitsIn(givens).slice(20, 60));
  const solution = solutionOf(givens);
  const entries = solution.map((each, index) => (givens[index] === "." ? each : 0));
  for (const secret of [solution, entries])
    expect(digitsIn(everything)).not.toContain(secret.join("").slice(20, 60));
  expect(frames.filter((frame) => /"(changes|entry|corner|digit)"/.test(frame))).toEqual([]);
});

test("the podium, the standings and the review show places that are shared and won on digits, and no negative count", async ({
  player,
  server,
}) => {
  const room = "race/easy/on-digits";
  const bots = [];
  for (const name of ["Ann", "Bob"]) {
    const { body } = await request(server.url, "/api/session", { body: { name } });
    bots.push(await Bot.join(server.url, room, body));
  }
  const page = await player("Cat", `/${room}`);
  await expect(page.getByRole("heading", { name: "3 players" })).toBeVisible();
  await bots[0].send({ type: "start" });
  await skipCountdown(server, page);
  const cat = await Bot.join(server.url, room, await sessionOf(page));
  for (const cell of emptyCells(cat.givens).slice(0, 19))
    await cat.send({ type: "set", cell, digit: (solutionOf(cat.givens)[cell] % 9) + 1 });
  for (const bot of bots) await bot.fill(4);
  await bots[0].send({ type: "end" });

  await expect(page.getByRole("list", { name: "Podium" }).getByRole("listitem")).toHaveText([
    /^AnnBob=14 of \d+$/,
  ]);
  await expect(page.getByRole("table", { name: "Standings" }).getByRole("row")).toHaveText([
    /Player/,
    /^=1Ann 4 of/,
    /^=1Bob 4 of/,
    /^3Cat 0 of/,
  ]);
  await expect(page.locator("main")).not.toContainText("-19");
  await page.getByText("Watch the replay").click();
  await expect(page.getByText("joint 1st, 4 digits")).toHaveCount(2);
  await expect(page.locator("main")).not.toContainText("-19");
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
  await duringCountdown(server, ann, async () => {
    await button(ann, "Start the race").click();
    await expect.poll(notes).toBeGreaterThan(3);
  });
});
