import { fstatSync } from "node:fs";
import type { Command } from "commander";
import { pluralise } from "@/lib/basics/plural";
import { generate } from "@/lib/solver/generator/generate";
import type { Estimate } from "@/lib/solver/trial/statistics";
import { runTrial, type Spread, type TrialRow } from "@/lib/solver/trial/trial";
import type { Grid } from "@/lib/sudoku/grid";
import { describeError } from "@/lib/sudoku/notation/read";
import { isClassic } from "@/lib/sudoku/rules";
import { forEachPuzzleIn } from "./input";
import { JSON_OPTION, subcommand, wholeNumber } from "./options";
import { clearProgress, EXIT, flush, printError, printLine, showProgress } from "./output";

const OWN_PUZZLES = 100;

const whole = (value: number): string => Math.round(value).toLocaleString("en");
const interval = ({ value, low, high }: Estimate, show: (value: number) => string): string =>
  `${show(value)} (${show(low)}–${show(high)})`;

function printTable(
  title: string,
  rows: readonly TrialRow[],
  spreadOf: (row: TrialRow) => Spread,
): void {
  const cells = [
    [title, "", "median (95% CI)", "p90", "p99", "ratio (95% CI)", "over budget"],
    ...rows.map((row) => {
      const { median, p90, p99, ratio } = spreadOf(row);
      return [
        row.strategy,
        row.backtracking,
        interval(median, whole),
        whole(p90),
        whole(p99),
        interval(ratio, (value) => value.toFixed(2)),
        `${row.overBudget}/${row.runs}`,
      ];
    }),
  ];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  for (const row of cells)
    printLine(
      row
        .map((cell, column) =>
          column < 2 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]),
        )
        .join("  "),
    );
  printLine("");
}

async function trial(
  file: string | undefined,
  flags: { shuffles: number; budget: number; limit: number; json?: true },
): Promise<void> {
  const puzzles: Grid[] = [];
  const hasNoInput = file === undefined && fstatSync(0).isCharacterDevice();
  if (hasNoInput) {
    for (let n = 1; n <= Math.min(OWN_PUZZLES, flags.limit); n++)
      puzzles.push(generate("master", `trial-${n}`).givens);
  } else
    await forEachPuzzleIn(file, ({ givens, rules }, line) => {
      if (!isClassic(givens, rules))
        printError(
          describeError({ line, error: "Only classic 9×9 puzzles can be tried." }),
          EXIT.badPuzzle,
        );
      else if (puzzles.length < flags.limit) puzzles.push(givens);
    });
  if (puzzles.length === 0) return;

  const rows = runTrial(puzzles, {
    ...flags,
    now: () => performance.now(),
    onProgress: (done) => showProgress(() => `${done} of ${pluralise(puzzles.length, "puzzle")}`),
  });
  clearProgress();
  if (flags.json) for (const row of rows) printLine(JSON.stringify(row));
  else {
    printLine(
      `${pluralise(puzzles.length, "puzzle")}, ${pluralise(flags.shuffles, "shuffle")} each, at most ${pluralise(flags.budget, "node")} a run.`,
    );
    printLine("Ratios are geometric means of paired runs, against fewest-first with a trail.\n");
    printTable(
      "Nodes",
      rows.filter(({ backtracking }) => backtracking === "trail"),
      ({ nodes }) => nodes,
    );
    printTable("Microseconds", rows, ({ microseconds }) => microseconds);
    printTable("Stack bytes", rows, ({ stackBytes }) => stackBytes);
  }
  await flush();
}

export function addTrialCommand(program: Command): void {
  subcommand(program, "trial", "compare ways of searching, on the same puzzles", [
    "seedoku trial",
    "seedoku trial puzzles.txt --shuffles 0",
  ])
    .argument("[file]", "puzzles (default: standard input, or on a terminal some of our own)")
    .option("--shuffles <n>", "disguises of each puzzle; 0 takes it as written", wholeNumber(0), 3)
    .option("--budget <nodes>", "give a run up after this many nodes", wholeNumber(1), 100_000)
    .option("--limit <n>", "take only the first puzzles", wholeNumber(1), 200)
    .option(...JSON_OPTION)
    .action(trial);
}
