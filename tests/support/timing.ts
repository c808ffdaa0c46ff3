// Ways to test what is on the screen only for a moment, so that a slow machine can't miss it.
import { expect, type Page } from "@playwright/test";
import type { ServerProcess } from "./server-process";

const COUNTDOWN_MS = 3000;
const TOAST = "body > [role=status] p";

interface Sighting {
  readonly text: string;
  readonly top: number;
}

/** Checks that an element with this text appears during or after `act`, however briefly. Says where it was. */
export async function expectToAppear(
  page: Page,
  selector: string,
  text: string | RegExp,
  act: () => Promise<unknown>,
) {
  const recording = await page.evaluateHandle((wanted) => {
    const sightings: Sighting[] = [];
    const observer = new MutationObserver(() => {
      for (const each of document.querySelectorAll(wanted))
        if (each.checkVisibility())
          sightings.push({ text: each.textContent, top: each.getBoundingClientRect().top });
    });
    observer.observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    return { sightings, observer };
  }, selector);
  await act();
  const seen = () => recording.evaluate(({ sightings }) => sightings);
  const matcher =
    typeof text === "string" ? expect.stringContaining(text) : expect.stringMatching(text);
  await expect
    .poll(async () => [...new Set((await seen()).map((each) => each.text))])
    .toContainEqual(matcher);
  await recording.evaluate(({ observer }) => observer.disconnect());
  return (await seen()).findLast((each) => matcher.asymmetricMatch(each.text));
}

/** Checks that `act` leads to this toast, or to this announcement for screen readers. */
export const expectToast = (page: Page, text: string | RegExp, act: () => Promise<unknown>) =>
  expectToAppear(page, TOAST, text, act);

/** Stops the clock that a page's game goes by, until it is released or reloaded. Its timers still fire. */
export const holdPageClock = (page: Page) =>
  page.evaluate(() => {
    const now = performance.now();
    Object.assign(performance, { runningNow: performance.now });
    performance.now = () => now;
  });

export const releasePageClock = (page: Page) =>
  page.evaluate(() => void (performance.now = Reflect.get(performance, "runningNow")));

/** Holds the clocks while `act` starts a race and looks at its countdown. Then skips that countdown. */
export async function duringCountdown(
  server: ServerProcess,
  page: Page,
  act: () => Promise<unknown>,
) {
  // The page first, or its clock would be ahead of the server's.
  await holdPageClock(page);
  await server.holdClock();
  await act();
  await server.releaseClock();
  await server.skip(COUNTDOWN_MS);
  await releasePageClock(page);
}

/** For a race that has just been started. */
export async function skipCountdown(server: ServerProcess, page: Page) {
  // "Get ready" could be missed. The pad comes with it, and stays.
  await expect(page.getByRole("group", { name: "Number pad" })).toBeVisible();
  await expect(page.getByRole("button", { name: /^⟦?Start( \S+⟧)?$/ })).toBeHidden();
  await server.skip(COUNTDOWN_MS);
  await expect(page.getByRole("grid")).toBeVisible();
}
