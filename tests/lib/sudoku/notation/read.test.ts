import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { toLine } from "@/lib/sudoku/grid";
import { detectEncoding } from "@/lib/sudoku/notation/encoding";
import {
  describeError,
  MAX_PIECE_LENGTH,
  PuzzleReader,
  readPuzzles,
} from "@/lib/sudoku/notation/read";
import { FORMAT_NAMES, writePuzzles } from "@/lib/sudoku/notation/write";
import { HARD } from "../../../support/puzzles";

const decode = (bytes: Uint8Array) => new TextDecoder(detectEncoding(bytes)).decode(bytes);
const sample = (name: string) => decode(readFileSync(`tests/fixtures/formats/${name}`));
const read = (text: string) =>
  readPuzzles(text).map((reading) =>
    "grid" in reading ? toLine(reading.grid) : "error" in reading && describeError(reading),
  );

const SAMPLES = sample("expected.tsv")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"))
  .filter(([name]) => !name.endsWith(".xlsx"));
const LINE = toLine(HARD.givens);
const ROWS = LINE.match(/.{9}/g) ?? [];
const rowsAs = (row: (cells: string[], index: number) => string, between = "\n") =>
  ROWS.map((cells, index) => row([...cells], index)).join(between);
const sheet = (delimiter: string, blank = "") =>
  rowsAs((cells) => cells.map((cell) => (cell === "." ? blank : cell)).join(delimiter));

test.each(SAMPLES.filter(([name]) => !name.startsWith("bad-")))("reads %s", (name, puzzles) => {
  expect(read(sample(name))).toEqual(puzzles.split(" "));
});

test.each([
  [sample("bad-80-cells.txt"), "Line 1: There are 80 squares, not 81."],
  [sample("bad-long-row.txt"), "Line 4: Row 4 has 10 squares, not 9."],
  [sample("bad-letter.txt"), 'Line 5: "S" at r5c5 is neither a digit nor a blank.'],
  [`${LINE.slice(0, 40)}O${LINE.slice(41)}`, 'Line 1: "O" at r5c5 is neither a digit nor a blank.'],
  [
    sheet(",", "0").replace("0,0,0", "7,N/A,8"),
    'Line 1: "N/A" at r1c2 is neither a digit nor a blank.',
  ],
  ["[\n 1,\n Infinity\n]", "Line 1: This begins like JSON, but is not valid JSON."],
  [`${LINE}.`, "Line 1: There are 82 squares, not 81."],
  [`Title\n${ROWS.slice(1).join("\n")}`, "Line 2: The grid has 8 rows, not 9."],
  [[...ROWS, ROWS[0]].join("\n"), "Line 1: The grid has 10 rows, not 9."],
  [JSON.stringify(HARD.givens.with(3, 12)), 'Line 1: "12" at r1c4 is neither a digit nor a blank.'],
  [`${"[".repeat(33)}${"]".repeat(33)}`, "Line 1: JSON can be nested at most 32 deep."],
])("names the line and the cause of problem %#", (text, message) => {
  expect(read(text)).toEqual([message]);
});

