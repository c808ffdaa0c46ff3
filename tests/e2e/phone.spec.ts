import { expect, type Page } from "@playwright/test";
import { Bot } from "../support/bot";
import { button, cell, cellCentre, fill, gridOn, padKey } from "../support/browser-player";
import { tour } from "../support/tour";
import { test, toggleSetting } from "./fixtures";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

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
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await host.send({ type: "start" });
  await expect(page.getByText("Get ready")).toBeInViewport();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel("Message")).toHaveValue("good lu");
});

test("with a digit picked, neither a pinch nor a swipe writes it, and a tap does", async ({
  player,
}) => {
  const page = await player("", "/solo/hard/amber-otter-42", PHONE);
  const before = await gridOn(page);
  await toggleSetting(page, "Digit first");
  await padKey(page, 7).tap();
  const devtools = await page.context().newCDPSession(page);
  const touch = async (type: "touchStart" | "touchMove" | "touchEnd", ...cells: number[]) => {
    const points = await Promise.all(cells.map((index) => cellCentre(page, index)));
    await devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  };
  await touch("touchStart", 0);
  await touch("touchStart", 0, 2);
  await touch("touchEnd");
  await touch("touchStart", 1);
  await touch("touchMove", 10);
  await touch("touchEnd");
  await cell(page, 4).tap();
  await expect.poll(() => gridOn(page)).toBe(`${before.slice(0, 4)}7${before.slice(5)}`);
});

test("the screen stays on while I am playing, and not while paused", async ({ player }) => {
  const page = await player("", "about:blank");
  await page.addInitScript(() => {
    const hold = (change: number) =>
      (document.body.dataset.locks = String(Number(document.body.dataset.locks ?? 0) + change));
    navigator.wakeLock.request = async () => (hold(1), { release: async () => hold(-1) });
  });
  await page.goto("/solo/easy/awake");
  await expect(page.locator("body")).toHaveAttribute("data-locks", "1");
  await button(page, "Pause").click();
  await expect(page.locator("body")).toHaveAttribute("data-locks", "0");
});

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

test("only a browser that is too old is told so, and one with scripts off is told that", async ({
  player,
}) => {
  const page = await player("", "/solo/easy/old-phone");
  await gridOn(page);
  await expect(page.getByText("too old")).toBeHidden();
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.reload();
  await gridOn(page);
  await expect(page.getByText(/too old.*Safari 16\.4/)).toBeVisible();

  const scriptless = await player("", "/solo/easy/old-phone", { javaScriptEnabled: false });
  await expect(scriptless.locator("noscript .notice")).toBeVisible();
});

test("a translated page goes on working, and stays up to date", async ({ player, server }) => {
  const page = await player("Ann", "/race/easy/translated");
  await expect(page.getByText("On the line: 1")).toBeVisible();
  await translate(page);
  const bob = await Bot.join(server.url, "race/easy/translated", "Bob");
  await expect(page.getByText(/^ON THE LINE: 2$/)).toBeVisible();
  await button(page, "COPY LINK").click();
  await button(page, "START THE RACE").click();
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

test("with text at twice the size, nothing on any page is off the side or cut off", async ({
  player,
  ownServer,
}) => {
  test.slow();
  const page = await player("", "about:blank", {
    viewport: { width: 390, height: 844 },
    baseURL: ownServer.url,
  });
  const faults: string[] = [];
  await tour(page, ownServer, async (name) => {
    const found = await page.evaluate(async () => {
      const root = document.documentElement;
      root.style.fontSize = "200%";
      await Promise.allSettled(
        document
          .getAnimations()
          .filter((each) => each.effect?.getTiming().iterations === 1)
          .map(({ finished }) => finished),
      );
      const isOff = (each: Element) => each.getBoundingClientRect().right > root.clientWidth + 1;
      const isCut = (each: Element) =>
        each.scrollWidth > each.clientWidth + 2 || each.scrollHeight > each.clientHeight + 4;
      const spills = (each: Element) =>
        each.getBoundingClientRect().bottom >
        (each.closest("[data-veiled]")?.getBoundingClientRect().bottom ?? Infinity);
      const shown = [
        ...document.querySelectorAll("button, a, h1, h2, p, label, input, select, table"),
      ].filter((each) => each.checkVisibility() && !each.closest(".unseen, [class*=preview]"));
      const bad = shown.filter(
        (each) => isOff(each) || spills(each) || (each.matches("button, .button") && isCut(each)),
      );
      const result = [
        ...(root.scrollWidth > root.clientWidth ? ["the page"] : []),
        ...bad.map((each) => each.outerHTML.slice(0, 90)),
      ];
      root.style.fontSize = "";
      return result;
    });
    faults.push(...found.map((each) => `${name}: ${each}`));
  });
  expect(faults).toEqual([]);
});
