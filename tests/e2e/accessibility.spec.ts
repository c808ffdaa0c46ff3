import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { ServerProcess } from "../support/server-process";
import { tour } from "../support/tour";
import { hasNoSidewaysScroll, test } from "./fixtures";

test("axe finds no violation on any page or state in any theme, and none scrolls sideways", async ({
  player,
}) => {
  test.setTimeout(600_000);
  // Its own server, since the tour expects an empty leaderboard.
  const server = await ServerProcess.start();
  const page = await player("", server.url, {
    viewport: { width: 320, height: 568 },
    reducedMotion: "reduce",
  });
  await expect(page.getByRole("grid")).toBeVisible();
  const found: string[] = [];
  await tour(page, server, async (stop) => {
    if (!(await hasNoSidewaysScroll(page))) found.push(`${stop}: scrolls sideways`);
    for (const theme of ["light", "dark", "contrast"]) {
      await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
      // A theme changes nothing but colours.
      const axe = new AxeBuilder({ page }).setLegacyMode();
      const { violations } = await (
        theme === "light"
          ? axe.options({ rules: { "target-size": { enabled: true } } })
          : axe.withRules(["color-contrast", "link-in-text-block"])
      ).analyze();
      found.push(
        ...violations.map(
          ({ id, nodes }) =>
            `${stop}, ${theme}: ${id} at ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`,
        ),
      );
    }
  }).finally(() => server.stop());
  expect(found).toEqual([]);
});
