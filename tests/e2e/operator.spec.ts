import { expect, type Page } from "@playwright/test";
import { Bot } from "../support/bot";
import { button, unfold, visit } from "../support/browser-player";
import { request } from "../support/http";
import { hasNoSidewaysScroll, inSheet, test } from "./fixtures";

const whoIs = async (page: Page) =>
  (await (await page.request.post("/api/session", { data: {} })).json()).player;

test("a player reports a line and a time, and the operator deals with both", async ({
  player,
  startServer,
}) => {
  // Its own, since no other report may be waiting.
  const server = await startServer();
  const options = { baseURL: server.url };
  const troll = await Bot.join(server.url, "daily/easy/today", "Troll");
  await troll.send({ type: "start" });
  await server.skip(60_000);
  await troll.fill();
  const room = await player("Ann", "/coop/easy/table", options);
  await expect(room.getByRole("log")).toBeVisible();
  await (
    await Bot.join(server.url, "coop/easy/table", troll.session)
  ).send({
    type: "chat",
    text: "<b>Boo</b>",
  });
  await expect(room.getByRole("log")).toContainText("<b>Boo</b>");
  await inSheet(room, async () => {
    await button(room, "Report a name or a chat line").click();
    await room.getByLabel("What to report").selectOption({ index: 1 });
    await room.getByRole("button", { name: "Report", exact: true }).press("Enter");
    await expect(room.getByText("Thank you")).toBeVisible();
  });
  const daily = await player("Cy", "/daily?difficulty=easy", options);
  await button(daily, "Report a name or a time").click();
  await daily.getByLabel("What to report").selectOption({ index: 2 });
  await daily.getByRole("button", { name: "Report", exact: true }).press("Enter");
  await expect(daily.getByText("Thank you")).toBeVisible();

  const link = server.adminLink();
  const operator = await player("", "/operator", options);
  await expect(operator.getByText("seedoku admin-link")).toBeVisible();
  const sent: string[] = [];
  operator.on("request", (request) => sent.push(request.url(), request.headers().referer));
  await visit(operator, link);
  await expect(operator.getByRole("list", { name: "Reports" })).toContainText("<b>Boo</b>");
  expect([operator.url(), ...sent, server.stderr].join()).not.toContain(link.split("#key=")[1]);

  await button(operator, "Delete line…").press("Enter");
  await operator.getByRole("dialog").getByRole("button", { name: "Delete" }).press("Enter");
  await expect(room.getByRole("log")).not.toContainText("Boo");
  await button(operator, "Hide result").press("Enter");
  await expect(operator.getByText("No report is waiting")).toBeVisible();
  await expect(daily.getByText("Nobody is on it yet")).toBeVisible();
  await button(operator, "Undo").press("Enter");
  await expect(daily.getByRole("table")).toContainText("Troll");

  await expect((await player("", link)).getByText("That link is no good")).toBeVisible();
  await button(operator, "Sign out everywhere").press("Enter");
  await expect(operator.getByText("seedoku admin-link")).toBeVisible();
});

test("a site goes by its own name, and says whom to write to", async ({ player, startServer }) => {
  const name = "Судоку & <i>the Library";
  const server = await startServer({
    SEEDOKU_SITE_NAME: name,
    SEEDOKU_CONTACT: "desk@example.org",
  });
  const viewport = { width: 390, height: 800 };
  const page = await player("", "/daily", { baseURL: server.url, viewport });
  await expect(page.getByRole("banner")).toContainText(name);
  for (const width of [900, 768, 390]) {
    await page.setViewportSize({ ...viewport, width });
    expect((await page.getByRole("banner").boundingBox())?.height).toBeLessThan(70);
    expect(await hasNoSidewaysScroll(page)).toBe(true);
  }
  await button(page, "Menu and settings").click();
  await unfold(page, /^More$/);
  await page.getByRole("link", { name: "What this site stores" }).press("Enter");
  await expect(page).toHaveTitle(`What is stored · ${name}`);
  await expect(page.locator('meta[property="og:site_name"]').first()).toHaveAttribute(
    "content",
    name,
  );
  await expect(page.getByRole("link", { name: "desk@example.org" })).toHaveAttribute(
    "href",
    "mailto:desk@example.org",
  );
  expect((await (await page.request.get("/manifest.webmanifest")).json()).name).toBe(name);
});

test("the operator's sign-in link brings a player back, and asks before dropping a guest's lessons", async ({
  player,
  server,
}) => {
  await request(server.url, "/api/session", { body: { name: "Great-aunt" } });
  const operator = await player("", server.adminLink());
  await expect(operator.getByText("Backups are off")).toBeVisible();
  await operator.getByLabel("A whole name, or an id").fill("Great-aunt");
  await button(operator, "Find").press("Enter");
  await button(operator, "Make a sign-in link").press("Enter");
  const link = await operator.getByLabel("Link to share").inputValue();

  const phone = await player("Guest", "/");
  await phone.request.post("/api/learn/pointing/first", { data: {} });
  await visit(phone, link);
  await expect(phone.getByRole("dialog")).toContainText("1 practice answer");
  await button(phone, "Merge and sign in").press("Enter");
  await expect.poll(async () => (await whoIs(phone)).name).toBe("Great-aunt");
  await expect(operator.getByRole("list", { name: "What was done" })).toContainText(
    "sign-in link made",
  );
});
