import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { seedInLink } from "@/lib/links/puzzle-link";
import { blankBoard } from "@/lib/room/board/board";
import { formatCandidateGrid, formatFragment, layersOf } from "@/lib/room/board/position-text";
import { MODES } from "@/lib/room/modes";
import { generate } from "@/lib/solver/generator/generate";
import { candidatesOf } from "@/lib/sudoku/candidates";
import { EMPTY_GRID } from "@/lib/sudoku/classic";
import { digitsOf, only } from "@/lib/sudoku/digit-set";
import { toLine } from "@/lib/sudoku/grid";
import { isLink } from "@/lib/sudoku/notation/cells";
import { PuzzleReader, readPuzzles } from "@/lib/sudoku/notation/read";
import { writePuzzles } from "@/lib/sudoku/notation/write";
import { shapeFor } from "@/lib/sudoku/shape";
import { say } from "@/lib/words/words";
import { HARD } from "../../../support/puzzles";

const read = (text: string) =>
  readPuzzles(text).map((each) =>
    "grid" in each ? toLine(each.grid) : "error" in each ? each.error : each.link,
  );
const sample = (name: string) => readFileSync(`tests/fixtures/formats/${name}`, "utf8");

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const inRows = <Item>(cells: readonly Item[]) =>
  NINE.map((row) => cells.slice(9 * row, 9 * row + 9));
const [LINE, DIGITS] = [toLine(HARD.givens), HARD.givens.join("")];
const OTHER = toLine(generate("easy", "kinds").givens);
const ROWS = inRows(HARD.givens);
const BOXED = writePuzzles([HARD], "boxed");
const lines = (row: (digits: number[], index: number) => string, between = "\n") =>
  ROWS.map(row).join(between);
const lists = (
  open: string,
  comma: string,
  close: string,
  between: string,
  cell = (digit: number) => `${digit}`,
) => lines((row) => open + row.map(cell).join(comma) + close, between);
const blank = (text: string) => (digit: number) => `${digit || text}`;
const cut = (text: string, width: number, end = "\n") =>
  (text.match(new RegExp(`.{1,${width}}`, "g")) ?? []).join(end);
const fold = (text: string, width: number) =>
  text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n");
const html = (cell: (digit: number) => string, head = "") =>
  lists(`<tr class="r">${head}`, "", "</tr>", "\n", cell);

