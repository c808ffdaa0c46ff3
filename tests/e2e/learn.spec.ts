import { expect } from "@playwright/test";
import { exercise } from "@/lib/solver/practice";
import { button, enter, fill, gridOn, visit } from "../support/browser-player";
import { test } from "./fixtures";

test("a lesson has an example, then practice that says why, and Learn shows what is mastered and what costs me time", async ({
  player,
  server,
}) => {
  const page = await player("Ann", "/solo/beginner/coached");
  await fill(page, 3);
  await server.skip(90_000);
  await fill(page);
  await page.getByText("Watch the replay").click();
  await button(page, /Stuck for 1:/).click();
  await expect(page.getByRole("link", { name: "Learn to spot this" })).toHaveAttribute(
    "href",
    /^\/learn\/\w/,
  );

  await visit(page, "/learn/x-wing");
  await expect(page.getByRole("region", { name: "The example" })).toContainText("Remove");
  await button(page, "Practise it").click();
  for (let round = 0; round < 4; round++) {
    await expect(page.getByText("Pick a square, then a note")).toBeVisible();
    const { step, position } = exercise(
      "x-wing",
      new URL(page.url()).searchParams.get("practice") ?? "",
    );
    if (round === 0) {
      await enter(page, step.pattern[0].cell, step.pattern[0].digit);
      await expect(page.getByText("Not that one.")).toBeVisible();
    }
    expect(await gridOn(page)).toBe(position.grid.join("").replaceAll("0", "."));
    await enter(page, step.eliminate[0].cell, step.eliminate[0].digit);
    await expect(page.getByRole("region", { name: "The answer" })).toContainText(
      round < 3 ? `${round} of 3 right` : "You have mastered",
    );
    await button(page, "Another").click();
  }
  await page.getByRole("link", { name: "All techniques" }).click();
  await expect(page.getByRole("link", { name: "X-wing Mastered" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Your coach" })).toContainText(
    /Practise this next: (full house|hidden single)/,
  );
});

test("the hidden single's lesson lights the digits that prove it, and shows no notes", async ({
  player,
}) => {
  const page = await player("", "/learn/hidden-single-box");
  await expect(page.locator("[data-witness]")).not.toHaveCount(0);
  await expect(page.locator("[data-cell] i, [data-along]")).toHaveCount(0);
  await expect(page.getByText(/^Only this square can take an? \d\./)).toBeVisible();
});
