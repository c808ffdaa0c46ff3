// npm run check:install: installs Seedoku outside the checkout, pinned from `npm pack` as the manual and the Dockerfile
// say, globally from the same package, and as a dependency from a git URL (so, as last committed).
// On each it plays a whole race and reads a photo.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { toLine } from "../lib/sudoku/grid";
import { Bot, closeBots } from "../tests/support/bot";
import { request } from "../tests/support/http";
import { pageWith } from "../tests/support/pictures";
import { HARD } from "../tests/support/puzzles";
import { scratchFolder } from "../tests/support/scratch";
import { ServerProcess } from "../tests/support/server-process";

const SHIPPED = [
  ".next",
  "LICENSE",
  "README.md",
  "bin",
  "dist",
  "locales",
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

/** Where an install has put the package, its dependencies and its command. */
interface Installed {
  readonly root: string;
  readonly dependencies: string;
  readonly bin: string;
}

/** Every package, however indirect, is then the very one that the lock file names. */
function installPinned(source: string): Installed {
  const [root, prefix] = [scratchFolder(), scratchFolder()];
  execFileSync("tar", ["-xzf", source, "--strip-components", "1"], { cwd: root });
  npm(root, "pkg", "delete", "devDependencies", "scripts");
  npm(root, "ci");
  execFileSync("npm", ["link"], { cwd: root, env: { ...process.env, npm_config_prefix: prefix } });
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8")) as {
    packages: Record<string, { version: string }>;
  };
  const installed = npm(root, "ls", "--all", "--parseable").trim().split("\n").slice(1);
  for (const path of installed)
    assert.equal(versionIn(path), packages[relative(root, path)].version, path);
  return { root, dependencies: join(root, "node_modules"), bin: join(prefix, "bin/seedoku") };
}

function installGlobally(source: string): Installed {
  const prefix = scratchFolder();
  npm(prefix, "install", "--global", "--prefix", prefix, source);
  const root = join(prefix, "lib/node_modules/seedoku");
  return { root, dependencies: join(root, "node_modules"), bin: join(prefix, "bin/seedoku") };
}

function installAsDependency(source: string): Installed {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), "{}");
  npm(folder, "install", source);
  const dependencies = join(folder, "node_modules");
  return {
    root: join(dependencies, "seedoku"),
    dependencies,
    bin: join(dependencies, ".bin/seedoku"),
  };
}

async function check(
  { root, dependencies, bin }: Installed,
  shipped: readonly string[],
): Promise<void> {
  const home = scratchFolder();
  assert.deepEqual(
    readdirSync(root)
      .filter((name) => name !== "node_modules")
      .sort(),
    shipped.toSorted(),
  );
  checkVersions(dependencies);
  const read = execFileSync(bin, ["convert"], {
    input: await pageWith(HARD.givens),
    encoding: "utf8",
  });
  assert.equal(read.trim(), toLine(HARD.givens));

  const server = await ServerProcess.start(
    { DATABASE_URL: "", HOME: home, XDG_DATA_HOME: "" },
    bin,
  );
  try {
    await playOn(server);
    assert.equal((await request(server.url, "/photo-reader.js")).status, 200);
    assert.ok(server.stdout.includes(`kept in ${home}`), "The data must live outside the install.");
  } finally {
    closeBots();
    await server.stop();
  }
  console.log(`Installed in ${root}, and raced.`);
}

const packed = scratchFolder();
npm(".", "pack", "--pack-destination", packed);
for (const install of [installPinned, installGlobally])
  await check(install(join(packed, readdirSync(packed)[0])), [...SHIPPED, "npm-shrinkwrap.json"]);
await check(installAsDependency(`git+${pathToFileURL(process.cwd()).href}`), SHIPPED);
