// @module-tag slow
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generate } from "@/lib/solver/generator/generate";
import { toLine } from "@/lib/sudoku/grid";
import { blotOn, pageWith, photographed } from "../../support/pictures";
import { HARD } from "../../support/puzzles";
import { freePort, scratchDatabase, scratchFolder } from "../../support/scratch";
import { BIN, seedoku } from "../../support/server-process";
import { sheetOf, xlsxOf } from "../../support/workbooks";

const [GIVENS, SOLUTION] = [toLine(HARD.givens), toLine(HARD.solution)];

test("generate prints a seed's puzzle, or those of S-1, S-2 …", () => {
  expect(seedoku(["generate", "--difficulty", "hard", "--seed", "Amber Otter 42"])).toMatchObject({
    status: 0,
    stdout: `${GIVENS}\n`,
    stderr: "",
  });
  expect(seedoku(["generate", "-d", "easy", "--seed", "s", "--count", "2"]).stdout).toBe(
    ["s-1", "s-2"].map((seed) => `${toLine(generate("easy", seed).givens)}\n`).join(""),
  );
  const { seed, givens } = JSON.parse(seedoku(["generate", "-d", "easy", "--json"]).stdout);
  expect(givens).toBe(toLine(generate("easy", seed).givens));
});

test("solve reports a bad puzzle with its line, and the rest go on", () => {
  const { status, stdout, stderr } = seedoku(
    ["solve"],
    [GIVENS, GIVENS.slice(1), ".".repeat(81), "11".padEnd(81, "."), GIVENS].join("\r\n"),
  );
  expect([status, stdout]).toEqual([1, `${SOLUTION}\nmany\nnone\n${SOLUTION}\n`]);
  expect(stderr).toMatch(/^seedoku: Line 2: There are 80 squares, not 81\.\n.*Line 3.*\n.*Line 4/);
  expect(seedoku(["solve"], "")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("No puzzle"),
  });
});

test("it reads a photo, says which cells to check, and refuses a picture without a grid", async () => {
  const file = join(scratchFolder(), "picture");
  function run(command: string, bytes: Uint8Array) {
    writeFileSync(file, bytes);
    return seedoku([command, file]);
  }
  expect(run("solve", await photographed(await pageWith(HARD.givens)))).toMatchObject({
    status: 0,
    stdout: `${SOLUTION}\n`,
    stderr: "",
  });
  expect(run("convert", await pageWith(HARD.givens, { over: blotOn(3) })).stderr).toMatch(
    /Check these cells against the picture: .*r1c4/,
  );
  expect(run("convert", await pageWith(null))).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("No 9×9 grid was found"),
  });
});

test("it reads a workbook, a saved game and a seed's link, and names what it can't read", () => {
  const folder = scratchFolder();
  function solve(bytes: Uint8Array | string) {
    writeFileSync(join(folder, "puzzle"), bytes);
    const { status, stdout, stderr } = seedoku(["solve", join(folder, "puzzle")]);
    return [status, stdout || stderr];
  }
  const workbook = xlsxOf({
    One: sheetOf(GIVENS.match(/.{9}/g)?.map((row) => [...row]) ?? [], 2, 2),
  });
  for (const file of [
    workbook,
    `[Puzzle]\n${GIVENS}\n[State]\n${SOLUTION}`,
    "/solo/hard/amber-otter-42",
  ])
    expect(solve(file)).toEqual([0, `${SOLUTION}\n`]);
  expect(solve("%PDF-1.7")).toEqual([1, expect.stringContaining("This is a PDF")]);
  expect(solve(Buffer.concat([workbook, Buffer.alloc(17e6)]))).toEqual([
    1,
    "seedoku: A workbook can be at most 16 MiB.\n",
  ]);
});

test("solve streams: more puzzles than its heap could hold", () => {
  const { stdout, status } = seedoku(["solve"], `${GIVENS}\n`.repeat(300_000), {
    NODE_OPTIONS: "--max-old-space-size=20",
  });
  expect([status, stdout.length]).toEqual([0, 300_000 * 82]);
});