test.each(
  Object.entries({
    C: `#include <stdio.h>\nint main(void) {\n  int grid[9][9] = {${lists("{", ", ", "}", ", /* 1 2 */\n    ")}};\n  return solve(grid, 0, 0);\n}`,
    "C, flat": `static const int grid[81] = { ${fold(HARD.givens.join(", "), 60)} };`,
    Java: `int[][] board = new int[][] { ${lists("new int[] {", ", ", "}", ",\n")} };`,
    "Java chars": `char[][] board = {${lists("{", ",", "}", ",\n", (digit) => `'${digit || "."}'`)}};`,
    "C#": `var grid = new int[9, 9] { ${lists("{ ", ", ", " }", ", // row 3\n")} };`,
    Go: `board := [9][9]int{${lists("[9]int{", ", ", "}", ",\n")}}`,
    LeetCode: `Input: board = [${lists("[", ",", "]", ",", (digit) => `"${digit || "."}"`)}]`,
    "Python's None": `board = (${lists("(", ", ", ")", ",\n", blank("None"))})`,
    "Python's strings": `rows = [${lists('"', "", '"', ",\n", blank(" "))}]`,
    "a long string": `grid = """${lists("", "", "", "\n")}""".split()`,
    "a string with escapes": `s = "${lists("", "", "", "\\n", blank("."))}"`,
    "joined strings": `String s = ${lists('"', "", '"', " +\n    ", blank("."))};`,
    "a Python prompt": `>>> g = np.array([${lists("[", ", ", "]", ",\n... ")}], dtype=np.int8).reshape(9, 9)`,
    "NumPy's floats": `[${lists("[", " ", "]", "\n ", (digit) => `${digit}.`)}]`,
    "NumPy's scalars": `[${lists("[", ", ", "]", ", ", (digit) => `np.int64(${digit})`)}]`,
    pandas: `     ${NINE.join("    ")}\n${lines((row, index) => `${index}  ${row.map((digit) => (digit ? `${digit}.0` : "NaN")).join("  ")}`)}`,
    R: `m <- matrix(c(${lists("", ", ", "", ",\n  ", blank("NA"))}), nrow = 9, byrow = TRUE)`,
    "R's rbind": `m <- rbind(${lists("c(", ", ", ")", ",\n", (digit) => `${digit}L`)})`,
    "R's output": `> m\n      ${NINE.map((index) => `[,${index + 1}]`).join(" ")}\n${lines((row, index) => ` [${index + 1},]    ${row.map(blank("NA")).join("   ")}`)}`,
    "R's CSV": `"",${NINE.map((index) => `"V${index + 1}"`).join()}\n${lines((row, index) => `"${index + 1}",${row.map(blank("NA")).join()}`)}`,
    "a row to a statement": lines((row, index) => `g[${index}] = new int[]{${row.join(", ")}};`),
    BASIC: lines((row, index) => `${100 + 10 * index} DATA ${row.join()}`),
    "a log": lines((row) => `2026-05-01 12:00:01 INFO ${row.join(" ")}`),
    "YAML's strings": `puzzle:\n${lines((row) => `  - "${row.map(blank(".")).join("")}"`)}`,
    "a LaTeX table": lines((row) => `${row.map(blank(" ")).join(" & ")} \\\\ \\hline`),
    "LaTeX's sudoku": `\\begin{sudoku}\n${lines((row) => `|${row.map(blank(" ")).join("|")}|.`)}\n\\end{sudoku}`,
    MATLAB: `A = [${lists("", " ", "", "; ...\n     ")}];`,
    "MATLAB's output": `A =\n\n${lists("     ", "     ", "", "\n", blank("NaN"))}\n`,
    Julia: `9×9 Matrix{Int64}:\n${lists(" ", "  ", "", "\n")}`,
    Rust: `let grid: [[u8; 9]; 9] = [${lists("[", ", ", "]", ",\n", (digit) => `${digit}u8`)}];`,
    "Rust's options": `let g = vec![${lists("vec![", ", ", "]", ",\n", (digit) => (digit ? `Some(${digit})` : "None"))}];`,
    "Rust's debug output": `Board {\n  cells: ${JSON.stringify(ROWS, null, 4)},\n}`,
    Lisp: `(defparameter *board*\n  #2A(${lists("(", " ", ")", " ; row 2\n      ", blank("nil"))}))`,
    Scheme: `(define grid '(${lists("(", " ", ")", "\n", blank("_"))}))`,
    Prolog: `problem(1, [${lists("[", ",", "]", ",\n", blank("_"))}]).`,
    YAML: `grid:\n${lists("  - [", ", ", "]", "\n")}`,
    OCaml: `let g = [| ${lists("[|", "; ", "|]", ";\n")} |]`,
    LaTeX: `\\begin{tabular}{ccccccccc}\n${lists("", " & ", " \\\\ \\hline", "\n")}\n\\end{tabular}`,
    "HTML with headers": `<h1>Sunday</h1>\n<table id=a><caption>No. 5</caption><thead><tr><th></th>${NINE.map((index) => `<th>${index + 1}</th>`).join("")}</tr></thead>\n${html((digit) => `<td style="a: b">${digit || ""}</td>`, "<th>A</th>")}</table>`,
    "HTML with inputs": `<table>${html((digit) => `\n<td>\n<input type="text"\n maxlength=1 ${digit ? `value='${digit}' readonly` : 'value=""'}/>\n</td>`)}</table>`,
    "HTML on one line, unclosed": `<TABLE>${html((digit) => `<TD><b>${digit || "&#160;"}</b>`).replace(/\n|<\/tr>/g, "")}</TABLE>`,
    "HTML that a script writes": `<script>write('<table>${html((digit) => `<td>${digit || ""}`)}</table>')</script>`,
    "HTML rows alone": html((digit) => `<td>${digit || ""}</td>`),
    "HTML boxes": `<table>${NINE.map(
      (box) =>
        `${box % 3 ? "" : "<tr>"}<td><table>${ROWS.slice(box - (box % 3), box - (box % 3) + 3)
          .map(
            (row) =>
              `<tr><td>${row
                .slice(3 * (box % 3), 3 * (box % 3) + 3)
                .map(blank(""))
                .join("<td>")}`,
          )
          .join("")}</table>`,
    ).join("\n")}</table>`,
    "HTML's pre": `<pre class="grid">${BOXED.trim().replaceAll(" ", "&nbsp;")}</pre>`,
    "HTML's breaks": `<p>${lists("", " ", "", "<br>", blank("."))}</p>`,
    "a forum's code": `[code]${lists("", "", "", "\n")}[/code]`,
    "a quoted frame": BOXED.replace(/^(?=.)/gm, "> > "),
    "quoted-printable": cut(LINE, 75, "=\n"),
    "a wrapped sentence": `Hello,\n\n${cut(`Try puzzle 3, it is good: ${LINE} and tell me.`, 50)}\nAnn`,
    "a wrapped link": cut(`https://example.org/sudoku.htm?bd=${DIGITS}&d=3`, 72),
    "a wrapped line under a date": `2026-12-25\n${cut(LINE, 72)}`,
    "a flattened frame of dashes": BOXED.replaceAll(".", "-").replaceAll("\n", " "),
    "a flattened frame with dotted corners": BOXED.replaceAll("+", ".").replaceAll("\n", " "),
    "a flattened frame in a sentence": `Stuck on ${BOXED.replaceAll("\n", " ")} any ideas?`,
    "a Markdown table with an index": `|    | ${NINE.join(" | ")} |\n|${"---:|".repeat(10)}\n${lines((row, index) => `| ${index} | ${row.map(blank(" ")).join(" | ")} |`)}`,
    "a sheet with exponents and a comment": `,${NINE.join()}\n# Exported\n${lines((row, index) => `${index},${row.map((digit) => `${digit}E+00`).join()}`)}`,
    "a sheet with letters and a note": `Week 52;;;;;;;;;;;\n;A;B;C;D;E;F;G;H;I;;\n${lines((row, index) => `${index + 1};${row.map(blank("")).join(";")};;${index === 2 ? '"Hard; 20 min"' : ""}`)}`,
    "a framed grid beside its solution": BOXED.split("\n")
      .map(
        (row, index) =>
          `${writePuzzles([{ givens: HARD.solution }], "boxed").split("\n")[index]}  ${index === 6 ? "=>" : "  "}  ${row}`,
      )
      .join("\n"),
  }),
)("reads %s", (_, text) => {
  expect(read(text)).toEqual([LINE]);
});

