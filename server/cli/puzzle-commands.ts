import { type Command, Option } from "commander";
import { capitalise } from "@/lib/basics/format";
import { randomSeed } from "@/lib/links/random-names";
import { normaliseSeed } from "@/lib/links/seed";
import { explain } from "@/lib/solver/explain";
import { generate } from "@/lib/solver/generator/generate";
import { grade } from "@/lib/solver/grading/grade";
import type { Puzzle } from "@/lib/solver/puzzle";
import { DIFFICULTIES, type Difficulty } from "@/lib/sudoku/difficulty";
import { toLine } from "@/lib/sudoku/grid";
import { describeError } from "@/lib/sudoku/notation/read";
import {
  CANNOT_WRITE,
  canWrite,
  FORMAT_NAMES,
  FORMATS,
  toLineOrLink,
  type FormatName,
} from "@/lib/sudoku/notation/write";
import type { Clues } from "@/lib/sudoku/puzzle-text";
import { isVariant } from "@/lib/sudoku/rules";
import { say } from "@/lib/words/words";
import { forEachGrid, forEachPuzzleIn } from "./input";
import { FILE_ARGUMENT, JSON_OPTION, subcommand, wholeNumber } from "./options";
import {
  clearProgress,
  EXIT,
  flush,
  print,
  printError,
  printLine,
  printResult,
  showProgress,
} from "./output";

interface Flags {
  readonly json?: true;
}

type Answer = readonly [fields: object, plain: string];

const fieldsOf = ({ givens, rules }: Clues): object => ({
  givens: toLine(givens),
  ...(isVariant(rules) && { rules }),
});

function solved(puzzle: Puzzle): Answer {
  const solution = toLine(puzzle.solution);
  return [{ status: "unique", solution }, solution];
}

function graded(puzzle: Puzzle): Answer {
  const fields = grade(puzzle);
  return [
    fields,
    [fields.rating.toFixed(1), fields.difficulty, fields.technique, fields.effort].join("\t"),
  ];
}

function explained(puzzle: Puzzle): Answer {
  const steps = explain(puzzle);
  const told = steps.map(
    ({ technique, reason, conclusion }, index) =>
      `${String(index + 1).padStart(3)}. ${capitalise(technique)}: ${reason} ${conclusion}`,
  );
  return [{ steps }, [toLineOrLink(puzzle), ...told, toLine(puzzle.solution), ""].join("\n")];
}

/** A puzzle without a single solution keeps its line in the output too. */
function answerEach(
  file: string | undefined,
  flags: Flags,
  answer: (puzzle: Puzzle) => Answer,
): Promise<void> {
  const tell = (line: number, [fields, plain]: Answer): void =>
    printResult(flags, { line, ...fields }, plain);
  return forEachPuzzleIn(
    file,
    (puzzle, line) => tell(line, answer(puzzle)),
    (status, line) => tell(line, [{ status }, status]),
  );
}

async function generatePuzzles(
  flags: Flags & { difficulty: Difficulty; seed?: string; count?: number },
): Promise<void> {
  const { difficulty, count } = flags;
  const base = normaliseSeed(flags.seed ?? randomSeed());
  if (!base.ok) return printError(say(base.error), EXIT.wrongCall);
  const longest = count === undefined ? base : normaliseSeed(`${base.value}-${count}`);
  if (!longest.ok) return printError(say(longest.error), EXIT.wrongCall);
  if (flags.seed === undefined && !flags.json)
    process.stderr.write(`Seed: ${difficulty}/${base.value}\n`);
  for (let n = 1; n <= (count ?? 1); n++) {
    const seed = count === undefined ? base.value : `${base.value}-${n}`;
    const puzzle = generate(difficulty, seed);
    printResult(flags, { seed, difficulty, ...fieldsOf(puzzle) }, toLineOrLink(puzzle));
    await flush();
    // Gives a closed pipe the chance to be noticed.
    await new Promise(setImmediate);
    if (!process.stdout.isTTY) showProgress(() => `${n} of ${count ?? 1}`);
  }
  clearProgress();
}

async function convert(
  file: string | undefined,
  { to, json }: Flags & { to: FormatName },
): Promise<void> {
  const { open, grid: write, between, close } = FORMATS[to];
  let written = 0;
  await forEachGrid(file, (puzzle, line) => {
    if (json) printLine(JSON.stringify({ line, ...fieldsOf(puzzle) }));
    else if (!canWrite(puzzle, to))
      printError(describeError({ line, error: CANNOT_WRITE }), EXIT.badPuzzle);
    // Whole lines go out at once, for a reader at the other end of a pipe.
    else if (to === "line" || to === "fpuzzles") printLine(write(puzzle));
    else print((written++ === 0 ? open : between) + write(puzzle));
  });
  if (written > 0) print(close);
  await flush();
}

export function addPuzzleCommands(program: Command): void {
  subcommand(program, "generate", "print the puzzle that a seed names", [
    "seedoku generate --difficulty hard --seed amber-otter-42",
    "seedoku generate --difficulty easy --seed book --count 50",
    "seedoku generate --difficulty killer-medium",
  ])
    .addOption(
      new Option("-d, --difficulty <level>", "how hard")
        .choices(DIFFICULTIES)
        .makeOptionMandatory(),
    )
    .option("-s, --seed <text>", "any short text (default: a new seed)")
    .option("-n, --count <n>", "print the puzzles of SEED-1, SEED-2 …", wholeNumber(1))
    .option(...JSON_OPTION)
    .action(generatePuzzles);

  const forEachPuzzle = (command: Command, answer: (puzzle: Puzzle) => Answer): Command =>
    command
      .argument(...FILE_ARGUMENT)
      .option(...JSON_OPTION)
      .action((file: string | undefined, flags: Flags) => answerEach(file, flags, answer));
  forEachPuzzle(
    subcommand(program, "solve", "print each puzzle's solution, or none, or many", [
      "seedoku solve puzzles.txt",
      "seedoku generate -d master | seedoku solve",
    ]),
    solved,
  );
  forEachPuzzle(
    subcommand(
      program,
      "grade",
      "print each puzzle's rating, difficulty, hardest technique and effort",
      ["seedoku grade puzzles.txt | sort -n"],
    ),
    graded,
  );
  forEachPuzzle(
    subcommand(program, "explain", "solve each puzzle as a person would, step by step", [
      "seedoku explain saturday.sdk",
    ]),
    explained,
  );

  subcommand(program, "convert", "write each puzzle again, in another form", [
    "seedoku convert sheet.csv",
    "seedoku generate -d easy | seedoku convert --to boxed",
  ])
    .argument(...FILE_ARGUMENT)
    .addOption(
      new Option("--to <format>", "the form to write").choices(FORMAT_NAMES).default("line"),
    )
    .addOption(new Option(...JSON_OPTION).conflicts("to"))
    .action(convert);
}
