import { expect, type Page } from "@playwright/test";
import { Bot } from "../../support/bot";
import { button, cell, enter, fill, gridOn, unfold, visit } from "../../support/browser-player";
import { HARD } from "../../support/puzzles";
import { expectToAppear, expectToast, holdPageClock } from "../../support/timing";
import { marksIn, test } from "../fixtures";

const selected = (page: Page) => page.locator('[aria-selected="true"]');

test("two co-solve one grid, through a server that is killed in mid-game @quick", async ({
  player,
  server,
}) => {
  const ann = await player("Ann", "/coop/hard/amber-otter-42");
  await enter(ann, 0, 7);
  const bob = await player("Bob", "about:blank");
  // A friend's arrival is announced, and their every move is not.
  await expectToast(ann, /Bob\W* has joined\./, () => visit(bob, ann.url()));
  await ann.evaluate(() => {
    const status = document.querySelector("body > [role=status]");
    new MutationObserver(() => (document.body.dataset.said += status.textContent)).observe(status, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    document.body.dataset.said = "";
  });
  await enter(bob, 1, 5);
  await expect(cell(ann, 1)).toHaveAccessibleName("Row 1, column 2, 5, by Bob");
  const colours = await Promise.all(
    [0, 1].map((index) => cell(ann, index).evaluate((each) => getComputedStyle(each).color)),
  );
  expect(colours[0]).not.toBe(colours[1]);
  await expect(ann.locator("body")).toHaveAttribute("data-said", "");

  await expectToast(ann, "points at row 1, column 3", () =>
    expectToAppear(ann, '[data-ping="2"]', "", () => enter(bob, 2, "Shift+Digit8", "l")),
  );
  await expect(ann.locator("[aria-hidden] bdi")).toHaveText("Bob");
  await expect.poll(() => marksIn(ann, 2)).toEqual(["8"]);
  await expectToast(ann, "put 2 over your 7", () => enter(bob, 0, 2));
  await bob.keyboard.press("u");

  await ann.context().setOffline(true);
  await enter(ann, 4, 1);
  await enter(bob, 4, 2);
  await expectToast(ann, "wrote there meanwhile", () => ann.context().setOffline(false));
  await expect(cell(ann, 4)).toHaveText("2");

  await button(ann, "More for this game").click();
  await button(ann, "Restart").click();
  await expect(ann.getByRole("dialog")).toContainText("for everyone");
  await button(ann, "Restart").click();
  await expect(cell(bob, 1)).toHaveText("");
  await button(ann, "Undo").click();
  await expect(cell(bob, 1)).toHaveText("5");

  await server.stop("SIGKILL");
  await expect(ann.getByText("Reconnecting")).toBeVisible();
  await fill(ann, 5);
  await server.run();
  const grid = await gridOn(ann);
  await expect.poll(() => gridOn(bob)).toBe(grid);
  await fill(bob);
  await expect(ann.getByRole("group", { name: "The team" })).toHaveText(
    /^Ann and Bob found \d\d digits together/,
  );
});

test("colours and tints are shared in co-op, undone, and go along in a copied position", async ({
  player,
}) => {
  const ann = await player("Ann", "/coop/hard/amber-otter-42/colours", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const bob = await player("Bob", ann.url());
  await enter(ann, 3, "v", 2, 5, 9, "u");
  await expect(cell(bob, 3)).toHaveAccessibleName(
    /given, blue with rising stripes, orange with level stripes$/,
  );
  await enter(ann, 1, "z", HARD.solution[1], "f");
  await enter(ann, 0, "b", 7, 7);
  const name = "Row 1, column 1, empty, centre notes 2 3 7, 7 in a purple square";
  await expect(cell(bob, 0)).toHaveAccessibleName(name);
  await cell(bob, 3).dblclick();
  await expect(selected(bob)).toHaveCount(HARD.givens.filter((digit) => digit === 4).length);

  await button(ann, "More for this game").click();
  await unfold(ann, "Expert tools");
  await button(ann, "Copy this position").click();
  const text = await ann.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(/^\+-+\+.*\n\| 237 /);
  const cat = await player("Cat", "/bring");
  await cat.getByLabel("Or paste it").fill(text);
  await cat.getByRole("link", { name: "Play alone" }).click();
  await expect(cell(cat, 0)).toHaveAccessibleName(name);
  await expect(cell(cat, 3)).toHaveAccessibleName(/orange with level stripes$/);
  await cat.keyboard.press("u");
  await expect(cell(cat, 1)).toHaveText("");
  expect(cat.url()).not.toContain("#");
});

test("two who tap the same digit at once keep it, and a friend's help shows on my card", async ({
  player,
  server,
}) => {
  const page = await player("Ann", "/coop/hard/amber-otter-42/together");
  await enter(page, 0);
  // A friend's move has only just arrived for as long as the page's timer stands still.
  await holdPageClock(page);
  const bob = await Bot.join(server.url, "coop/hard/amber-otter-42/together", "Bob");
  await bob.send({ type: "set", cell: 0, digit: 7 });
  await bob.send({ type: "mark", cells: [1], layer: "corner", digit: 5, on: true });
  await expect.poll(() => marksIn(page, 1)).toEqual(["5"]);
  await page.keyboard.press("7");
  await enter(page, 1, "Shift+Digit5");
  await expect.poll(() => bob.events.filter(({ type }) => type === "move").length).toBe(4);
  expect([(await bob.view()).grid?.[0], await marksIn(page, 1)]).toEqual(["7", ["5"]]);
  await bob.send({ type: "hint" });
  await bob.fill();
  await expect(page.getByText(/^Hard · .* · with help$/)).toBeVisible();
});