test("grade, explain, convert and trial, as text and as JSON", () => {
  const json = (...args: string[]) =>
    JSON.parse(seedoku([...args, "--json"], GIVENS).stdout.split("\n")[0]);
  const { rating, technique, effort } = json("grade");
  expect(seedoku(["grade"], GIVENS).stdout).toBe(
    `${rating.toFixed(1)}\thard\t${technique}\t${effort}\n`,
  );
  expect(seedoku(["explain"], GIVENS).stdout).toContain(json("explain").steps[3].reason);
  expect([json("solve"), json("convert")]).toEqual([
    { line: 1, status: "unique", solution: SOLUTION },
    { line: 1, givens: GIVENS },
  ]);
  expect(
    JSON.parse(seedoku(["convert", "--to", "json"], `${GIVENS}\n${GIVENS}`).stdout).flat(2),
  ).toEqual([...HARD.givens, ...HARD.givens]);
  expect(seedoku(["convert", "tests/fixtures/formats/nine-lines-utf16.txt"]).stdout).toMatch(
    /^\.\.8\.\.15[\d.]{74}\n$/,
  );
  expect(json("trial", "--budget", "100")).toMatchObject({
    strategy: "every-digit",
    runs: 3,
    overBudget: 3,
  });
});

test("every command has help with examples, and is in the manual", () => {
  const commands = [...seedoku(["--help"]).stdout.matchAll(/^ {2}([a-z-]+) \[options\]/gm)].map(
    ([, name]) => name,
  );
  expect(commands).toHaveLength(19);
  for (const name of commands) {
    expect(seedoku([name, "--help"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Examples:\n  $ seedoku"),
    });
    expect(readFileSync("docs/command-line.md", "utf8")).toContain(`seedoku ${name}`);
  }
});

test("it keeps quiet on a closed pipe", () => {
  const { stdout, stderr } = spawnSync(
    "sh",
    ["-c", `"${process.execPath}" "${BIN}" generate -d easy -s s -n 100000 | head -n 1`],
    { encoding: "utf8" },
  );
  expect([stdout.length, stderr]).toEqual([82, ""]);
});

test.each([
  [["generate"], {}, "--difficulty"],
  [["generate", "-d", "brutal"], {}, "easy, medium"],
  [["generate", "-d", "easy", "--seed", "?!"], {}, "A seed needs"],
  [["generate", "-d", "easy", "--count", "0"], {}, "whole number"],
  [["solve", "missing.txt"], {}, "no such file"],
  [["shuffle"], {}, "unknown command"],
  [["serve", "--port", "70000"], {}, "PORT"],
  [["serve"], { DATABASE_URL: "mysql://x" }, "DATABASE_URL"],
  [["serve"], { SEEDOKU_TIME_ZONE: "Mars/Olympus" }, "SEEDOKU_TIME_ZONE"],
  [["serve"], { SEEDOKU_TRUSTED_PROXIES: "my proxy" }, "SEEDOKU_TRUSTED_PROXIES"],
  [["serve"], { DATABASE_URL: "file:x.db", REDIS_URL: "redis://localhost" }, "REDIS_URL"],
])("%j with %j is a wrong call", (args, env, cause) => {
  expect(seedoku(args, "", env)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("a port in use and a database that can't be written each get one clear line", async () => {
  const port = String(await freePort());
  const squatter = createServer().listen(Number(port), "127.0.0.1");
  await once(squatter, "listening");
  const serve = (database: string) =>
    seedoku(["serve", "--host", "127.0.0.1", "--port", port, "--database", database]);
  expect(serve(scratchDatabase())).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^seedoku: Port \d+ is already in use.*\n$/),
  });
  squatter.close();

  const file = join(scratchFolder(), "notes.txt");
  writeFileSync(file, "These are somebody's notes, and no database.");
  for (const path of [file, join(file, "seedoku.db")]) {
    expect(serve(`file:${path}`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(
        /^seedoku: The database at .*notes\.txt.* can't be opened for writing.*\n$/,
      ),
    });
  }
  expect(readFileSync(file, "utf8")).toBe("These are somebody's notes, and no database.");
});