test("reads text that is wrapped at any width, quoted or not", () => {
  const flat = BOXED.trim().replaceAll("\n", " ");
  for (let width = 1; width <= 100; width++) {
    const texts = [cut(LINE, width), cut(DIGITS, width), fold(HARD.givens.join(" "), width)];
    if (width >= 25) texts.push(fold(flat, width), cut(flat, width));
    for (const text of texts) {
      expect(read(text), text).toEqual([LINE]);
      expect(read(`Ann wrote:\n${text.replace(/^/gm, "> ")}\n\nThanks`), text).toEqual([LINE]);
    }
    if (81 % width !== 0)
      expect(read(`${cut(LINE, width)}\n${cut(OTHER, width)}`), `${width}`).toEqual([LINE, OTHER]);
  }
});

test("reads each of several grids", () => {
  const others = inRows([...OTHER]);
  const source = `class A {\n int[][] a = {${lists("{", ",", "}", ",\n")}};\n String b = "${OTHER}";\n int[][] c = {${lists("{", ",", "}", ",\n")}};\n}`;
  expect(read(source)).toEqual([LINE, OTHER, LINE]);
  expect(read(lines((row, index) => `${row.join(" ")}    ${others[index].join(" ")}`))).toEqual([
    LINE,
    OTHER,
  ]);
  expect(
    read(lines((row, index) => `,${row.map(blank("")).join()},,${others[index].join()}`)),
  ).toEqual([LINE, OTHER]);
});

