import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { generate } from "@/lib/solver/generator/generate";
import { type Grid, toLine } from "@/lib/sudoku/grid";
import { unsupportedFileError } from "@/lib/sudoku/notation/file-kinds";
import { readWorkbook } from "@/lib/sudoku/notation/workbook/read-workbook";
import { HARD } from "../../../support/puzzles";
import { sheetOf, xlsxOf, zipOf } from "../../../support/workbooks";

const SAMPLE = readFileSync("tests/fixtures/formats/workbook.xlsx");
const OTHER = generate("easy", "sheets").givens;
const [LINE, OTHER_LINE] = [toLine(HARD.givens), toLine(OTHER)];
const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const rowsOf = (grid: Grid, blank: string | 0 | null = null) =>
  NINE.map((row) => grid.slice(9 * row, 9 * row + 9).map((digit) => digit || blank));
const ROWS = rowsOf(HARD.givens);

function read(bytes: Uint8Array) {
  const readings = readWorkbook(bytes);
  return readings.ok
    ? readings.value.map((each) =>
        "grid" in each ? toLine(each.grid) : "error" in each && each.error,
      )
    : readings.error;
}
const readSheet = (xml: string, strings?: string[]) => read(xlsxOf({ One: xml }, strings));

test("reads the sample", () => {
  expect(read(SAMPLE)).toEqual([
    "1.....5.........79..4.9...6...37....9.....4...76....1.4.....7...38..1.9.5.978.6..",
  ]);
});

test.each(
  Object.entries({
    "at an offset, under a title with a number": sheetOf([["Puzzle", 7], ...ROWS], 3, 2),
    "with zeros": sheetOf(rowsOf(HARD.givens, 0)),
    "of text": sheetOf(ROWS.map((row) => row.map((digit) => `${digit ?? " "}`))),
    "with an index and a header": sheetOf([
      [null, ...NINE],
      ...ROWS.map((row, index) => [index, ...row]),
    ]),
    "with letters and notes": sheetOf([
      [null, ..."ABCDEFGHI"],
      ...ROWS.map((row, index) => [index + 1, ...row, "note"]),
    ]),
    "with its solution beside it": sheetOf(
      ROWS.map((row, index) => [...row, null, ...rowsOf(HARD.solution)[index]]),
    ),
    "with spacers between boxes": sheetOf(
      ROWS.map((row) => row.toSpliced(6, 0, null).toSpliced(3, 0, null))
        .toSpliced(6, 0, [])
        .toSpliced(3, 0, []),
      2,
      2,
    ),
    "with totals": sheetOf([
      ...ROWS.map((row, index) => [...row, 8 + index]),
      NINE.map((index) => 8 + index),
    ]),
    "of one cell": sheetOf([
      ["id", "puzzle"],
      [1, LINE],
    ]),
    "of a row to a cell": sheetOf(LINE.match(/.{9}/g)?.map((row) => [row]) ?? []),
    "whose cells give no place": sheetOf(rowsOf(HARD.givens, "")).replace(/ r="\w+"/g, ""),
    "with a namespace": sheetOf(ROWS).replace(/<(\/?)/g, "<$1x:"),
    "after a million unclosed tags": "<a>".repeat(1_000_000) + sheetOf(ROWS),
    "with entities and comments": sheetOf(rowsOf(HARD.givens, "&#160;<!-- <v>1</v> -->")),
    "with styled cells far away": `${sheetOf(ROWS)}<row r="1048576"><c r="XFD1048576" s="1"/></row>`,
  }),
)("reads a sheet %s", (_, xml) => {
  expect(readSheet(xml)).toEqual([LINE]);
});

test("reads shared strings", () => {
  const xml = sheetOf(ROWS).replace(
    /><f>1\+1<\/f><v>(\d)\.0/g,
    (_, digit) => ` t="s"><v>${9 - digit}`,
  );
  expect(readSheet(xml, [..."987654321"])).toEqual([LINE]);
});

