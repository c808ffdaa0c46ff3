import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { tour } from "../support/tour";
import { hasNoSidewaysScroll, test } from "./fixtures";

const SMALL_PHONE = { width: 320, height: 568 };
const PHONE = { width: 390, height: 844 };

async function axeViolations(page: Page, theme: string) {
  const hasAxe = await page.evaluate((name) => {
    document.documentElement.dataset.theme = name;
    return "axe" in window;
  }, theme);
  // Loading axe again, and describing all that passes, would take longer than the checks do.
  const axe = new AxeBuilder({ page, axeSource: hasAxe ? ";" : undefined })
    .setLegacyMode()
    .options({
      resultTypes: ["violations"],
      rules: theme === "light" ? { "target-size": { enabled: true } } : {},
    });
  // A theme changes nothing but colours.
  if (theme !== "light") axe.withRules(["color-contrast", "link-in-text-block"]);
  const { violations } = await axe.analyze();
  return violations.map(
    ({ id, nodes }) =>
      `${theme}: ${id} at ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`,
  );
}

/** What is off the side of the screen or cut off, with text at twice its size. */
const cutOffByLargeText = (page: Page) =>
  page.evaluate(() => {
    const root = document.documentElement;
    root.style.fontSize = "200%";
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

/** Programmers' words, and second names for things that have one. */
const JARGON =
  /\b(r\dc\d|cells?|marks?|candidates?|pens?|givens?|ghost|co-op|solo|quick race|rematch|review|stalls?|online|rank 1 of 1)\b/gi;

/** What a sighted player reads, and how many main buttons they can press. */
const readScreen = (page: Page) =>
  page.evaluate(() => {
    const top = document.querySelector<HTMLElement>("dialog[open]") ?? document.body;
    const hidden = [...top.querySelectorAll<HTMLElement>(".unseen")];
    for (const each of hidden) each.style.display = "none";
    const text = top.innerText;
    for (const each of hidden) each.style.display = "";
    const mains = [...top.querySelectorAll(".primary")].filter((each) => each.checkVisibility());
    return { text, mains: mains.map((each) => each.textContent) };
  });

test("every page and state has one main button at most and a player's words, passes axe in every theme, fits a small phone, and takes text at twice the size", async ({
  player,
  startServer,
}) => {
  test.setTimeout(900_000);
  // Its own server, since the tour expects an empty site.
  const server = await startServer();
  const page = await player("", server.url, { viewport: SMALL_PHONE });
  const faults: string[] = [];
  await tour(page, server, async (stop) => {
    const found = (await hasNoSidewaysScroll(page)) ? [] : ["scrolls sideways"];
    const { text, mains } = await readScreen(page);
    if (mains.length > 1) found.push(`main buttons: ${mains.join(", ")}`);
    found.push(...(text.match(JARGON) ?? []).map((word) => `says "${word}"`));
    for (const theme of ["dark", "contrast", "light"])
      found.push(...(await axeViolations(page, theme)));
    await page.setViewportSize(PHONE);
    found.push(...(await cutOffByLargeText(page)).map((each) => `large text: ${each}`));
    await page.setViewportSize(SMALL_PHONE);
    faults.push(...found.map((each) => `${stop}, ${each}`));
  });
  expect(faults).toEqual([]);
});
