// npm run check:install: installs Seedoku outside the checkout, from `npm pack` and from a git URL
// (so, as last committed), and plays a whole race on each.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Bot, closeBots, request } from "../tests/support/bot";
import { scratchFolder } from "../tests/support/scratch";
import { ServerProcess } from "../tests/support/server-process";

const SHIPPED = [
  ".next",
  "LICENSE",
  "README.md",
  "bin",
  "dist",
  "next.config.js",
  "package.json",
  "prisma",
  "public",
];
const RACE = "race/easy/installed";

const npm = (cwd: string, ...args: string[]): string =>
  execFileSync("npm", [...args, "--no-audit", "--no-fund", "--loglevel=error"], {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });

async function playOn({ url }: ServerProcess): Promise<void> {
  const page = await request(url, `/${RACE}`);
  assert.match(page.text, /Race: easy sudoku, installed/);
  for (const [, path] of page.text.matchAll(/(?:src|href)="(\/[^"]+\.\w+)"/g))
    assert.equal((await request(url, path)).status, 200, path);

  const racers = [await Bot.join(url, RACE), await Bot.join(url, RACE)];
  await racers[0].send({ type: "start" });
  for (const racer of racers) {
    await racer.started();
    await racer.fill();
  }
  const { phase, players } = await racers[0].view();
  assert.deepEqual([phase, players.map(({ score }) => score)], ["finished", [2, 1]]);
}

const versionIn = (folder: string): unknown =>
  (JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as { version: string }).version;

/** npm heeds a shrinkwrap only from a registry, so the package's own dependencies are exact as well. */
function checkVersions(installed: string): void {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8")) as {
    dependencies: object;
  };
  for (const [name, asked] of Object.entries(dependencies))
    assert.deepEqual(
      [name, versionIn(join("node_modules", name)), versionIn(join(installed, name))],
      [name, asked, asked],
    );
}

async function check(source: string, shipped: readonly string[]): Promise<void> {
  const [folder, home] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(folder, "package.json"), "{}");
  npm(folder, "install", source);
  assert.deepEqual(
    readdirSync(join(folder, "node_modules/seedoku"))
      .filter((name) => name !== "node_modules")
      .sort(),
    shipped.toSorted(),
  );
  checkVersions(join(folder, "node_modules"));

  const server = await ServerProcess.start(
    { DATABASE_URL: "", HOME: home, XDG_DATA_HOME: "" },
    join(folder, "node_modules/.bin/seedoku"),
  );
  try {
    await playOn(server);
    assert.ok(server.stdout.includes(`kept in ${home}`), "The data must live outside the install.");
  } finally {
    closeBots();
    await server.stop();
  }
  console.log(`Installed from ${source}, and raced.`);
}

const packed = scratchFolder();
npm(".", "pack", "--pack-destination", packed);
await check(join(packed, readdirSync(packed)[0]), [...SHIPPED, "npm-shrinkwrap.json"]);
await check(`git+${pathToFileURL(process.cwd()).href}`, SHIPPED);
