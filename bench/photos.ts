// npm run bench:photos FOLDER: reads each photo in Chromium, with the CPU slowed 4 times. The folder's
// expected.tsv has a line for each: its file's name, a tab, and its puzzle.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { quantile } from "../lib/solver/trial/statistics";
import { cellName, CELLS } from "../lib/sudoku/classic";
import { fromLine } from "../lib/sudoku/grid";
import { launchOptions } from "../tests/support/chromium";
import type { timedReading } from "./photo-in-page";
import { linesOf } from "./puzzle-sets";

const SLOWDOWN = 4;
const folder = process.argv.at(2);
if (folder === undefined) throw new Error("Name a folder: npm run bench:photos FOLDER");

// Chromium slows only a page's own thread, so what the worker would do is done there.
const [{ text: script }] = buildSync({
  stdin: {
    resolveDir: ".",
    contents: `
      import { timedReading } from "./bench/photo-in-page";
      import weights from "./public/digits.bin";
      window.read = () => timedReading(document.querySelector("input").files[0], weights);`,
  },
  loader: { ".bin": "binary" },
  bundle: true,
  write: false,
}).outputFiles;

const browser = await chromium.launch(launchOptions());

/** In a new page, since a player's one photo finds the code cold. */
async function read(file: string): ReturnType<typeof timedReading> {
  const page = await browser.newPage();
  await page.setContent(`<input type="file">`);
  await page.addScriptTag({ content: script });
  await page.setInputFiles("input", file);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page.evaluate<Awaited<ReturnType<typeof read>>>("read()").finally(() => page.close());
}

const counts = { "exactly right": 0, "right, but with doubts": 0, "wrong and not marked": 0 };
const times: number[] = [];
for (const line of linesOf(join(folder, "expected.tsv")).filter(Boolean)) {
  const [name, puzzle] = line.split("\t");
  const { sighting, ms } = await read(join(folder, name));
  times.push(ms);
  const expected = fromLine(puzzle);
  const wrong = CELLS.filter((cell) => sighting?.grid[cell] !== expected[cell]);
  const doubtful = sighting?.doubts.map(({ cell }) => cell) ?? CELLS;
  if (wrong.length === 0) counts["exactly right"]++;
  else console.error(`${name}: ${sighting ? wrong.map(cellName).join(" ") : "no grid"}`);
  if (wrong.length === 0 && doubtful.length > 0) counts["right, but with doubts"]++;
  if (wrong.some((cell) => !doubtful.includes(cell))) counts["wrong and not marked"]++;
}
await browser.close();

const share = (count: number): string => `${count} (${((100 * count) / times.length).toFixed(1)}%)`;
const bytes = (file: string): number => readFileSync(join("public", file)).length;
console.table({
  photos: times.length,
  ...Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, share(count)])),
  "median ms": Math.round(quantile(times, 0.5)),
  "slowest ms": Math.round(quantile(times, 1)),
  "kB of code and model": Math.round((bytes("photo-reader.js") + bytes("digits.bin")) / 1000),
});