test("reads sheets in the order of their tabs, without notes or solutions", () => {
  const sheets = {
    Notes: sheetOf([["How to play"], ["Times", 12, 15]]),
    Monday: sheetOf(ROWS),
    Answer: sheetOf(rowsOf(HARD.solution)),
    Tuesday: sheetOf(rowsOf(OTHER), 1, 1),
    Wednesday: sheetOf(ROWS.with(4, ROWS[4].with(4, "12"))),
  };
  expect(read(xlsxOf(sheets))).toEqual([
    LINE,
    OTHER_LINE,
    'On the sheet "Wednesday": "12" at r5c5 is neither a digit nor a blank.',
  ]);
});

test("places a grid with an empty edge by the rules or its borders, and otherwise says that it can't", () => {
  const topless = HARD.solution.map((digit, cell) => (cell < 9 || cell % 2 ? 0 : digit));
  expect(readSheet(sheetOf(rowsOf(topless), 3, 3))).toEqual([toLine(topless)]);
  // No digit is in two bands, so this has no repeats wherever it begins.
  const loose = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((row) =>
    NINE.map((column) =>
      row > 0 && column === row
        ? row
        : row === 1 && column === 0
          ? 9
          : row === 8 && column === 4
            ? 9
            : 0,
    ),
  );
  expect(readSheet(sheetOf(rowsOf(loose, ""), 3, 3))).toEqual([toLine(loose)]);
  expect(readSheet(sheetOf(rowsOf(loose), 3, 3))).toEqual([
    expect.stringContaining("unclear where"),
  ]);
});

test("reads an .ods", () => {
  const cell = (digit: number | string | null) =>
    digit
      ? `<table:table-cell office:value="${digit}"><text:p>${digit}</text:p></table:table-cell>`
      : "<table:table-cell/>";
  const rows = ROWS.map((row) => `<table:table-row>${row.map(cell).join("")}</table:table-row>`)
    .join("")
    .replaceAll(
      "<table:table-cell/>".repeat(2),
      '<table:table-cell table:number-columns-repeated="2"/>',
    );
  const rest =
    '<table:table-row table:number-rows-repeated="1048567"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>';
  expect(
    read(zipOf({ "content.xml": `<office:spreadsheet><table:table>${rows}${rest}</table:table>` })),
  ).toEqual([LINE]);
});

test("reads a small grid under a title, and names a sheet of another size", () => {
  const sheet = (size: number) => {
    const rows = Array.from({ length: size }, (_, row) => [
      String(row + 1),
      ...Array(size - 2).fill(null),
      String(size - row),
    ]);
    return readSheet(sheetOf([["Junior"], ...rows], 1, 1));
  };
  expect(sheet(6)).toEqual(["1....62....53....44....35....26....1"]);
  expect(sheet(12)).toEqual([expect.stringContaining("a 12×12 grid")]);
});

test.each<[string, () => Uint8Array, string]>([
  ["a cut file", () => SAMPLE.subarray(0, 1200), "damaged"],
  ["a document", () => zipOf({ "word/document.xml": "<w:document/>" }), "a document"],
  ["an archive", () => zipOf({ "puzzle.txt": LINE }), "zip archive"],
  ["a bomb", () => xlsxOf({ One: " ".repeat(34_000_000) }), "too large"],
  [
    "a far cell",
    () => xlsxOf({ One: '<row r="999999"><c r="XFD1"><v>1</v></c></row>' }),
    "too large",
  ],
  [
    "a long text, often",
    () => xlsxOf({ One: '<row><c t="s"><v>0</v></c></row>'.repeat(1000) }, ["a".repeat(100_000)]),
    "too large",
  ],
])("refuses %s", (_, make, words) => {
  expect(read(make())).toContain(words);
});

test("it never throws on a mangled workbook", () => {
  fc.assert(
    fc.property(
      fc.nat(SAMPLE.length - 1),
      fc.nat(255),
      (at, byte) => void read(Uint8Array.from(SAMPLE).with(at, byte)),
    ),
    { numRuns: 300, seed: 1 },
  );
});

test.each([
  ["%PDF-1.7", "a PDF"],
  ["\xd0\xcf\x11\xe0", "Office file"],
  ["\x1f\x8b\x08", "compressed"],
  ["RIFF\0\0\0\0WEBP", "a picture"],
])("names a file by its first bytes %#", (head, words) => {
  expect(unsupportedFileError(Buffer.from(head, "latin1"))).toContain(words);
});
