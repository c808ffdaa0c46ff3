import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import * as standIns from "@/app/_shell/unused-in-next";
import { partOf } from "@/server/http/pages/catalogues";
import { messagesInSource } from "@/scripts/words/collect";
import { Bot } from "../../support/bot";
import { enter, movesLeft } from "../../support/browser-player";
import { HOME_NETWORK_HOST } from "../../support/chromium";
import { skipCountdown } from "../../support/timing";
import { test } from "../fixtures";

const MOST_SCRIPT_BYTES = 200_000;

for (const room of ["solo/hard/weight", "coop/hard/weight", "race/hard/weight"]) {
  test(`${room} is played on at most 200 kB of script @quick`, async ({ player, server }) => {
    const friend = await Bot.join(server.url, room);
    // Over plain HTTP a browser takes only gzip, which is the larger.
    const page = await player("", `http://${HOME_NETWORK_HOST}:${server.settings.PORT}/${room}`);
    if (room.startsWith("race")) {
      await expect(page.getByRole("list", { name: "People" })).toContainText("you");
      await friend.send({ type: "start" });
      await skipCountdown(server, page);
    }
    const [[cell, digit]] = await movesLeft(page);
    await enter(page, cell, digit);
    await page.waitForLoadState("networkidle");
    const bytes = await page.evaluate(() =>
      (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
        .filter(({ name }) => name.includes(".js"))
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    );
    expect(bytes).toBeGreaterThan(MOST_SCRIPT_BYTES / 2);
    expect(bytes).toBeLessThanOrEqual(MOST_SCRIPT_BYTES);
  });
}

/** scripts/build.js lists them, from the source maps of all the pages' scripts. */
const shipped = (): string[] =>
  JSON.parse(readFileSync(".next/diagnostics/browser-modules.json", "utf8"));

test("Next's prefetching and server actions are left out, and all that it calls of them is stood in for @quick", () => {
  expect(
    shipped().filter((each) =>
      /segment-cache\/(scheduler|optimistic)|server-action-reducer/.test(each),
    ),
  ).toEqual([]);
  const client = "node_modules/next/dist/client";
  const called = readdirSync(client, { recursive: true, encoding: "utf8" })
    // Next's own link and form are never imported.
    .filter((file) => file.endsWith(".js") && !file.startsWith("app-dir"))
    .flatMap(
      (file) =>
        readFileSync(`${client}/${file}`, "utf8").match(
          /(?<=_(scheduler|serveractionreducer|links|optimisticroutes|errorstyles)\.)\w+/g,
        ) ?? [],
    );
  expect([...new Set(called)].sort()).toEqual(Object.keys(standIns).sort());
});

test("every message that a browser's script has is in a part of the catalogue @quick", () => {
  const modules = shipped();
  const files = new Set([...messagesInSource().values()].flat());
  const inBrowsers = [...files].filter((file) =>
    modules.some((each) => each.endsWith(`[project]/${file}`)),
  );
  expect(inBrowsers.length).toBeGreaterThan(100);
  expect(inBrowsers.filter((file) => partOf(file) === null)).toEqual([]);
});

test("no solver is shipped with the pages @quick", () => {
  const modules = shipped();
  const under = (folder: string) => modules.filter((each) => each.includes(`[project]/${folder}/`));
  // The check would pass for nothing if the solver had moved, or the list named files in another way.
  expect(readdirSync("lib/solver")).not.toEqual([]);
  for (const folder of ["lib/sudoku", "node_modules/socket.io-client"])
    expect(under(folder)).not.toEqual([]);
  expect([...under("lib/solver"), ...under("node_modules/seedrandom")]).toEqual([]);
});
