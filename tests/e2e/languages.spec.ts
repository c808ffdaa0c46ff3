import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import PO from "pofile";
import { LANGUAGES, MADE_UP } from "@/lib/words/languages";
import { button, cell, fill, gridOn, padKey, ready, visit } from "../support/browser-player";
import { expectToast } from "../support/timing";
import { tour } from "../support/tour";
import { hasNoSidewaysScroll, keptForOffline, test, WITH_SERVICE_WORKER } from "./fixtures";

/** A language's translations, by their English. */
function wordsIn(language: string) {
  const { items } = PO.parse(readFileSync(`locales/${language}.po`, "utf8"));
  return (english: string) => items.find(({ msgid }) => msgid === english)?.msgstr[0] ?? english;
}
const [ar, ja, de, es] = ["ar", "ja", "de", "es"].map(wordsIn);
const leftOf = async (part: ReturnType<typeof cell>) => Number((await part.boundingBox())?.x);

test("every language is there from the first byte, also when all are asked for at once", async ({
  server,
}) => {
  await Promise.all(
    LANGUAGES.filter((language) => language !== "en").map(async (language) => {
      const headers = { "accept-language": language };
      const html = await (await fetch(`${server.url}/learn/x-wing`, { headers })).text();
      const shown = html.replace(/<script.*?<\/script>/gs, "");
      expect(shown).toMatch(
        new RegExp(`<html lang="${language}[^"]*" dir="${language === "ar" ? "rtl" : "ltr"}"`),
      );
      expect(shown).toContain(`>${wordsIn(language)("Practise it")}<`);
      expect(shown).not.toMatch(/Practise it|opposite corners/);
    }),
  );
});

test("the menu changes the language, and it is kept, offline too", async ({ player }) => {
  const page = await player("", "/solo/beginner/kept", { ...WITH_SERVICE_WORKER, locale: "de-CH" });
  await fill(page, 3);
  const grid = await gridOn(page);
  const otherTab = await page.context().newPage();
  await visit(otherTab, new URL("/learn", page.url()).href);
  await button(page, de("Menu and settings")).click();
  await page.getByLabel(de("Language")).selectOption("es");
  await expect(button(page, es("Hint"))).toBeVisible();
  expect(await gridOn(page)).toBe(grid);
  await expect(button(otherTab, es("Menu and settings"))).toBeVisible();
  await keptForOffline(page);
  await expect
    .poll(() => page.evaluate(async () => (await caches.match("/offline"))?.text()))
    .toContain('lang="es"');
  await page.context().setOffline(true);
  await visit(page, "/daily");
  await expect(page.getByRole("heading", { name: es("You are offline") })).toBeVisible();
});

test("a game loads one language, and no lesson; a hint and an error come in that language", async ({
  player,
}) => {
  const page = await player("", "about:blank", { locale: "de" });
  const bodies: Promise<string>[] = [];
  const catalogues: string[] = [];
  page.on("response", (response) => {
    bodies.push(response.text().catch(() => ""));
    if (response.url().includes("/words/"))
      catalogues.push(response.url().split("/").slice(-2).join("/"));
  });
  await visit(page, "/solo/hard/amber-otter-42");
  await gridOn(page);
  expect(catalogues).toEqual(["de/game"]);
  await button(page, de("Hint")).click();
  await button(page, de("Show me")).click();
  await expect(page.getByRole("region", { name: de("Hint") })).not.toContainText(
    /\b(only|the|place)\b/,
  );
  const received = (await Promise.all(bodies)).join();
  expect(received).not.toContain(de("Look for two squares with the same two notes."));
  expect(received).not.toContain("Pick a square first");

  await visit(page, "/join");
  await page.getByRole("textbox").fill("BCBCB");
  await page.keyboard.press("Enter");
  await expect(
    page.getByText(de("No room has that code. Check the letters, or ask for the link.")),
  ).toBeVisible();
});

