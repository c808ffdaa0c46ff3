// npm run check:upgrade: upgrades each earlier release to this one under open tabs, one with a move that it couldn't
// send. Then that release's own documented bot plays here.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect, type Page } from "@playwright/test";
import { enter, gridOn, movesLeft } from "../tests/support/browser-player";
import { launchOptions } from "../tests/support/chromium";
import { BIN } from "../tests/support/server-process";
import { serve, VERSIONS } from "./releases";

const browser = await chromium.launch(launchOptions());
for (const version of VERSIONS.filter((each) => each !== "this")) {
  const server = await serve(version);
  const manual = readFileSync(join(server.bin, "../../docs/api.md"), "utf8");
  const tabs: Page[] = [];
  while (tabs.length < 2) {
    const tab = await (await browser.newContext()).newPage();
    await tab.goto(`${server.url}/coop/easy/upgraded`);
    await tab.locator("[aria-readonly]").first().waitFor();
    tabs.push(tab);
  }
  const moves = await movesLeft(tabs[0]);
  const seenByAll = async ([cell, digit]: readonly [number, number]): Promise<void> => {
    for (const tab of tabs)
      await expect
        .poll(() => gridOn(tab).then((grid) => grid[cell], String), { timeout: 60_000 })
        .toBe(String(digit));
  };
  await enter(tabs[0], ...moves[0]);
  await seenByAll(moves[0]);

  await server.stop();
  await enter(tabs[0], ...moves[1]);
  server.bin = BIN;
  await server.run();
  // A page of 1.0.0 can't reload itself, and asks its player to.
  for (const tab of version === "1.0.0" ? tabs : []) {
    await tab
      .getByText(/reload/i)
      .first()
      .waitFor({ timeout: 60_000 });
    await tab.reload();
  }
  await seenByAll(moves[1]);
  await enter(tabs[1], ...moves[2]);
  for (const move of moves.slice(0, 3)) await seenByAll(move);

  const source = /```js\n(.*?)```/s.exec(manual)?.[1] ?? "";
  const bot = ["--input-type=module", "--eval", source, "bot.mjs", server.url, "race/easy/old-bot"];
  const said = execFileSync(process.execPath, bot, { encoding: "utf8", timeout: 60_000 });
  console.log(`From ${version}: both tabs kept every move. Its bot said: ${said.trim()}`);
  for (const tab of tabs) await tab.context().close();
  await server.stop();
}
await browser.close();
