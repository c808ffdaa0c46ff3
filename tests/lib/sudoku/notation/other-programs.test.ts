import lzString from "lz-string";
import { describe, expect, test } from "vitest";
import { CELLS, EMPTY_GRID } from "@/lib/sudoku/classic";
import { readPuzzles } from "@/lib/sudoku/notation/read";
import { writeGame } from "@/lib/sudoku/notation/write";
import { HARD } from "../../../support/puzzles";

/* One game, written here as each program's own format describes it: an entry in r1c1, and the marks 2 and 9 in r1c2. */

const grid = HARD.givens;
const entries = EMPTY_GRID.with(0, HARD.solution[0]);
const marks = EMPTY_GRID.with(1, 0b1_0000_0010);
const GAME = { grid, entries, marks };

const read = (text: string) =>
  readPuzzles(text).map((reading) => ({ ...reading, line: undefined }));
const refusal = (cause: string) => ({ error: expect.stringContaining(cause) });
const inRows = <Item>(cells: Item[]) =>
  CELLS.slice(0, 9).map((row) => cells.slice(9 * row, 9 * row + 9));

describe("OpenSudoku", () => {
  const VERSIONS = {
    1: (bits: number) => (bits ? "2,9," : "-"),
    2: (bits: number) => (bits ? `${bits}|` : "0"),
    3: (bits: number) => `${bits}`,
    4: (bits: number) => `${bits & 2}|${bits & 256}`,
    5: (bits: number) => `${bits}|0|3`,
  };
  const dataIn = (version: string) =>
    `version: ${version}&#10;` +
    CELLS.map(
      (cell) =>
        `${grid[cell] || entries[cell]}|${VERSIONS[version](marks[cell])}|${grid[cell] ? 0 : 1}|`,
    ).join("");
  const exportOf = (data: string[], between = "\n") =>
    `<opensudoku version="2"><folder name="Train">${data.map((each) => `<game state="0" data="${each}" command_stack="1|c4|0|0|9|0|" />`).join(between)}</folder></opensudoku>`;

  test.for(["\n", ""])(
    "an export gives every game of every version, set apart by %j",
    (between) => {
      expect(read(exportOf(Object.keys(VERSIONS).map(dataIn), between))).toEqual(
        Array(5).fill(GAME),
      );
    },
  );

  test("a damaged game is reported, and the others are read", () => {
    expect(read(exportOf([dataIn("3"), dataIn("3").slice(0, -20), dataIn("4")]))).toEqual([
      GAME,
      refusal("damaged"),
      GAME,
    ]);
  });
});

describe("f-puzzles", () => {
  const cells = CELLS.map((cell) => ({
    ...(grid[cell]
      ? { value: grid[cell], given: true }
      : entries[cell] && { value: entries[cell] }),
    ...(marks[cell] && { centerPencilMarks: [2], cornerPencilMarks: [9] }),
  }));
  const packed = (more = {}) =>
    lzString.compressToBase64(
      JSON.stringify({ size: 9, grid: inRows(cells), title: "A", ...more }),
    );

  test.for([
    `https://f-puzzles.com/?load=${packed()}`,
    `Try https://sudokupad.app/fpuzzles${encodeURIComponent(packed({ arrow: [] }))} tonight`,
    `https://sudokupad.app/?puzzleid=fpuzzles${packed({ ruleset: "Normal sudoku rules apply." })}`,
  ])("link %# gives its game", (link) => {
    expect(read(link)).toEqual([{ ...GAME, credit: { title: "A", author: "" } }]);
  });

  test.for([
    [{ killercage: [{ cells: ["R1C1"] }], antiknight: true }, "with the anti-knight rule"],
    [{ "diagonal+": true }, "only one diagonal"],
    [{ renban: [{}] }, "renban"],
    [{ ruleset: "Cells a knight's move apart differ." }, "rules of its own"],
    [{ grid: inRows(cells.with(0, { region: 1 })) }, "regions of unequal size"],
    [{ size: 8, grid: Array(8).fill(Array(8).fill({})) }, "8×8"],
  ] as const)("one with other rules names them, and gives no grid: %#", ([more, cause]) => {
    expect(read(`https://f-puzzles.com/?load=${packed(more)}`)).toEqual([refusal(cause)]);
  });

  test.for([
    ["https://sudokupad.app/abc123xyz", "holds no grid"],
    ["https://f-puzzles.com/?id=yx3k9abc", "holds no grid"],
    [`https://f-puzzles.com/?load=${packed().slice(0, 90)}`, "cut short"],
  ])("%s is refused", ([link, cause]) => {
    expect(read(link)).toEqual([refusal(cause)]);
  });
});

test("a SudokuWiki link gives its game, or says that it was cut short", () => {
  const valueIn = (cell: number) =>
    grid[cell] || (entries[cell] && 9 + entries[cell]) || (marks[cell] && 18 + marks[cell]);
  const packed = CELLS.map((cell) => valueIn(cell).toString(36).padStart(2, "0")).join("");
  const link = `https://www.sudokuwiki.org/sudoku.htm?bd=S9B${packed}`;
  expect([link, link.slice(0, -9)].map(read)).toEqual([[GAME], [refusal("cut short")]]);
});

test("KSudoku goes column by column, and its other kinds are named", () => {
  const values = CELLS.map((index) => "_bcdefghij"[grid[9 * (index % 9) + Math.floor(index / 9)]]);
  const save = (type: string) =>
    `<ksudoku><game><puzzle><graph order="9" type="sudoku" specific-type="${type}"/><values>${values.join("")}</values></puzzle>
     <history><simple-event index="9" value="${HARD.solution[1]}" given="false"/></history></game></ksudoku>`;
  expect(["Plain", "XSudoku"].map((type) => read(save(type)))).toEqual([
    [{ grid, entries: EMPTY_GRID.with(1, HARD.solution[1]) }],
    [refusal("XSudoku")],
  ]);
});

test.for(["arab", "arabext", "deva", "beng", "thai", "mymr", "fullwide", "mathbold", "hanidec"])(
  "the digits of %s are digits",
  (numberingSystem) => {
    const { format } = new Intl.NumberFormat("en", { numberingSystem });
    const rows = inRows([...grid]).map((row) => row.map((digit) => format(digit)).join(" "));
    expect(read(rows.join("\n"))).toEqual([{ grid }]);
  },
);

test("saved digits that don't fit their puzzle are reported", () => {
  const state = grid.map((digit) => digit && (digit % 9) + 1);
  const section = (digits: readonly number[]) =>
    inRows([...digits])
      .map((row) => row.join(""))
      .join("\n");
  expect(read(`[Puzzle]\n${section(grid)}\n[State]\n${section(state)}`)).toEqual([
    { grid },
    refusal("left out"),
  ]);
});

test.for(["sdk", "json"] as const)("a game that is exported as %s comes back whole", (format) => {
  expect(read(writeGame({ givens: grid }, { entries, marks }, format))).toEqual([GAME]);
});