test("Arabic, Japanese and German race in one room, each in their own words", async ({
  player,
  server,
}) => {
  const room = "/race/beginner/babel";
  const layla = await player("ليلى", room, { locale: "ar-EG" });
  await expect(button(layla, ar("Start the race"))).toBeVisible();
  const [yuki, jan] = [
    await player("", room, { locale: "ja" }),
    await player("Jan", room, { locale: "de" }),
  ];
  const screen = await player("", `${room}?screen`, { locale: "es" });
  await expect(yuki.getByLabel(ja("What’s your name?"))).toHaveValue(/^[^\x20-\x7e]+$/);
  await expect(screen.getByRole("list", { name: es("Players") }).getByRole("listitem")).toHaveCount(
    3,
  );
  await button(layla, ar("Start the race")).click();
  await expect(layla.getByRole("group", { name: ar("Number pad") })).toBeVisible();
  await server.skip(3000);
  await gridOn(layla);

  // The page is mirrored, and the board and the pad are not.
  expect(await leftOf(cell(layla, 0))).toBeLessThan(await leftOf(cell(layla, 8)));
  expect(await leftOf(padKey(layla, 1))).toBeLessThan(await leftOf(padKey(layla, 3)));
  expect(await leftOf(padKey(layla, 1))).toBeLessThan(await leftOf(cell(layla, 0)));
  const names = screen.getByRole("list", { name: es("The race") }).locator("bdi > span");
  await expect(names).toHaveCount(3);
  const lefts = await Promise.all((await names.all()).map(leftOf));
  expect(Math.max(...lefts) - Math.min(...lefts)).toBeLessThan(20);

  const [, afterName] = ja("{who} finished in {time}.").split(/\{\w+\}/);
  await expectToast(yuki, afterName, () => fill(jan));
  await expect(jan.getByRole("heading", { name: de("You won!") })).toBeVisible();
  await fill(yuki);
  await fill(layla);
  await expect(yuki.getByRole("table", { name: ja("Standings") })).toContainText("ليلى");
  const [download] = await Promise.all([
    layla.waitForEvent("download"),
    button(layla, ar("Download the results")).click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toContain(`"${ar("Wrong digits")}"`);
});

/** English that is outside the made-up language's brackets, and text that its box cuts off. */
const faultsOn = (page: Page) =>
  page.evaluate(() => {
    const copy = document.body.cloneNode(true) as HTMLElement;
    for (const each of copy.querySelectorAll(
      "script, style, noscript, bdi, [translate=no]:not([role=grid]), textarea",
    ))
      each.remove();
    const labels = [...copy.querySelectorAll("*")].flatMap((each) =>
      ["aria-label", "title", "alt", "placeholder"].map((name) => each.getAttribute(name) ?? ""),
    );
    let text = [copy.textContent, ...labels].join(" ").replace(/\u2068.*?\u2069/g, "");
    while (/⟦[^⟦⟧]*⟧/.test(text)) text = text.replace(/⟦[^⟦⟧]*⟧/g, " ");
    const cut = [...document.querySelectorAll("button, .button, th, label, summary")].filter(
      (each) =>
        each.checkVisibility() &&
        !each.closest(".unseen") &&
        (each.scrollWidth > each.clientWidth + 2 || each.scrollHeight > each.clientHeight + 4),
    );
    // The last thing that sticks out, to name in a failure.
    const outside = [...document.querySelectorAll("main *")].filter(
      (each) => each.getBoundingClientRect().right > innerWidth,
    );
    return {
      last: outside.at(-1)?.outerHTML.slice(0, 200),
      words: text.match(/[A-Z]?[a-z]{3,}/g) ?? [],
      cut: cut.map((each) => each.textContent),
    };
  });

/** Dates and lists, which `Intl` writes, the names of formats, and the tour's own names. */
const NOT_OURS =
  /^(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun)|^(Amber|Otter|Minty|Panda|Brave|Eagle|Jolly|Hippo|Swift|Tiger|Cosy|Badger|Witty|Parrot|Lunar|Owl|and|sdk|puzzles|xxxx)$/;

test("in a made-up language, no page has English outside the catalogue, or text that is cut off at 320 pixels", async ({
  player,
  startServer,
}) => {
  test.setTimeout(600_000);
  const server = await startServer();
  const page = await player("", "about:blank", { viewport: { width: 320, height: 568 } });
  await page.context().addCookies([{ name: "language", value: MADE_UP, url: server.url }]);
  const faults = new Map<string, string>();
  await tour(page, server, async (stop) => {
    if (stop.startsWith("operator")) return;
    await ready(page);
    const { words, cut, last } = await faultsOn(page);
    for (const word of words.filter((each) => !NOT_OURS.test(each)))
      faults.set(`English: ${word}`, stop);
    for (const text of cut) faults.set(`cut off: ${text}`, stop);
    if (!(await hasNoSidewaysScroll(page))) faults.set(`scrolls sideways: ${last}`, stop);
  });
  expect(Object.fromEntries(faults)).toEqual({});
});
