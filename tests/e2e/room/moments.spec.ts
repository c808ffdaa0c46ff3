import { expect, type Page } from "@playwright/test";
import { CELLS } from "@/lib/sudoku/classic";
import { Bot } from "../../support/bot";
import { button, enter, fill, link, list, online, reload } from "../../support/browser-player";
import { HARD } from "../../support/puzzles";
import { duringCountdown, expectToAppear } from "../../support/timing";
import { sessionOf, test, toggleSetting } from "../fixtures";

const MOVING = { reducedMotion: "no-preference" } as const;
const PROJECTOR = { ...MOVING, viewport: { width: 1280, height: 720 } };

/** Notes every pitch that is played, and every vibration. */
async function listen(page: Page) {
  const heard = await page.evaluateHandle(() => {
    const all = { pitches: [] as number[], taps: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      all.pitches.push(this.frequency.value);
      start.call(this, when);
    };
    navigator.vibrate = () => ++all.taps > 0;
    return all;
  });
  return {
    tune: () => heard.evaluate(({ pitches }) => pitches.splice(0).join(" ")),
    taps: () => heard.evaluate(({ taps }) => taps),
  };
}

test("a row and a digit ripple, each with its sound and a tap, and a first solve is praised on one card", async ({
  player,
  server,
}) => {
  const room = "solo/hard/amber-otter-42";
  const page = await player("Ann", `/${room}`, { viewport: { width: 360, height: 640 } });
  await expect(online(page)).toHaveText("");
  const me = await Bot.join(server.url, room, await sessionOf(page));
  const { tune, taps } = await listen(page);
  async function complete(cells: number[], last: number) {
    for (const cell of cells.filter((each) => each !== last && HARD.givens[each] === 0))
      await me.send({ type: "set", cell, digit: HARD.solution[cell] });
    await expectToAppear(page, '[data-ripple="9"]', "", () =>
      enter(page, last, HARD.solution[last]),
    );
  }
  await page.getByRole("heading", { level: 1 }).click();
  await complete(CELLS.slice(0, 9), 0);
  const row = await tune();
  const sevens = CELLS.filter((cell) => HARD.solution[cell] === 7 && HARD.givens[cell] === 0);
  await complete(sevens, sevens.at(-1) ?? 0);
  const digit = await tune();
  await expect.poll(taps).toBe(2);

  await button(page, "Hint").click();
  await expect(button(page, "Show me")).toBeVisible();
  await server.skip(300_000);
  await expectToAppear(page, "[data-confetti]", "", () => fill(page));
  expect(new Set(["", row, digit, await tune()]).size).toBe(4);
  const card = page.getByRole("region", { name: "Result" });
  await expect(card.getByRole("heading")).toHaveText("Your first solve!");
  await expect(card).toContainText(/You found all \d+ digits\./);
  await expect(card).not.toContainText(/best|recovery/);
  for (const part of [card, link(page, "New puzzle")])
    await expect(part).toBeInViewport({ ratio: 1 });

  // Looking at it again is no new occasion.
  await reload(page);
  await expect(card).toBeVisible();
  await expect(page.locator("[data-confetti], [data-ripple]")).toHaveCount(0);
});

test("with sound off there is no sound and no tap, and confetti never takes a press", async ({
  player,
}) => {
  const page = await player("Ann", "/solo/beginner/quiet", MOVING);
  await toggleSetting(page, "Sounds");
  const { tune, taps } = await listen(page);
  await expectToAppear(page, "[data-confetti]", "", () => fill(page));
  await link(page, "New puzzle").click();
  await expect(page).not.toHaveURL(/quiet/);
  expect([await tune(), await taps()]).toEqual(["", 0]);
});

test("the big screen's countdown fills it, an overtake and a finish are seen, and the podium comes third, second, first", async ({
  player,
  server,
}) => {
  const room = "race/beginner/on-stage";
  const bots = [];
  for (const name of ["Ann", "Bob", "Cat"]) bots.push(await Bot.join(server.url, room, name));
  const [ann, bob, cat] = bots;
  const screen = await player("", `/${room}?screen`, PROJECTOR);
  await expect(list(screen, "Players")).toContainText("Cat");
  await duringCountdown(server, screen, async () => {
    await ann.send({ type: "start" });
    const number = screen.locator("[data-count] [role=timer]");
    await expect.poll(async () => (await number.boundingBox())?.height).toBeGreaterThan(450);
  });
  for (const bot of bots) await bot.started();
  await ann.fill(3);
  await expect(list(screen, "The race")).toContainText("3 of 20");
  await expectToAppear(screen, "[data-climbed]", "Cat", () => cat.fill(5));
  await expectToAppear(screen, "[data-finisher]", /^Cat1st in \d/, () => cat.fill());
  await bob.fill();
  await ann.fill();

  const steps = list(screen, "Podium").getByRole("listitem");
  await expect(steps).toHaveText([/^Cat1/, /^Bob2/, /^Ann3/]);
  await expect(steps.locator("[data-avatar]")).toHaveCount(3);
  const blocks = await steps.locator("p").evaluateAll((all) =>
    all.map((each) => {
      const { animationDelay, backgroundColor } = getComputedStyle(each);
      return [animationDelay, backgroundColor];
    }),
  );
  expect(blocks).toEqual([
    ["2.2s", "rgb(255, 203, 41)"],
    ["1.1s", "rgb(213, 220, 232)"],
    ["0s", "rgb(240, 163, 101)"],
  ]);

  await ann.send({ type: "rematch" });
  await ann.send({ type: "start" });
  await server.skip(3000);
  for (const bot of [ann, cat, bob]) {
    await bot.started();
    await bot.fill();
  }
  await expect(list(screen, "Standings").getByRole("listitem")).toHaveText([
    "1Cat5 +2",
    "2Ann▲14 +3",
    "3Bob3 +1",
  ]);
});