test.each([
  [
    lines((row, index) => (index === 2 ? [...row, 0] : index === 5 ? row.slice(1) : row).join("")),
    "Row 3 has 10 squares, not 9.",
  ],
  [
    `g = [${lines((row, index) => `[${(index === 2 ? row.slice(1) : row).join()}]`, ",\n")}]`,
    "Row 3 has 8 squares, not 9.",
  ],
  [
    `g = [${lists("[", ",", "]", ",\n").replace("0", "12")}]`,
    '"12" at r1c1 is neither a digit nor a blank.',
  ],
  [
    lines((row, index) => (index === 2 ? row.slice(1) : row).map(blank("")).join()),
    "Row 3 has 8 squares, not 9.",
  ],
  [
    `Title,,,,,,,,,,\n${lists(",", ",", ",", "\n", blank("")).replace(/\n.*$/, "")}`,
    "The grid has 8 rows, not 9.",
  ],
])("a slip is named and not guessed at %#", (text, message) => {
  expect(read(text)).toEqual([message]);
});

describe("progress", () => {
  // A lone candidate would be taken for a given.
  const marks = candidatesOf(HARD.givens).map((set) =>
    digitsOf(set).length === 1 ? set | (set === 1 ? 2 : 1) : set,
  );
  const words = HARD.givens.map((given, cell) => `${given || digitsOf(marks[cell]).join("")}`);
  const rows = inRows(words);
  const boxes = (row: string[]) =>
    [0, 3, 6]
      .map((at) =>
        row
          .slice(at, at + 3)
          .map((word) => word.padEnd(7))
          .join(" "),
      )
      .join("| ");
  const framed = (row: (text: string, index: number) => string, rule: string) =>
    `${rule}\n${rows.map((each, index) => row(boxes(each), index) + (index % 3 === 2 ? `\n${rule}` : "")).join("\n")}`;
  const hodoku = framed((text) => `| ${text}|`, ":--------+--------+--------:");
  const open = HARD.givens.indexOf(0);
  const entries = EMPTY_GRID.with(open, HARD.solution[open]);
  const state = toLine(HARD.givens.with(open, HARD.solution[open]));
  const saved = (text: string) => readPuzzles(text).map((reading) => ({ ...reading, line: 0 }));

  test.each(
    Object.entries({
      HoDoKu: hodoku,
      "with letters and numbers": `    1    2    3    4    5    6    7    8    9\n${framed((text, row) => `${"ABCDEFGHJ"[row]} | ${text}|`, "  +-----+-----+-----+")}`,
      "with numbered rows": `  c1 c2 c3 c4 c5 c6 c7 c8 c9\n${framed((text, row) => `r${row + 1} ${text}`, "")}`,
      "with a chain's labels": hodoku
        .replace(/ (\d\d) /g, "a$1*")
        .replace(/ (\d)(\d\d) /g, " $1-$2# ")
        .replace(/\*(?=\S)|(?<=[\d*])(?=a)/g, "$& "),
      "with a remark": framed(
        (text, row) => `| ${text}|${row === 3 ? " <- 2 cells" : ""}`,
        "*-----------*",
      ),
      "quoted in code": `[code]\n${hodoku.replace(/^/gm, "> ")}\n[/code]`,
      "in brackets": rows
        .map((row) =>
          row.map((word) => (word.length > 1 ? `{${[...word].join(",")}}` : word)).join(" "),
        )
        .join("\n"),
      "as JSON lists": JSON.stringify(rows.map((row) => row.map((word) => [...word].map(Number)))),
      "between commas": rows.map((row) => row.join()).join("\n"),
      "on one line": words.join(" "),
      flattened: fold(hodoku.replace(/\s+/g, " "), 72),
      "under its puzzle": `${LINE}\n\nAfter basics:\n${hodoku}`,
    }),
  )("a candidate grid %s gives its marks", (_, text) => {
    expect(saved(text)).toEqual([{ line: 0, grid: HARD.givens, marks }]);
  });

  test.each(
    Object.entries({
      sdk: `[Puzzle]\n${cut(LINE, 9)}\n[State]\n${cut(state, 9)}`,
      JSON: JSON.stringify({ state, puzzle: LINE }),
      "JSON, under any names": JSON.stringify({ board: state, initial: LINE }),
      "JSON cells": JSON.stringify(
        [...state].map((digit, cell) =>
          digit === "." ? {} : { value: Number(digit), given: cell !== open },
        ),
      ),
      HoDoKu: `:0000:x:${LINE.replace(".", `+${HARD.solution[open]}`)}:::`,
      OpenSudoku: `<game data="version: 1&#10;${[...state].map((digit, cell) => `${digit === "." ? 0 : digit}|-|${HARD.givens[cell] ? 0 : 1}|`).join("")}"/>`,
    }),
  )("a game saved as %s gives its entries", (_, text) => {
    expect(saved(text)).toEqual([{ line: 0, grid: HARD.givens, entries }]);
  });

  test("entries and marks come together", () => {
    const both = [{ line: 0, grid: HARD.givens, entries, marks: marks.with(open, 0) }];
    const pencil = inRows(marks).map((row) => row.map((set) => digitsOf(set).join("")).join());
    expect(
      saved(
        `[Puzzle]\n${cut(LINE, 9)}\n[State]\n${cut(state, 9)}\n[PencilMarks]\n${pencil.join("\n")}`,
      ),
    ).toEqual(both);
    expect(saved(JSON.stringify({ puzzle: LINE, state, notes: marks.map(digitsOf) }))).toEqual(
      both,
    );
    expect(
      saved(
        inRows(words.with(open, `u${entries[open]}`))
          .map((row) => row.join(" "))
          .join("\n"),
      ),
    ).toEqual(both);
  });

  test("HoDoKu's crossed-out candidates are left off the marks", () => {
    const [digit] = digitsOf(candidatesOf(HARD.givens)[open]);
    expect(saved(`:0000:x:${LINE}:${digit}1${open + 1}::`)).toEqual([
      {
        line: 0,
        grid: HARD.givens,
        marks: candidatesOf(HARD.givens).with(open, candidatesOf(HARD.givens)[open] & ~only(digit)),
      },
    ]);
  });

  test("the samples' progress comes into a game", () => {
    const layers = (name: string) =>
      readPuzzles(sample(name)).map((each) => "grid" in each && layersOf(each))[0] ||
      blankBoard(shapeFor());
    expect(layers("progress.sdx").entry.slice(0, 9)).toEqual([6, 5, 3, 0, 0, 4, 0, 0, 0]);
    expect(layers("library-plus.txt").entry.slice(0, 10)).toEqual([6, 5, 3, 0, 0, 4, 0, 0, 0, 9]);
    expect(layers("with-state.sdk").entry.slice(0, 9)).toEqual([0, 1, 3, 4, 7, 0, 0, 0, 9]);
    for (const name of ["candidates-729.txt", "candidates-braces.txt", "candidates-starred.txt"])
      expect(digitsOf(layers(name).centre[1])).toEqual([3, 5, 6]);
  });

  test("a copied position is one puzzle, with all that its link holds", () => {
    const layers = { ...blankBoard(shapeFor()), entry: entries, colour: EMPTY_GRID.with(80, 3) };
    const text = `${formatCandidateGrid({ givens: HARD.givens, layers })}\nhttp://host/solo/custom/${DIGITS}${formatFragment(layers)}`;
    expect(readPuzzles(text).map((each) => "grid" in each && [each.grid, layersOf(each)])).toEqual([
      [HARD.givens, layers],
    ]);
  });

  test("a stream gives a puzzle at once, and its progress when that comes", () => {
    const reader = new PuzzleReader();
    expect(reader.feed(`${LINE}\n`)).toEqual([{ line: 1, grid: HARD.givens }]);
    expect([...reader.feed(hodoku), ...reader.end()]).toEqual([
      { line: 1, grid: HARD.givens, marks, continues: true },
    ]);
  });
});

