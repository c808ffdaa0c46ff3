import { expect } from "@playwright/test";
import { Bot } from "../support/bot";
import { button, fill, gridOn } from "../support/browser-player";
import { doubleTap, test } from "./fixtures";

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

  await page.goto("/daily/expert/today");
  await doubleTap(button(page, "Start"), () => gridOn(page));
  await expect(page.locator('[aria-selected="true"]')).toHaveCount(0);
  await expect(page.getByText("can only be done")).toHaveCount(0);
});

test("ending a round asks first, and a double tap goes no further", async ({ player, server }) => {
  const page = await player("Ann", "/race/easy/double-tap");
  await button(page, "Options and handicaps").click();
  await doubleTap(button(page, "Host without racing"), () =>
    expect(button(page, "Join the race")).toBeVisible(),
  );
  const bob = await Bot.join(server.url, "race/easy/double-tap");
  await expect(page.getByText("On the line: 1")).toBeVisible();
  await page.keyboard.press("Shift");
  await button(page, "Join the race").click();
  await page.keyboard.press("Escape");
  await button(page, "Start the race").click();
  await fill(page);
  await doubleTap(button(page, "End the round for everyone"), () =>
    expect(page.getByRole("dialog")).toBeVisible(),
  );
  expect((await bob.view()).phase).toBe("playing");
  await doubleTap(button(page, "End the round"), () =>
    expect(button(page, "Rematch")).toBeVisible(),
  );
  expect(await bob.view()).toMatchObject({ round: 1, phase: "finished" });
});

test("a setting changed in one tab joins those changed in another", async ({ player }) => {
  const first = await player("", "/games");
  const second = await first.context().newPage();
  await second.goto("/games");
  for (const page of [first, second]) {
    await expect(page.getByText("Every game that")).toBeVisible();
    await button(page, "Menu and settings").click();
  }
  await first.getByLabel("Dark").check();
  await second.getByLabel("Show the clock").uncheck();
  await expect(first.getByLabel("Show the clock")).not.toBeChecked();
  await expect(second.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("many refusals at once are one message, clear of the navigation", async ({
  player,
  server,
}) => {
  const host = await Bot.join(server.url, "coop/easy/refusals");
  const page = await player("", "/coop/easy/refusals", { viewport: { width: 390, height: 844 } });
  await gridOn(page);
  await page.context().setOffline(true);
  await fill(page, 12);
  await host.send({ type: "end" });
  await host.send({ type: "rematch" });
  await page.context().setOffline(false);
  const toast = page.getByText("12 of your moves were not made. The next round had already begun.");
  const [below, header] = [await toast.boundingBox(), await page.getByRole("banner").boundingBox()];
  expect(below?.y).toBeGreaterThanOrEqual(Number(header?.height));
});

test("in a lobby, a name counts without Save, and a line half typed at the start goes on", async ({
  player,
  server,
}) => {
  const host = await Bot.join(server.url, "race/easy/typing");
  const page = await player("", "/race/easy/typing");
  await page.getByLabel("Your name").fill("Bob");
  await page.getByLabel("Message").pressSequentially("good lu");
  await expect(page.getByRole("list", { name: "People" })).toContainText("Bob");
  await host.send({ type: "start" });
  await expect(page.getByRole("grid")).toBeVisible();
  await page.keyboard.type("ck");
  await expect(page.getByLabel("Message")).toHaveValue("good luck");
});
