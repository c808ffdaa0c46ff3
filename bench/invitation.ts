// npm run bench:invitation: from a tap on an invitation to a lobby or a board, on a slow phone, beside the last release.
import { slowPhone } from "./slow-phone";
import { chromium } from "@playwright/test";
import { quantile } from "../lib/solver/trial/statistics";
import { BareClient, closeBots } from "../tests/support/bot";
import { launchOptions } from "../tests/support/chromium";
import { serve } from "./releases";

const VISITS = 5;
const NETWORK = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
/** What shows only once the room has answered. */
const ARRIVED = { race: "ul[aria-label^=People] li", coop: "[role=gridcell][aria-readonly=true]" };

const servers = { "1.1.0": await serve("1.1.0"), this: await serve("this") };
const browser = await chromium.launch(launchOptions());

async function visit(url: string, arrived: string): Promise<number> {
  const page = await slowPhone(browser, NETWORK);
  await page.addInitScript(`new MutationObserver((_, observer) => {
    if (!document.querySelector(${JSON.stringify(arrived)})) return;
    observer.disconnect();
    console.log("arrived", Math.round(performance.now()));
  }).observe(document, { subtree: true, childList: true, attributes: true })`);
  const arriving = page.waitForEvent("console", (message) => message.text().startsWith("arrived"));
  await page.goto(url, { waitUntil: "commit" });
  const ms = Number((await arriving).text().split(" ")[1]);
  await page.close();
  return ms;
}

const rows = [];
for (const [mode, arrived] of Object.entries(ARRIVED)) {
  const times: number[][] = [[], []];
  for (let nth = 0; nth < VISITS; nth++) {
    for (const [index, { url }] of Object.values(servers).entries()) {
      const room = `${mode}/easy/invited-${nth}`;
      await BareClient.join(url, room);
      times[index].push(await visit(`${url}/${room}`, arrived));
    }
  }
  const [before, now] = times.map((each) => quantile(each, 0.5));
  rows.push({ mode, "1.1.0 ms": before, "this ms": now, ratio: (now / before).toFixed(2) });
}
console.table(rows);
closeBots();
await browser.close();
for (const server of Object.values(servers)) await server.stop();
