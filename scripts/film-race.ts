import type { Browser } from "@playwright/test";
import sharp from "sharp";
import { Bot } from "../tests/support/bot";
import { visit } from "../tests/support/browser-player";
import { ServerProcess } from "../tests/support/server-process";

const ROOM = "race/beginner/race-night";
const RACERS = ["Amber Otter", "Minty Panda", "Brave Eagle", "Jolly Hippo"];
/** How many digits each racer finds in each turn. The lead changes twice. */
const TURNS = [
  [2, 4, 3, 1],
  [3, 3, 2, 3],
  [3, 2, 6, 3],
  [4, 4, 3, 4],
  [5, 3, 2, 3],
  [3, 2, 2, 3],
];
const SHORTEST_FRAME_MS = 90;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function race(server: ServerProcess, host: Bot): Promise<void> {
  const bots = [host];
  for (const name of RACERS.slice(1)) {
    bots.push(await Bot.join(server.url, ROOM, name));
    await pause(350);
  }
  await host.send({ type: "start" });
  await Promise.all(bots.map((bot) => bot.started()));
  for (const turn of TURNS) {
    await server.skip(14_000);
    for (const [index, count] of turn.entries()) await bots[index].fill(count);
    await pause(600);
  }
  await pause(900);
  for (const bot of [bots[2], bots[1], bots[3]]) {
    await server.skip(4000);
    await bot.fill();
  }
  await pause(5500);
}

async function record(browser: Browser, server: ServerProcess, path: string): Promise<void> {
  const host = await Bot.join(server.url, ROOM, RACERS[0]);
  const page = await browser.newPage({ viewport: { width: 960, height: 600 } });
  await visit(page, `${server.url}/${ROOM}?screen`);
  await page.getByText("Join at").waitFor();
  const frames: { picture: Buffer; at: number }[] = [];
  let isOver = false;
  async function film(): Promise<void> {
    while (!isOver) {
      const [picture] = await Promise.all([page.screenshot(), pause(SHORTEST_FRAME_MS)]);
      frames.push({ picture, at: Date.now() });
    }
  }
  await Promise.all([film(), race(server, host).finally(() => (isOver = true))]);
  const delay = frames.map(({ at }, index) => (frames.at(index + 1)?.at ?? at + 1500) - at);
  await sharp(
    frames.map(({ picture }) => picture),
    { join: { animated: true } },
  )
    .webp({ delay, quality: 70 })
    .toFile(path);
}

/** Records a race on the big screen, as an animated picture. */
export async function filmRace(browser: Browser, path: string): Promise<void> {
  const server = await ServerProcess.start({ SEEDOKU_PUBLIC_URL: "https://sudoku.example.org" });
  await record(browser, server, path).finally(() => server.stop());
}
