import { createHash } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import { Bot } from "../../support/bot";
import { button, fill, gridOn, reload, visit } from "../../support/browser-player";
import { HOME_NETWORK_HOST } from "../../support/chromium";
import { skipCountdown } from "../../support/timing";
import { hasNoSidewaysScroll, test } from "../fixtures";

/** Does to a page what Chrome's translator does, and goes on doing it, with capitals for a language. */
const translate = (page: Page) =>
  page.evaluate(() => {
    function sweep() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(
        (each) => !each.parentElement.closest("font, script, style, option, [translate=no]"),
      )) {
        text.replaceWith(
          Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }),
        );
      }
    }
    sweep();
    setInterval(sweep, 50);
  });

test("it works over plain HTTP on a home network, copying the link included @quick", async ({
  player,
  server,
}) => {
  const url = `http://${HOME_NETWORK_HOST}:${server.settings.PORT}/coop/easy/at-home`;
  const page = await player("", url);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await fill(page, 2);
  const grid = await gridOn(page);
  await reload(page);
  await expect.poll(() => gridOn(page)).toBe(grid);
  await button(page, "Copy link").click();
  await page.getByLabel("Message").press("ControlOrMeta+v");
  await expect(page.getByLabel("Message")).toHaveValue(url);
  expect(await hasNoSidewaysScroll(page)).toBe(true);
});

test("a link unfurls, the site installs, and scripts run only by hash @quick", async ({
  request,
  server,
}) => {
  const response = await request.get(`${server.url}/race/hard/christmas`);
  const html = await response.text();
  expect(html).toContain('<meta property="og:title" content="Race: hard sudoku, christmas"');
  const { icons } = await (await request.get(`${server.url}/manifest.webmanifest`)).json();
  for (const url of [
    /og:image" content="(.*?)"/.exec(html)?.[1],
    ...icons.map(({ src }) => server.url + src),
  ]) {
    expect((await request.get(url)).headers()["content-type"]).toBe("image/png");
  }
  const inline = [...html.matchAll(/<script(?![^>]* src=)[^>]*>(.*?)<\/script>/gs)].map(
    ([, script]) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  expect(inline.length).toBeGreaterThan(2);
  expect(response.headers()["content-security-policy"]).toContain(
    `script-src 'self' ${[...new Set(inline)].join(" ")};`,
  );
  expect(response.headers()).toMatchObject({
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
  });
  for (const path of [
    "/race/hard/%E0%A4%A",
    "/%",
    "/daily?date=x&date=y",
    "/watch?puzzle=1",
    "/clubs/%00",
    "//",
    "/_next/image?url=/icon-192.png&w=64&q=75",
  ]) {
    expect((await request.get(server.url + path)).status(), path).toBeLessThan(500);
  }
});

test("only a browser that is too old is told so, and one with scripts off is told that", async ({
  player,
}) => {
  const page = await player("", "/solo/easy/old-phone");
  await gridOn(page);
  await expect(page.getByText("too old")).toBeHidden();
  await page.addInitScript(() => (CSS.supports = () => false));
  await reload(page);
  await gridOn(page);
  await expect(page.getByText(/too old.*Safari 16\.4/)).toBeVisible();

  const scriptless = await player("", "/solo/easy/old-phone", { javaScriptEnabled: false });
  await expect(scriptless.locator("noscript .notice")).toBeVisible();
});

test("a translated page goes on working, and stays up to date", async ({ player, server }) => {
  const page = await player("Ann", "/race/easy/translated");
  await expect(page.getByRole("heading", { name: "1 player" })).toBeVisible();
  await translate(page);
  const bob = await Bot.join(server.url, "race/easy/translated", "Bob");
  await expect(page.getByText(/^2 PLAYERS$/)).toBeVisible();
  await button(page, "COPY LINK").click();
  await button(page, "START THE RACE").click();
  await skipCountdown(server, page);
  await bob.started();
  await bob.fill(4);
  await expect(page.getByRole("list", { name: "Rivals" })).toContainText(/Bob4 OF/);
  await page.context().setOffline(true);
  await fill(page, 2);
  await expect(page.getByText(/2 MOVES WAITING/)).toBeVisible();
  await page.context().setOffline(false);
  await fill(page);
  await expect(page.getByText(/^YOU WON!$/)).toBeVisible();
});

test("with cookies blocked, the page names the cause and makes no guest", async ({ player }) => {
  const page = await player("", "about:blank");
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "cookieEnabled", { value: false }),
  );
  const sessions: string[] = [];
  page.on("request", (each) => each.url().includes("/api/session") && sessions.push(each.url()));
  for (const path of ["/solo", "/games"]) {
    await visit(page, path);
    await expect(page.getByText("blocking cookies")).toBeVisible();
  }
  expect(sessions).toEqual([]);
});
