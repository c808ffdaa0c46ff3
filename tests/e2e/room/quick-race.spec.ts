import { expect } from "@playwright/test";
import { button, fill, gridOn, list } from "../../support/browser-player";
import { skipCountdown } from "../../support/timing";
import { doubleTap, test } from "../fixtures";

const GATHERING_MS = 7000;

test("a visitor alone is racing after one tap, and is told so when offline", async ({
  player,
  server,
}) => {
  const page = await player("", "/", { viewport: { width: 360, height: 640 } });
  await server.holdClock();
  await doubleTap(button(page, "Race now"));
  await expect(list(page, "Lanes").getByRole("listitem")).toHaveText([
    /you$/,
    /^Looking/,
    /^Looking/,
    /^Looking/,
  ]);
  await server.skip(GATHERING_MS);
  await skipCountdown(server, page);
  await expect(
    list(page, "Rivals").getByRole("listitem").filter({ hasText: "Computer" }),
  ).toHaveCount(3);
  await fill(page, 3);
  await expect(page.getByLabel("Message")).toHaveCount(0);
  await page.context().setOffline(true);
  await expect(page.getByText("until your last move reaches the site")).toBeVisible();
  await page.context().setOffline(false);
  await server.skip(91_000);
  await fill(page);
  await expect(page.getByRole("heading", { name: "You won!" })).toBeVisible();
  await expect(list(page, "Still racing")).toContainText("Computer Fox");
  const first = page.url();
  await button(page, "Race again").click();
  await expect(page.getByText(/about 2 minutes for you/)).toBeVisible();
  expect(page.url()).not.toBe(first);
});

test("two strangers meet, and Race again keeps them together @quick", async ({
  player,
  server,
}) => {
  const pages = [await player("Ann", "/solo/beginner/a"), await player("Bob", "/solo/beginner/b")];
  for (const page of pages) {
    // Race now goes by the latest solo game's difficulty.
    await expect(button(page, "Generate")).toBeVisible();
    await page.getByRole("link", { name: "Seedoku" }).click();
  }
  const [ann, bob] = pages;
  for (const page of pages) await expect(button(page, "Race now")).toBeVisible();
  // They meet only if they ask within seconds of each other.
  await server.holdClock();
  await Promise.all(pages.map((page) => button(page, "Race now").click()));
  await expect(
    list(ann, "Lanes")
      .getByRole("listitem")
      .filter({ hasText: /Ann|Bob/ }),
  ).toHaveCount(2);
  await server.skip(GATHERING_MS);
  await skipCountdown(server, ann);
  await expect(list(ann, "Rivals").getByRole("listitem")).toHaveCount(4);
  expect(await gridOn(ann)).toBe(await gridOn(bob));
  await fill(ann);
  await expect(ann.getByText(/To stay together, wait for/)).toBeVisible();
  await server.skip(5000);
  await fill(bob);
  await expect(ann.getByText(/To stay together/)).toBeHidden();
  await button(ann, "Report a name").click();
  await ann.getByLabel("What to report").selectOption({ index: 1 });
  await ann.getByRole("button", { name: "Report", exact: true }).press("Enter");
  await expect(ann.getByText("Thank you")).toBeVisible();
  await button(ann, "Race again").click();
  await expect(list(bob, "Lanes").getByRole("listitem")).toHaveCount(4);
  await server.skip(GATHERING_MS);
  await expect(bob.getByRole("heading", { name: /Race now.*round 2/ })).toBeVisible();
});