describe("what can't be played is named", () => {
  const square = (side: number, cell: (value: number) => string) =>
    Array.from({ length: side }, (_, row) =>
      Array.from({ length: side }, (_, column) =>
        cell((row + 2 * column) % 3 ? 0 : ((row + column) % side) + 1),
      ),
    );
  const letter = (value: number) => (value ? value.toString(17).toUpperCase() : ".");
  const asText = (rows: string[][], between: string, end = "\n") =>
    rows.map((row) => row.join(between)).join(end);

  test.each([12, 16])("a grid of %i rows", (side) => {
    const [letters, numbers] = [square(side, letter), square(side, String)];
    for (const text of [
      asText(letters, ""),
      asText(letters, " "),
      asText(letters, "", ""),
      asText(numbers, " "),
      asText(numbers, ","),
      JSON.stringify(numbers.map((row) => row.map(Number))),
      `grid = [[${asText(numbers, ", ", "],\n[")}]]`,
      `<table><tr><td>${asText(numbers, "<td>", "\n<tr><td>")}</table>`,
    ])
      expect(read(text), text).toEqual([expect.stringContaining(`a ${side}×${side} grid`)]);
  });

  test.each([
    ["SumoCueV1=11J0+0=14J0+2=9J1", "a killer"],
    ["3x3::k:2816:2816:3586:3586:", "a killer"],
    ["3x3k:zzzc,_aa__a_aab_a_,12a7b", "a killer"],
    ["Killer 12\n15: r1c1 r1c2\n7: r1c3 r2c3", "a killer"],
    [JSON.stringify({ grid: inRows(EMPTY_GRID), cages: [{ sum: 3, cells: [0, 1] }] }), "a killer"],
    ["3x4:a1b2c3d4e5f6a1b2c", "a 12×12 grid"],
    ["%PDF-1.4\n1 0 obj\n0000000000 65535 f", "a PDF"],
  ])("%s", (text, words) => {
    expect(read(text)).toEqual([expect.stringContaining(words)]);
  });

  test("but not for a word beside a puzzle", () => {
    expect(read(`A real killer, this one:\n${LINE}`)).toEqual([LINE]);
  });
});

