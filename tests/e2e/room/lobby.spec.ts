import { KIND_NAMES } from "@/lib/sudoku/difficulty";
import { expect } from "@playwright/test";
import { encode } from "uqr";
import { Bot } from "../../support/bot";
import { button, list, reload, unfold, visit } from "../../support/browser-player";
import { duringCountdown, expectToAppear, skipCountdown } from "../../support/timing";
import { hasNoSidewaysScroll, inSheet, test } from "../fixtures";

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

test("names and chat stay harmless text and break no layout; muting hides a line; a locked room offers a private one", async ({
  player,
  server,
}) => {
  const page = await player("Host", "/race/easy/odd-names", {
    viewport: { width: 320, height: 568 },
  });
  await expect(page.getByRole("heading", { name: "1 player" })).toBeVisible();
  for (const text of [
    "<img src=x onerror=f()>",
    "\u202eright to left",
    "W".repeat(24),
    "﷽".repeat(24),
    "👨‍👩‍👧🎄",
    `Z${"\u0351".repeat(60)}`,
  ]) {
    await (
      await Bot.join(server.url, "race/easy/odd-names", text)
    ).send({ type: "chat", text: text.repeat(4) });
  }
  const chat = page.getByRole("log");
  await expect(chat.locator("p")).toHaveCount(6);
  await expect(chat).toContainText("<img src=x onerror=f()>".repeat(4));
  expect([
    await page.locator('main img[src="x"]').count(),
    (await page.locator("main").innerText()).includes("\u202e"),
    await hasNoSidewaysScroll(page),
  ]).toEqual([0, false, true]);
  await page.getByLabel("Message").fill("\u200b\u3164");
  await expectToAppear(
    page,
    "[role=alert], [role=status] p",
    "needs at least one visible character",
    () => button(page, "Send").click(),
  );
  await inSheet(page, async () => {
    await unfold(page, "right to left");
    await button(page, "Mute in chat").click();
    await unfold(page, "More rules");
    await page.getByLabel("Lock the room").click();
    await expect(page.getByLabel("Lock the room")).toBeChecked();
  });
  await expect(chat.locator("p")).toHaveCount(5);
  await button(page, "Start the race").click();
  await skipCountdown(server, page);
  await expect(page.getByRole("list", { name: "Rivals" }).getByRole("listitem")).toHaveCount(4);
  expect(await hasNoSidewaysScroll(page)).toBe(true);
  const late = await player("Late", page.url());
  await button(late, "Open my own room").click();
  await expect(late.getByRole("heading", { name: "1 player" })).toBeVisible();
  expect(late.url()).toMatch(/odd-names\/\w{8}$/);
});

test("the host changes the difficulty with one press, with a friend in the lobby", async ({
  player,
}) => {
  const ann = await player("Ann", "/race/easy/second-thoughts");
  await expect(button(ann, "Start the race")).toBeVisible();
  const bob = await player("Bob", ann.url());
  await expect(ann.getByRole("heading", { name: "2 players" })).toBeVisible();
  await button(ann, "People and options").click();
  await button(ann, "Hard").click();
  await expect(bob.getByText("Hard", { exact: true })).toBeVisible();
  expect(ann.url()).toBe(bob.url());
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
  await skipCountdown(server, page);
  await page.keyboard.type("ck");
  await expect(page.getByLabel("Message")).toHaveValue("good luck");
});

test("from the lobby's chat, the countdown and the board come into view, and a half-typed line is kept", async ({
  player,
  server,
}) => {
  const host = await Bot.join(server.url, "race/easy/scrolled", "Ann");
  const page = await player("Ann", "/race/easy/scrolled", PHONE);
  await page.getByLabel("Message").fill("good lu");
  await expect(page.getByRole("list", { name: "People" }).locator("bdi")).toHaveText([
    "Ann",
    "Ann (2)",
  ]);
  await page.getByLabel("Message").scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await duringCountdown(server, page, async () => {
    await host.send({ type: "start" });
    await expect(page.getByText("Get ready")).toBeInViewport();
  });
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel("Message")).toHaveValue("good lu");
});

test("links and QR codes carry the public address, in Print too; a wrong code is told so", async ({
  player,
  startServer,
}) => {
  const address = "https://sudoku.example.org";
  const server = await startServer({ SEEDOKU_PUBLIC_URL: address });
  const page = await player("", `${server.url}/race/easy/far`);
  await expect(page.getByLabel("Link to share")).toHaveValue(`${address}/race/easy/far`);
  await expect(page.getByRole("img", { name: /QR/ })).toHaveAttribute(
    "src",
    /sudoku\.example\.org/,
  );
  await visit(page, `${server.url}/print?seed=easy/far`);
  await expect(page.getByRole("img", { name: /QR/ }).first()).toBeVisible();
  const printed = await page
    .getByRole("img", { name: /QR/ })
    .first()
    .locator("path")
    .getAttribute("d");
  const { data } = encode(`${address}/solo/easy/far`, { border: 2 });
  expect(printed).toBe(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );
  await visit(page, `${server.url}/join`);
  await page.getByLabel("Join a game").fill("BCBCB");
  await button(page, "Join").click();
  await expect(page.getByText("No room has that code.")).toBeVisible();
});

test("with 26 players, a person's controls are behind their name", async ({ player, server }) => {
  const room = "race/easy/a-crowd";
  const host = await player("Host", `/${room}`);
  await expect(button(host, "Start the race")).toBeVisible();
  for (let count = 1; count < 26; count++) await Bot.join(server.url, room, `Pupil ${count}`);
  await expect(host.getByRole("heading", { name: "26 players" })).toBeVisible();
  await button(host, "People and options").click();
  const sheet = host.getByRole("dialog");
  await expect(sheet.getByRole("listitem")).toHaveCount(26);
  const controls = await sheet.locator("button, a, input, select, summary").count();
  // The kinds of sudoku are one choice, however many there are.
  expect(controls - KIND_NAMES.length).toBeLessThan(47);
  for (const name of ["Pupil 7", "Pupil 8"]) await unfold(host, name);
  await expect(sheet.getByLabel(/^Handicap for/)).toHaveAccessibleName("Handicap for Pupil 8");
});

test("somebody who has gone is listed with when they were last here", async ({
  player,
  server,
}) => {
  const room = "coop/easy/last-here";
  const ann = await player("Ann", `/${room}`);
  const bob = await Bot.join(server.url, room, "Bob");
  await bob.fill(1);
  bob.socket.close();
  await expect(list(ann, "People in the room")).toContainText("Boboffline");
  await server.skip(125_000);
  await reload(ann);
  await expect(list(ann, "People in the room")).toContainText(/Boblast here [2-5] minutes ago/);
});
