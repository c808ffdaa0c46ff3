// npm run screenshots [FOLDER]: remakes the README's pictures and animation, the icons and the link preview. It needs an emoji font.
// With a folder, it saves every page and state there instead: phone and desktop, light and dark.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { closeBots } from "../tests/support/bot";
import { launchOptions } from "../tests/support/chromium";
import { ServerProcess } from "../tests/support/server-process";
import { tour } from "../tests/support/tour";
import { filmRace } from "./film-race";

const SIZES = {
  desktop: { width: 1280, height: 800 },
  phone: { width: 390, height: 844 },
  small: { width: 320, height: 568 },
  sideways: { width: 844, height: 390 },
};
const IN_README = [
  "standings-phone-light",
  "coop-phone-dark",
  "killer-phone-light",
  "hint-phone-light",
  "daily-phone-light",
  "review-phone-dark",
];

const folder = process.argv.at(2);
const server = await ServerProcess.start();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({
  viewport: SIZES.desktop,
  deviceScaleFactor: folder ? 1 : 2,
  reducedMotion: "reduce",
});

async function photograph(stop: string): Promise<void> {
  for (const [size, viewport] of Object.entries(SIZES)) {
    for (const colorScheme of ["light", "dark"] as const) {
      const name = `${stop}-${size}-${colorScheme}`;
      if (!folder && !IN_README.includes(name)) continue;
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await page.waitForFunction(
        (theme) => (scrollTo(0, 0), document.documentElement.dataset.theme === theme),
        colorScheme,
      );
      await page.screenshot({
        path: join(folder ?? "docs/images", `${name}.png`),
        style: "body > [role=status] { display: none }",
      });
    }
  }
  await page.setViewportSize(SIZES.desktop);
}

async function drawArtwork(): Promise<void> {
  const icon = readFileSync("public/icon.svg", "utf8");
  const font = readFileSync(
    "node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2",
    "base64",
  );
  const canvas = await browser.newPage();
  async function draw(
    path: string,
    width: number,
    height: number,
    style: string,
    html: string,
  ): Promise<void> {
    await canvas.setViewportSize({ width, height });
    await canvas.setContent(`<style>@font-face { font-family: serif-face; font-weight: 100 900; src: url(data:font/woff2;base64,${font}) }
      body { display: flex; align-items: center; justify-content: center; height: 100vh; margin: 0; font-family: serif-face; ${style} }</style>${html}`);
    await canvas.screenshot({ path });
  }
  for (const size of [192, 512])
    await draw(
      `public/icon-${size}.png`,
      size,
      size,
      "background: #1c4bc4",
      `<div style="width: 84%; display: grid">${icon}</div>`,
    );
  const words = `<div><div style="font-size: 132px; font-weight: 700; letter-spacing: -3px">Seedoku</div><div style="font-size: 48px; color: #5c584e">Sudoku with other people</div></div>`;
  await draw(
    "public/unfurl.png",
    1200,
    630,
    "gap: 56px; background: #faf8f3; color: #1c1b18",
    `<div style="width: 280px">${icon}</div>${words}`,
  );
}

try {
  await tour(page, server, photograph);
  if (!folder) {
    await filmRace(browser, "docs/images/race.webp");
    await drawArtwork();
  }
} finally {
  closeBots();
  await browser.close();
  await server.stop();
}
