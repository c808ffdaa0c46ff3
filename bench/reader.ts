// npm run bench:reader: reading ten times as much must take about ten times as long, whatever it is.
import { readPuzzles } from "../lib/sudoku/notation/read";

/** The 49,151 puzzles with 17 givens are the largest usual file, and about the longest that a line may be. */
const SIZES = [4_000, 40_000, 400_000, 4_000_000];
const LINE = `${"1234.....".repeat(9)}\n`;

// prettier-ignore
const KINDS: Record<string, (size: number) => string> = {
  "a puzzle a line": (size) => LINE.repeat(size / 82),
  "nine-line grids": (size) => "1 2 . . . 6 . . 9\n".repeat(size / 18),
  "JSON": (size) => `[${`"${LINE.trim()}",`.repeat(size / 84)}0]`,
  "one line of digits": (size) => "1".repeat(size),
  "one line of spaces": (size) => `${" ".repeat(size)}x`,
  "one line of commas": (size) => ",".repeat(size),
  "one line of tabs": (size) => `${"\t".repeat(size)}x\t1`,
  "one line of words": (size) => "3x3: a # ".repeat(size / 9),
  "open brackets": (size) => "[".repeat(size),
  "combining marks": (size) => `a${"\u0301\u0316".repeat(size / 2)}`,
  "empty lines": (size) => "\n".repeat(size),
  "rules": (size) => "---------\n".repeat(size / 10),
  "a digit a line": (size) => "1\n".repeat(size / 2),
  "prose": (size) => "Try the 3rd one (it is hard), then tell me.\n".repeat(size / 44),
  "candidate grids": (size) => "| 12 345 6 | 78 9 123 | 4 56 789 |\n".repeat(size / 35),
  "open lists": (size) => "a = [1,\n".repeat(size / 8),
  "open tables": (size) => "<table><tr><td>1\n".repeat(size / 17),
  "a wide sheet": (size) => "#,,,,,,,,,,,\n,1,,2,,3,,4,,5,,\n".repeat(size / 30),
  "saved sections": (size) => "[State]\n1\n".repeat(size / 10),
};

function nanosecondsEach(text: string): number {
  const began = performance.now();
  readPuzzles(text);
  return Math.round((1e6 * (performance.now() - began)) / text.length);
}

console.log(
  `Nanoseconds a character, at ${SIZES.map((size) => size.toLocaleString("en")).join(", ")} characters:`,
);
for (const [kind, make] of Object.entries(KINDS)) {
  console.log(
    kind.padEnd(20),
    ...SIZES.map((size) => String(nanosecondsEach(make(size))).padStart(6)),
  );
}
