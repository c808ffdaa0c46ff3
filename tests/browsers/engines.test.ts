// @module-tag slow
// A short game of each kind in Safari's and Firefox's engines. Chromium has the full tests, in tests/e2e.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { toLine } from "@/lib/sudoku/grid";
import { Bot, closeBots, emptyCells } from "../support/bot";
import { lacks } from "../support/daemons";
import { startFirefox } from "../support/other-browsers/firefox";
import { Player } from "../support/other-browsers/player";
import { startWebkit } from "../support/other-browsers/webkit";
import { pageWith, photographed } from "../support/pictures";
import { HARD } from "../support/puzzles";
import { scratchFolder, until } from "../support/scratch";
import { ServerProcess } from "../support/server-process";

const ENGINES = [
  { name: "WebKit", start: startWebkit, programs: ["WebKitWebDriver", "xvfb-run"] },
  { name: "Firefox", start: startFirefox, programs: ["firefox-esr"] },
];

for (const { name, start, programs } of ENGINES) {
  describe.skipIf(lacks(`the games in ${name}`, ...programs))(name, () => {
    let server: ServerProcess;
    let player: Player;
    const open = (path: string) => player.open(`${server.url}/${path}`);

    /** The solo game is played by hand throughout. Here a bot enters all but two digits, as the same player. */
    async function finish(room: string) {
      const double = await Bot.join(server.url, room, await player.session());
      await double.fill(emptyCells(await player.grid()).length - 2);
      await until(async () => emptyCells(await player.grid()).length === 2);
      await player.fill();
    }

    beforeAll(async () => {
      server = await ServerProcess.start();
      await server.skipToTomorrow();
      player = new Player(await start());
      await player.browser.resize(1280, 900);
      return () => player.browser.close();
    });
    afterAll(() => server.stop());
    afterEach(async ({ task }) => {
      closeBots();
      const folder = process.env.SCREENSHOTS;
      if (folder)
        writeFileSync(
          join(folder, `${name}, ${task.name}.png`),
          await player.browser.screenshot(),
          "base64",
        );
    });

    test("a solo game outlasts a reload, and is solved", async () => {
      await open("solo/beginner/engines");
      await player.fill(4);
      await until(async () => emptyCells(await player.grid()).length === 16);
      const begun = await player.grid();
      await open("solo/beginner/engines");
      await until(async () => (await player.grid()) === begun);
      await player.press("Undo");
      await until(async () => emptyCells(await player.grid()).length === 17);
      await player.fill();
      await player.sees("New puzzle");
      expect(await player.text()).not.toContain("too old");
    });

    test("a race is started and won", async () => {
      await open("race/beginner/engines");
      await player.sees("Race lobby");
      const rival = await Bot.join(server.url, "race/beginner/engines", "Rival");
      await player.sees("Rival");
      await player.press("Start the race");
      await until(async () => (await rival.view()).phase !== "lobby");
      await server.skip(3000);
      await rival.started();
      await rival.fill(5);
      await finish("race/beginner/engines");
      await rival.fill();
      await player.sees("Next round");
      expect((await rival.view()).players.map(({ place }) => place)).toEqual([1, 2]);
    });

    test("co-op carries moves both ways, also across a restart", async () => {
      const friend = await Bot.join(server.url, "coop/beginner/engines", "Friend");
      await open("coop/beginner/engines");
      await player.fill(3);
      await until(async () => emptyCells((await friend.view()).grid ?? "").length === 17);
      await server.stop();
      await player.fill(3);
      await player.sees("3 moves waiting");
      await server.run();
      const shown = await player.grid();
      await until(async () => (await friend.view()).grid === shown);
      await friend.fill();
      await player.sees("Solved together");
      expect(emptyCells(await player.grid())).toEqual([]);
    });

    test("the daily is ranked", async () => {
      await open("daily/easy/today");
      await player.press("Start");
      await player.grid();
      await server.skip(120_000);
      await finish("daily/easy/today");
      await player.sees("You are the first");
      await open("daily");
      await player.sees("You are the first");
      expect(await player.text()).toMatch(/[2-5]:\d\d/);
    });

    test("a photo is read", async () => {
      const photo = join(scratchFolder(), "photo.jpg");
      writeFileSync(photo, await photographed(await pageWith(HARD.givens)));
      await open("bring");
      await player.browser.chooseFile("input[type=file]:not([capture])", photo);
      await player.sees("One solution.");
      expect(await player.grid()).toBe(toLine(HARD.givens));
    });
  });
}
