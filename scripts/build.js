// Installs and builds whatever is out of date. It runs before anything is installed, so it is
// plain JavaScript and imports nothing but Node.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { fileURLToPath } from "node:url";
import { BUNDLE, PHOTO_READER } from "./bundle.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} command @param {string[]} args @param {Record<string, string>} [settings] */
function run(command, args, settings = {}) {
  const env = {
    ...process.env,
    NEXT_TELEMETRY_DISABLED: "1",
    CHECKPOINT_DISABLE: "1",
    ...settings,
  };
  // Standard output is kept for results, such as the name that `npm pack` prints.
  /** @type {import("node:child_process").SpawnSyncOptions} */
  const options = { env, stdio: ["ignore", 2, 2] };
  // On Windows npm is a script, which takes a shell, and a shell takes one whole line.
  const { status } =
    command === "npm" && process.platform === "win32"
      ? spawnSync([command, ...args].join(" "), { ...options, shell: true })
      : spawnSync(command, args, options);
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} path @returns {string[]} */
const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

/**
 * Does a step unless its stamp shows that it was done with these very inputs.
 * @param {string} title @param {string} stamp @param {string[]} inputs @param {() => unknown} work
 */
async function step(title, stamp, inputs, work) {
  const hash = createHash("sha256");
  for (const file of inputs.filter(existsSync).flatMap(filesIn))
    hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  console.error(`${title}…`);
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}

/** Lists the modules that browsers get, for a test of what is shipped. Players get no source maps. */
function replaceSourceMapsWithList() {
  const files = filesIn(".next/static");
  /** @type {string[]} */
  const modules = files
    .filter((file) => file.endsWith(".js.map"))
    .flatMap((file) => JSON.parse(readFileSync(file, "utf8")).sources);
  writeFileSync(".next/diagnostics/browser-modules.json", JSON.stringify([...new Set(modules)]));
  for (const file of files) {
    if (file.endsWith(".map")) rmSync(file);
    else if (/\.(js|css)$/.test(file))
      writeFileSync(
        file,
        readFileSync(file, "utf8").replace(/\n+\/[/*]# sourceMappingURL=.*$/, ""),
      );
  }
}

const wanted = process.argv.slice(2);

await step(
  wanted.includes("--installed") ? "Installed" : "Installing",
  "node_modules/.stamp",
  ["package-lock.json"],
  () => {
    // As npm's `prepare` script, this follows an install that npm has just done.
    if (!wanted.includes("--installed"))
      run("npm", [
        "ci",
        "--include=dev",
        "--ignore-scripts",
        "--no-audit",
        "--no-fund",
        "--loglevel=error",
      ]);
  },
);

await step(
  "Generating the database clients",
  "server/store/generated/.stamp",
  ["prisma", "package-lock.json"],
  () => {
    for (const provider of ["sqlite", "postgresql"]) {
      // Generating has no use for Prisma's schema engine, and naming any file stops its download.
      run(
        process.execPath,
        [
          "node_modules/prisma/build/index.js",
          "generate",
          "--no-hints",
          `--schema=prisma/${provider}/schema.prisma`,
        ],
        { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
      );
    }
  },
);

await step(
  "Building the server and the photo reader",
  "dist/.stamp",
  [
    "server",
    "lib",
    "locales/names.json",
    "scripts/bundle.js",
    "tsconfig.json",
    "package-lock.json",
  ],
  async () => {
    rmSync("dist", { recursive: true, force: true });
    const { build } = await import("esbuild");
    await Promise.all([build(BUNDLE), build(PHOTO_READER)]);
  },
);

if (!wanted.includes("--no-pages")) {
  const shared = [
    "lib/basics",
    "lib/client",
    "lib/links",
    "lib/photo",
    "lib/protocol",
    "lib/room",
    "lib/sudoku",
    "lib/words",
    "scripts/words/messages.js",
  ];
  await step(
    "Building the pages",
    ".next/.stamp",
    ["app", ...shared, "next.config.js", "package-lock.json"],
    async () => {
      run(process.execPath, ["node_modules/next/dist/bin/next", "build"], {
        NODE_ENV: "production",
      });
      replaceSourceMapsWithList();
      // For the service worker, which keeps them all so that nothing is missing offline.
      const urls = filesIn(".next/static").map((file) =>
        file.replaceAll("\\", "/").replace(".next", "/_next"),
      );
      writeFileSync(".next/static/files.json", JSON.stringify(urls));
      // Once and thoroughly, which saves every phone some kilobytes over doing it on request.
      const { gzip } = await import("libdeflate");
      for (const file of filesIn(".next/static").filter((name) => /\.(js|css)$/.test(name))) {
        writeFileSync(`${file}.gz`, gzip(readFileSync(file), 12));
        writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
      }
    },
  );
}
