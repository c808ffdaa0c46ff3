// shrinkwrap.js write|remove: around `npm pack`. The package carries a built .next, so it names the very
// versions that were built with. The file must not stay in a checkout, where it would hide the lock file.
import { readFileSync, rmSync, writeFileSync } from "node:fs";

const FILE = "npm-shrinkwrap.json";

if (process.argv[2] === "write") {
  /** @type {{ packages: Record<string, { dev?: true, devOptional?: true, devDependencies?: object }> }} */
  const lock = JSON.parse(readFileSync("package-lock.json", "utf8"));
  // npm would install the tools for development too.
  const needed = Object.entries(lock.packages).filter(
    ([, { dev, devOptional }]) => !dev && !devOptional,
  );
  delete lock.packages[""].devDependencies;
  writeFileSync(FILE, JSON.stringify({ ...lock, packages: Object.fromEntries(needed) }, null, 2));
} else rmSync(FILE, { force: true });
