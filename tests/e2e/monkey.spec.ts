// Two players tap about at random. MONKEY_STEPS makes it long, and MONKEY_SEED picks another run.
import {
  type ElementHandle,
  expect,
  type Locator,
  type Page,
  type Request,
} from "@playwright/test";
import { seededRandom } from "@/lib/solver/random";
import { fill, ready, reload } from "../support/browser-player";
import { newPlayer, request } from "../support/http";
import { HARD } from "../support/puzzles";
import { keptForOffline, test, WITH_SERVICE_WORKER } from "./fixtures";

const STEPS = Number(process.env.MONKEY_STEPS ?? 150);
const SEED = process.env.MONKEY_SEED ?? "1";
const PUZZLE = HARD.givens.join("");
const PROGRAMMERS_TEXT =
  /undefined|NaN|\[object |\/api\/|\btoken\b|Too (big|small)|Invalid (input|option)|expected \w+|An id is|TypeError|Something went wrong/;
/** What Chromium itself says of a request that the network or the server turned down. */
const NETWORK_NOISE =
  /Failed to load resource|WebSocket (connection|is)|Failed to fetch RSC payload/;
const CONTROLS =
  ":is(button:enabled, a[href], summary, input[type=radio], input[type=checkbox]):not([aria-busy])";
/** These would leave the site, or open something that a test can't close. */
const LEFT_ALONE = /^(Print|Save|Export my data)$/;

/** What a page says, apart from what changes by the second or is gone with a reload by design. */
const wordsOn = (page: Page, options = { withoutKey: false }) =>
  page.evaluate(({ withoutKey }) => {
    const main = document.querySelector("main")?.cloneNode(true) as HTMLElement | undefined;
    const passing =
      '[role=timer], [aria-label="Hint"], form [role=alert], [aria-hidden], .notice:has(b[role=status]), dialog, [aria-label="Rivals"]';
    for (const each of main?.querySelectorAll(passing) ?? []) each.remove();
    for (const heading of main?.querySelectorAll("section > h2") ?? [])
      if (withoutKey && heading.textContent === "Recovery key") heading.parentElement?.remove();
    const picked = [
      ...document.querySelectorAll("main input[type=radio]:checked:not(dialog *)"),
    ].map((each) => each.parentElement?.textContent);
    return `${main?.textContent} ${picked.join()}`.replace(/\d+:\d\d/g, "");
  }, options);

/** The API's answers that each page is waiting for. */
const unanswered = new WeakMap<Page, Set<Request>>();

function trackRequests(page: Page) {
  const requests = new Set<Request>();
  unanswered.set(page, requests);
  page.on("request", (each) => each.url().includes("/api/") && requests.add(each));
  page.on("requestfinished", (each) => requests.delete(each));
  page.on("requestfailed", (each) => requests.delete(each));
  // A page that has gone reports no end to its requests.
  page.on("request", (each) => each.isNavigationRequest() && requests.clear());
}

async function settled(page: Page) {
  let [last, same] = ["", 0];
  await expect
    .poll(
      async () => {
        const words = await wordsOn(page);
        same =
          words === last &&
          unanswered.get(page)?.size === 0 &&
          !/Loading…|Reconnecting|waiting|Get ready|Making the|Thinking…|can’t be reached|You are offline/.test(
            words,
          )
            ? same + 1
            : 0;
        last = words;
        return same;
      },
      { intervals: [250], timeout: 40_000 },
    )
    .toBeGreaterThanOrEqual(3);
}

/** Runs in the page. What was picked may go, be switched off or get a dialog over it, as it may for a person. */
function isOutOfReach(target: Element) {
  const dialogs = [...document.querySelectorAll("dialog:modal")];
  const isBehindDialog =
    dialogs.some((dialog) => !dialog.contains(target)) && !target.closest("dialog:modal");
  return (
    !target.checkVisibility({ visibilityProperty: true }) ||
    target.matches(":disabled") ||
    isBehindDialog
  );
}

/** Acts on one of these elements, if there are any. That must work, unless the element goes out of reach. */
async function actOn(
  candidates: Locator,
  pick: (count: number) => number,
  act: (target: ElementHandle, signal: AbortSignal) => Promise<unknown>,
) {
  const all = await candidates.elementHandles();
  if (all.length === 0) return;
  const target = all[pick(all.length)] as ElementHandle<Element>;
  const done = new AbortController();
  const { signal } = done;
  try {
    await Promise.race([
      act(target, signal),
      candidates.page().waitForFunction(isOutOfReach, target, { polling: 500, timeout: 0, signal }),
    ]);
  } catch (error) {
    // An element can't be asked once its whole page has gone.
    if (!(await target.evaluate(isOutOfReach).catch(() => true))) throw error;
  } finally {
    done.abort();
  }
}

test(`a monkey's ${STEPS} steps leave no error, no programmer's text, no dead end and no stale page`, async ({
  player,
  server,
}) => {
  test.setTimeout(60_000 + 2000 * STEPS);
  const random = seededRandom(`monkey-${SEED}`);
  const any = <Item>(items: readonly Item[]) => items[random(items.length)];
  const founder = await newPlayer(server.url);
  const club = (
    await request(server.url, "/api/clubs", { token: founder.token, body: { name: "Club" } })
  ).body.id;
  const paths = [
    "/",
    "/solo/easy/monkey",
    "/coop",
    "/join",
    "/race/easy/monkey",
    "/race/easy/monkey",
    "/coop/easy/monkey",
    "/daily",
    "/daily/easy/today",
    `/clubs/${club}`,
    "/games",
    "/me",
    "/privacy",
    "/operator",
    "/bring",
    "/learn",
    "/learn/pointing?practice=monkey",
    "/print",
    `/watch?puzzle=${PUZZLE}`,
  ];

  const errors: string[] = [];
  const players = [];
  for (const width of [390, 1280]) {
    const page = await player("", "/race/easy/monkey", {
      ...WITH_SERVICE_WORKER,
      viewport: { width, height: 800 },
    });
    page.on(
      "console",
      (message) =>
        message.type() === "error" &&
        !NETWORK_NOISE.test(message.text()) &&
        errors.push(message.text()),
    );
    trackRequests(page);
    await keptForOffline(page);
    players.push({ page, isOffline: false });
  }

  async function press(page: Page, how: "click" | "dblclick") {
    const scope =
      (await page.locator("dialog[open]").count()) > 0
        ? page.locator("dialog[open]").last()
        : page.locator(random(5) === 0 ? "header" : "main");
    const controls = scope.locator(CONTROLS).filter({ visible: true, hasNotText: LEFT_ALONE });
    await actOn(controls, random, (control, signal) => control[how]({ signal }));
  }
  async function type(page: Page) {
    const text = any(["Ann", "?!", "x".repeat(400), "hard/monkey"]);
    await actOn(
      page.locator("main form input:read-write").filter({ visible: true }),
      (count) => count - 1,
      async (field, signal) => {
        await field.fill(text, { signal });
        await field.press("Enter", { signal });
      },
    );
  }
  async function play(page: Page) {
    const count = any([2, 81]);
    if ((await page.locator("dialog[open]").count()) === 0)
      await actOn(
        page.locator('[data-live] [aria-label="Sudoku"]'),
        () => 0,
        () => fill(page, count),
      );
  }
  async function compareWithReload(page: Page) {
    // A replay that is running is never still.
    if (await page.locator('[class*=playback] [aria-label="Pause"]').count()) return;
    // A new recovery key is shown only once, so its card is meant to change.
    const key = page.getByRole("status", { name: "Recovery key" });
    await settled(page);
    const withoutKey = (await key.count()) > 0;
    const before = await wordsOn(page, { withoutKey });
    await reload(page);
    await expect
      .poll(() => wordsOn(page, { withoutKey }), {
        message: "the page differs from itself reloaded",
      })
      .toBe(before);
    await expect(key).toHaveCount(0);
  }

  for (let step = 0; step < STEPS; step++) {
    const who = any(players);
    const { page } = who;
    const setOffline = (isOffline: boolean) =>
      page.context().setOffline((who.isOffline = isOffline));
    const acts: [weight: number, name: string, act: () => Promise<unknown>][] = [
      [9, "tap", () => press(page, "click")],
      [4, "double tap", () => press(page, "dblclick")],
      [2, "type", () => type(page)],
      [2, "play", () => play(page)],
      [3, "open", () => page.goto(any(paths))],
      [
        2,
        "Back",
        async () => (await page.goBack(), page.url() === "about:blank" && page.goForward()),
      ],
      [1, "reload", () => page.reload()],
      [1, "cut the network", () => setOffline(true)],
      [3, "restore the network", () => setOffline(false)],
      [2, "compare", async () => (await setOffline(false), compareWithReload(page))],
    ];
    const [, name, act] = any(acts.flatMap((each) => Array<typeof each>(each[0]).fill(each)));
    await test.step(`${step}: ${name} at ${page.url()}`, async () => {
      // The page may be going somewhere by itself, which cuts an act short.
      await act().catch((error) => {
        if (!/ERR_ABORTED|interrupted by another|context was destroyed/.test(error.message))
          throw error;
      });
      await ready(page);
      await expect(page.locator("main"), "a blank page").toBeVisible();
      await expect(
        page
          .locator(":is(main, dialog[open])")
          .locator(`${CONTROLS}, [role=timer], [role=status]`)
          .first(),
        "nothing to press or wait for",
      ).toBeAttached();
      // Not waited out, since a toast with such text would go by itself.
      await expect(page.locator("body")).not.toHaveText(PROGRAMMERS_TEXT, {
        useInnerText: true,
        timeout: 1000,
      });
      expect(errors).toEqual([]);
    });
  }
});
