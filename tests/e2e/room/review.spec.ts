import { expect } from "@playwright/test";
import { Bot } from "../../support/bot";
import { button, unfold, visit } from "../../support/browser-player";
import { duringCountdown, skipCountdown } from "../../support/timing";
import { inSheet, sessionOf, test } from "../fixtures";

const PHONE = { viewport: { width: 360, height: 640 } };

test("a review is inside the room: the host stays host, and the next race takes it over", async ({
  player,
  server,
}) => {
  const ann = await player("Ann", "/race/easy/reviewing");
  await expect(button(ann, "Start the race")).toBeVisible();
  const bob = await Bot.join(server.url, "race/easy/reviewing", "Bob");
  await button(ann, "Start the race").click();
  await skipCountdown(server, ann);
  await bob.started();
  await bob.fill();
  await button(ann, "More for this game").click();
  await button(ann, "Give up").click();
  await button(ann, "Give up").click();
  await ann.getByText("Watch the replay").click();
  await expect(ann.getByText("gave up")).toBeVisible();
  await server.skip(120_000);
  await bob.send({ type: "rematch" });
  expect(await bob.view()).toMatchObject({ players: [{ name: "Ann", presence: "here" }, {}] });
  expect((await bob.view()).host).not.toBe(bob.id);

  await ann.getByText("To the lobby").click();
  await inSheet(ann, async () => {
    await unfold(ann, "Bob");
    await button(ann, "Make host").click();
    await button(ann, "Hand over").click();
  });
  await expect(ann.getByText("Waiting for Bob")).toBeVisible();
  await ann.getByText("Replay the last round").click();
  await expect(ann.getByLabel("A chart of everyone")).toBeVisible();
  await duringCountdown(server, ann, async () => {
    await bob.send({ type: "start" });
    await expect(ann.getByText("Get ready")).toBeVisible();
  });
  expect(ann.url()).not.toContain("review=");
});

test("on a phone, a stall that is tapped is drawn in view", async ({ player, server }) => {
  const room = "solo/beginner/stalled";
  const page = await player("Ann", "/games", PHONE);
  const bot = await Bot.join(server.url, room, await sessionOf(page));
  for (const count of [1, 81]) {
    await server.skip(30_000);
    await bot.fill(count);
  }
  await visit(page, `/${room}?review=1`);
  // The third longest wait was less than a second, and says nothing.
  await expect(button(page, /Stuck for/)).toHaveCount(2);
  const stall = button(page, /Stuck for/).last();
  await stall.scrollIntoViewIfNeeded();
  await expect(page.getByRole("grid")).not.toBeInViewport({ ratio: 0.99 });
  await stall.click();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
});

test("a review's way back stays on this site, whatever its address says", async ({ player }) => {
  const page = await player("Ann", "/review?room=/elsewhere.example");
  await expect(page.getByRole("link", { name: "Back to the game" })).toHaveAttribute("href", "/");
});
