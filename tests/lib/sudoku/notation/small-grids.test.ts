import lzString from "lz-string";
import { describe, expect, test } from "vitest";
import { generate } from "@/lib/solver/generator/generate";
import { cellsWhere, toLine } from "@/lib/sudoku/grid";
import { readPuzzles } from "@/lib/sudoku/notation/read";
import { FORMAT_NAMES, writeGame, writePuzzles } from "@/lib/sudoku/notation/write";
import { HARD } from "../../../support/puzzles";

const gridsIn = (text: string) =>
  readPuzzles(text).map((each) => ("grid" in each ? toLine(each.grid) : each));

describe.each(["4x4-medium", "6x6-medium"])("a %s puzzle", (difficulty) => {
  const { givens, solution } = generate(difficulty, "read");
  const line = toLine(givens);
  const size = Math.sqrt(line.length);
  const rows = line.match(new RegExp(`.{${size}}`, "g"));
  const fPuzzle = {
    size,
    grid: rows.map((row) =>
      [...row].map((each) => (each === "." ? {} : { value: Number(each), given: true })),
    ),
  };

  test.each([
    ["a line", line],
    ["a line with zeros", givens.join("")],
    ["spaced", [...line].join(" ")],
    ["rows", rows.join("\r\n")],
    ["rows under a title", `Monday\n\n${rows.map((row) => [...row].join(" ")).join("\n")}\n`],
    ["a spreadsheet's rows", rows.map((row) => [...row].join("\t").replaceAll(".", "")).join("\n")],
    [
      "a page's table",
      `<table><tr><td>${rows
        .map((row) => [...row].join("<td>"))
        .join("<tr><td>")
        .replaceAll(".", "")}</table>`,
    ],
    [
      "a source list",
      `grid = [[${rows
        .map((row) => [...row].join(", "))
        .join("],\n[")
        .replaceAll(".", "0")}]]`,
    ],
    [
      "an id of Tatham's Solo",
      `2x${size / 2}:${line.replaceAll(/\.+/g, (run) => (run.length + 9).toString(36))}`,
    ],
    ["a JSON list", JSON.stringify(givens)],
    ["JSON rows", JSON.stringify(rows)],
    ["a JSON field", JSON.stringify({ puzzle: line })],
    ["our own link", `Try http://host/solo/custom/${givens.join("")}.`],
    [
      "an f-puzzles link",
      `https://f-puzzles.com/?load=${lzString.compressToBase64(JSON.stringify(fPuzzle))}`,
    ],
  ])("is read from %s", (_, text) => {
    expect(gridsIn(text)).toEqual([line]);
  });

  test("is read twice from rows with no gap between them", () => {
    expect(gridsIn([...rows, ...rows].join("\n"))).toEqual([line, line]);
  });

  test("with a row too many or too few, or a square too few, gets an error that names its size", () => {
    const solved = toLine(solution).match(new RegExp(`.{${size}}`, "g"));
    for (const wrong of [solved.slice(1), [...solved, solved[0]]])
      expect(gridsIn(wrong.join("\n"))).toMatchObject([
        { error: `The grid has ${wrong.length} rows, not ${size}.` },
      ]);
    if (size === 6)
      expect(gridsIn(line.slice(0, -1))).toMatchObject([
        { error: "There are 35 squares, not 36." },
      ]);
  });

  test.each(FORMAT_NAMES)("is written as %s, and read again beside a classic", (format) => {
    expect(gridsIn(writePuzzles([{ givens }, HARD, { givens }], format))).toEqual([
      line,
      toLine(HARD.givens),
      line,
    ]);
  });

  test.each(["sdk", "json"])("keeps its digits and notes in %s", (format) => {
    const [first, second] = cellsWhere(givens, (digit) => digit === 0);
    const blank = givens.map(() => 0);
    const progress = {
      entries: blank.with(first, solution[first]),
      marks: blank.with(second, 0b101),
    };
    expect(readPuzzles(writeGame({ givens }, progress, format))).toMatchObject([
      { grid: givens, ...progress },
    ]);
  });
});

test.each([16, 36])("a classic that was cut short at %i is no small grid", (length) => {
  for (let seed = 0; seed < 30; seed++) {
    const text = toLine(generate("easy", `cut-${seed}`).givens).slice(0, length);
    expect(
      readPuzzles(text).filter((each) => "grid" in each),
      text,
    ).toEqual([]);
  }
});