test.each(
  Object.entries({
    "old Mac line ends": ROWS.join("\r"),
    "double spacing": ROWS.join("\n\n"),
    "gaps between bands": rowsAs(
      (cells, row) => cells.join("").replace(/.../g, "$& ") + (row % 3 === 2 ? "\n" : ""),
    ),
    "spaces for blanks": ROWS.join("\n").replaceAll(".", " "),
    "dashes for blanks, under an underlined title": `Saturday\n--------\n${ROWS.join("\n").replaceAll(".", "-")}`,
    "a date above": `2026-12-25\n${ROWS.join("\n")}\nGood luck!`,
    "numbered rows and columns": `  1 2 3 4 5 6 7 8 9\n${rowsAs((cells, row) => `${row + 1} ${cells.join(" ")}`)}`,
    "lettered rows": rowsAs((cells, row) => `${"ABCDEFGHJ"[row]} | ${cells.join(" ")}`),
    "a quoted e-mail": rowsAs((cells) => `> ${cells.join("")}`),
    "a Markdown table": `|${" |".repeat(9)}\n|${"---|".repeat(9)}\n${rowsAs((cells) => `| ${cells.join(" | ").replaceAll(".", " ")} |`)}`,
    "boxes with spaces for blanks": writePuzzles([HARD], "boxed").replaceAll(".", " "),
    "a Python list": `grid = [\n${rowsAs((cells) => `    [${cells.join(", ").replaceAll(".", "0")}],`)}\n]`,
    "a sheet with a title, a spacer and spare columns": `Week 52,,,,,,,,,,\n,,,,,,,,,,\n${sheet(",", "0").replaceAll("\n", ",,\n")},,`,
    "a quoted sheet": `sep=;\n${sheet(";").replace(/[^;\n]+/g, '"$&"')}`,
    "a sheet of decimals": sheet(",").replace(/\d/g, "$&.0"),
    "81 values on a line": HARD.givens.join(", "),
    "rows on a line": `Puzzle: ${ROWS.join(" / ")}`,
    "a wrapped line": `${LINE.slice(0, 45)}\n${LINE.slice(45)}`,
    "zeros at a sentence's end": `Try ${HARD.givens.join("")}.`,
    "its solution before it": `${toLine(HARD.solution)},${LINE}`,
    "its solution as a second grid": `${ROWS.join("\n")}\n\nSolution:\n${writePuzzles([{ givens: HARD.solution }], "boxed")}`,
    "JSON with a trailing comma and None": JSON.stringify(HARD.givens, null, 1)
      .replace("0", "None")
      .replace("\n]", ",\n]"),
    "a JSON object": JSON.stringify({ id: 7, puzzle: ROWS, solution: toLine(HARD.solution) }),
    "Arabic digits": LINE.replace(/\d/g, (digit) => String.fromCharCode(0x660 + Number(digit))),
    "Windows-1252 dots": decode(
      Buffer.from(LINE.replaceAll("...", "\x85").replaceAll(".", "\xb7"), "latin1"),
    ),
    "UTF-16 without its mark": decode(Buffer.from(LINE, "utf16le").swap16()),
  }),
)("reads %s", (_, text) => {
  expect(read(text)).toEqual([LINE]);
});

test("a bad puzzle in a batch leaves the others readable", () => {
  expect(read([LINE, LINE.slice(1), LINE].join("\n"))).toEqual([
    LINE,
    "Line 2: There are 80 squares, not 81.",
    LINE,
  ]);
});

test.each(FORMAT_NAMES)("the format %s round-trips", (format) => {
  const row = fc.oneof(
    fc.constant(Array(9).fill(0)),
    fc.array(fc.oneof(fc.constant(0), fc.nat(9)), { minLength: 9, maxLength: 9 }),
  );
  const grid = fc.array(row, { minLength: 9, maxLength: 9 }).map((rows) => rows.flat());
  fc.assert(
    fc.property(
      fc.array(grid, { minLength: 1, maxLength: 3 }),
      (grids) =>
        void expect(
          read(
            writePuzzles(
              grids.map((givens) => ({ givens })),
              format,
            ),
          ),
        ).toEqual(grids.map(toLine)),
    ),
    { numRuns: 300 },
  );
});

test("it never throws on mangled files, and reads them the same in pieces", () => {
  const edit = fc.tuple(
    fc.nat(600),
    fc.nat(12),
    fc.oneof(fc.string({ unit: "binary", maxLength: 4 }), fc.constantFrom(...'\n\r\t,;|[]{}"0-. ')),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...SAMPLES),
      fc.array(edit, { maxLength: 5 }),
      fc.nat(300),
      ([name], edits, cut) => {
        const text = edits.reduce(
          (before, [at, length, insert]) =>
            before.slice(0, at % (before.length + 1)) +
            insert +
            before.slice((at % (before.length + 1)) + length),
          sample(name),
        );
        const reader = new PuzzleReader();
        const readings = [
          ...reader.feed(text.slice(0, cut)),
          ...reader.feed(text.slice(cut)),
          ...reader.end(),
        ];
        const atOnce = new PuzzleReader();
        expect(readings).toEqual([...atOnce.feed(text), ...atOnce.end()]);
        for (const reading of readings)
          if ("grid" in reading) expect(toLine(reading.grid)).toMatch(/^[1-9.]{81}$/);
      },
    ),
    { numRuns: 4000, seed: 1 },
  );
});

test("past its size limit it refuses at once, and takes no more", () => {
  const reader = new PuzzleReader();
  expect(reader.feed("1".repeat(MAX_PIECE_LENGTH))).toEqual([]);
  expect(reader.feed("1")).toEqual([
    { line: 1, error: expect.stringContaining("at most 4 million") },
  ]);
  expect([...reader.feed(`\n${LINE}\n`), ...reader.end()]).toEqual([]);
});
