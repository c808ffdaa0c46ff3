import { expect, test } from "vitest";
import { parseKey } from "@/lib/links/key";
import { generate } from "@/lib/solver/generator/generate";
import { cluesIn } from "@/lib/sudoku/notation/cells";
import { readPuzzles } from "@/lib/sudoku/notation/read";
import { writeGame, writePuzzles } from "@/lib/sudoku/notation/write";
import { fromPuzzleText, toPuzzleText } from "@/lib/sudoku/puzzle-text";
import { linkTo } from "../../../support/variants";

const jigsaw = generate("jigsaw-easy", "mixed");
const MIXED = {
  givens: jigsaw.givens,
  rules: {
    ...jigsaw.rules,
    diagonals: true,
    cages: [
      { cells: [0, 1], sum: 9 },
      { cells: [71, 80], sum: 0 },
    ],
  },
  credit: { title: "<b>Été</b> 数独 🧩??>", author: "A-t_" },
};
const TEXT = toPuzzleText(MIXED);

test("any mix of rules, with its title and author, survives every link that holds it", () => {
  const link = writePuzzles([MIXED], "fpuzzles").trim();
  for (const text of [
    link,
    writePuzzles([MIXED], "line"),
    `https://sudokupad.app/fpuzzles${encodeURIComponent(link.split("load=")[1])}`,
    `\uFEFFTry ${link}.\r\n`,
    TEXT,
    `Join me: https://example.org/race/custom/${TEXT}/abcd1234.`,
    `https://example.org/watch?puzzle=${TEXT}`,
  ])
    expect(readPuzzles(text).map(cluesIn)).toEqual([MIXED]);
  expect(parseKey(`coop/custom/${TEXT}/abcd`).value.name).toBe(TEXT);
});

test("a link's text never changes", () => {
  const text = "1000000000000000-x-j0001021122312333-k03aaab00dcdd-tQQpC";
  const clues = fromPuzzleText(text);
  expect(clues).toMatchObject({
    rules: {
      size: 4,
      diagonals: true,
      cages: [
        { cells: [0, 1], sum: 3 },
        { cells: [14, 15], sum: 0 },
      ],
    },
    credit: { title: "A", author: "B" },
  });
  expect(toPuzzleText(clues)).toBe(text);
});

test("an exported game keeps its digits and notes", () => {
  const { givens, rules } = generate("killer-medium", "game");
  const [entries, marks] = [givens.with(3, 7), givens.with(5, 0b101)];
  expect(readPuzzles(writeGame({ givens, rules }, { entries, marks }, "fpuzzles"))).toEqual([
    { line: 1, grid: givens, rules, entries, marks },
  ]);
});

test.each([
  `${"0".repeat(81)}-j${"0".repeat(81)}`,
  `${"0".repeat(81)}-j0001112`,
  `${"0".repeat(81)}-k03aaab04abac`,
  `${"0".repeat(81)}-k03aaa`,
  `${"0".repeat(16)}-k03aaai`,
])("rules that are unsound or cut short are an error, and never a plain puzzle: %#", (text) => {
  expect(readPuzzles(text)).toEqual([{ line: 1, error: "That link's puzzle can't be read." }]);
});

const cage = (value, ...cells) => ({ cells, value });

test.each([
  [
    { thermometer: [{}], arrow: [{}], killercage: [cage("3", "R1C1", "R1C2")] },
    "with thermometers and arrows.",
  ],
  [{ difference: [{}] }, "Kropki dots"],
  [{ "diagonal+": true }, "only one diagonal"],
  [{ killercage: [cage("3", "R1C1", "R1C2"), cage("4", "R1C2", "R1C3")] }, "unusual cages"],
  [{ killercage: [cage("<10", "R1C1")] }, "unusual cages"],
  [{ killercage: [cage("3", "R0C1")] }, "unusual cages"],
  [{ killercage: [null] }, "unusual cages"],
  [{ grid: Array(9).fill(Array(9).fill({ region: 0 })) }, "regions of unequal size"],
  [
    { killercage: [cage("3", "R1C1", "R1C2")], ruleset: "No knight's move repeats." },
    "rules of its own",
  ],
])("other rules are refused by name: %j", (fields, words) => {
  expect(readPuzzles(linkTo(fields))).toEqual([{ line: 1, error: expect.stringContaining(words) }]);
});

test("a description of the rules that a link has is no other rule", () => {
  const ruleset =
    "Normal rules apply. Digits in a cage sum to the clue, and may not repeat within a cage or on a marked diagonal, even if other rules allow it.";
  const fields = {
    ruleset,
    "diagonal+": true,
    "diagonal-": true,
    killercage: [cage(3, "R1C1", "R1C2")],
  };
  expect(readPuzzles(linkTo(fields))).toMatchObject([
    { rules: { diagonals: true, cages: [{ sum: 3 }] } },
  ]);
});