describe("a link of our own", () => {
  const seedIn = (text: string) =>
    readPuzzles(text)
      .filter(isLink)
      .map(({ link }) => seedInLink(link))
      .map((seed) => (seed.ok ? `${seed.value.difficulty}/${seed.value.seed}` : say(seed.error)));

  test.each([
    `/solo/custom/${DIGITS}`,
    `/coop/custom/${DIGITS}/abcd1234?watch`,
    `/watch?puzzle=${DIGITS}&by=program`,
    `/print?seed=custom%2F${DIGITS}&per=2`,
  ])("holds a brought puzzle %#", (path) =>
    expect(read(`https://example.org${path}`)).toEqual([LINE]),
  );

  test.each([
    ["https://example.org/solo/hard/amber-otter-42", "hard/amber-otter-42"],
    ["/race/easy/x", "easy/x"],
    ["Join (localhost:3000/coop/master/Caf%C3%A9/abcd1234?watch).", "master/café"],
    ["http://host/print?seed=hard%2Fbook&per=1", "hard/book"],
    ["http://host/print?difficulty=easy&seed=book", "easy/book"],
    ["http://host/print?seed=book", "medium/book"],
    ["http://host/daily/easy/2026-12-25", "a daily puzzle"],
    ["http://host/daily?difficulty=easy", "a daily puzzle"],
    ["http://host/print?seed=daily/easy/today", "a daily puzzle"],
    ["http://host/quick/easy/abcd1234", "a race with strangers"],
    ["http://host/ghost/easy/abcd1234", "a challenge"],
    ["http://host/review?room=race%2Feasy%2Fx&round=2", "replay"],
    [`http://host/solo/custom/${DIGITS.slice(9)}`, "81 digits"],
  ])("%s is %s", (text, words) => {
    expect(seedIn(text)).toEqual([expect.stringContaining(words)]);
  });

  test("is known in every mode, and passed over where it only says where a grid came from", () => {
    for (const mode of MODES) expect(seedIn(`/${mode}/easy/abcd`)).toHaveLength(1);
    expect(read(`From http://host/solo/hard/x today:\n${LINE}`)).toEqual([LINE]);
  });
});
