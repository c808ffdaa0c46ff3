import { expect } from "@playwright/test";
import { Bot } from "../../support/bot";
import { button, fill, gridOn, visit } from "../../support/browser-player";
import { skipCountdown } from "../../support/timing";
import { doubleTap, test } from "../fixtures";

test("a double tap makes one club, uses a code once, and starts without complaint", async ({
  player,
}) => {
  const page = await player("Ann", "/daily");
  await expect(page.getByText("New puzzles in")).toBeVisible();
  await page.getByLabel("A new club’s name").fill("Once");
  await doubleTap(button(page, "Create"));
  await page.waitForURL(/clubs/);
  expect((await (await page.request.get("/api/clubs")).json()).clubs).toHaveLength(1);

  const phone = await player("Guest", "/me");
  await expect(phone.getByLabel("Your name")).toHaveValue("Guest");
  const { code } = await (await page.request.post("/api/me/transfer")).json();
  await phone.getByLabel("a code from another device").fill(code);
  await phone.keyboard.press("Enter");
  await doubleTap(button(phone, "Sign in"));
  await expect(phone.getByLabel("Your name")).toHaveValue("Ann");
  await expect(phone.locator("main").getByRole("alert")).toHaveCount(0);

  await visit(page, "/daily/expert/today");
  await doubleTap(button(page, "Start"), () => gridOn(page));
  await expect(page.locator('[aria-selected="true"]')).toHaveCount(0);
  await expect(page.getByText("can only be done")).toHaveCount(0);
});

test("ending a round asks first, and a double tap goes no further", async ({ player, server }) => {
  const page = await player("Ann", "/race/easy/double-tap");
  await button(page, "People and options").click();
  await doubleTap(button(page, "Host without racing"), () =>
    expect(button(page, "Join the race")).toBeVisible(),
  );
  const bob = await Bot.join(server.url, "race/easy/double-tap");
  await expect(page.getByRole("heading", { name: "1 player" })).toBeVisible();
  await page.keyboard.press("Shift");
  await button(page, "Join the race").click();
  await page.keyboard.press("Escape");
  await button(page, "Start the race").click();
  await skipCountdown(server, page);
  await fill(page);
  await doubleTap(button(page, "End the round for everyone"), () =>
    expect(page.getByRole("dialog")).toBeVisible(),
  );
  expect((await bob.view()).phase).toBe("playing");
  await doubleTap(button(page, "End the round"), () =>
    expect(button(page, "Next round")).toBeVisible(),
  );
  expect(await bob.view()).toMatchObject({ round: 1, phase: "finished" });
});
