// npm run bench:variants FILE [FOLDER]: solves and proves unique each puzzle of a file with a set's name, a solution and
// an f-puzzles link on each line. FOLDER is a checkout of sigh's Interactive Sudoku Solver, to be timed beside it.
// Then it times generating each kind, beside Simon Tatham's Solo if `sgt-solo` is installed.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { generate } from "../lib/solver/generator/generate";
import { toPuzzle } from "../lib/solver/puzzle";
import { quantile } from "../lib/solver/trial/statistics";
import type { Difficulty } from "../lib/sudoku/difficulty";
import { toLine } from "../lib/sudoku/grid";
import { cluesIn } from "../lib/sudoku/notation/cells";
import { readPuzzles } from "../lib/sudoku/notation/read";
import { type Clues, toPuzzleText } from "../lib/sudoku/puzzle-text";
import { shapeOf } from "../lib/sudoku/shape";
import { linesOf } from "./puzzle-sets";

const [file, peerFolder] = [process.argv.at(2), process.argv.at(3)];
if (file === undefined) throw new Error("Name a file of puzzles.");

interface Peer {
  SudokuBuilder: { build(constraint: unknown): { countSolutions(limit: number): number } };
  SudokuParser: { parseText(text: string): unknown };
}

async function loadPeer(folder: string): Promise<(clues: Clues) => boolean> {
  // It is written for a browser.
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
  const { SudokuBuilder } = (await import(resolve(folder, "js/solver/sudoku_builder.js"))) as Peer;
  const { SudokuParser } = (await import(resolve(folder, "js/sudoku_parser.js"))) as Peer;
  return ({ givens, rules }) => {
    const { cellName, cells, isJigsaw } = shapeOf(givens, rules);
    const name = (cell: number): string => cellName(cell).toUpperCase();
    const constraints = [
      ...cells.filter((cell) => givens[cell]).map((cell) => `.~${name(cell)}_${givens[cell]}`),
      ...(rules?.cages ?? []).map((cage) => `.Cage~${cage.sum}~${cage.cells.map(name).join("~")}`),
      rules?.diagonals ? ".Diagonal~1.Diagonal~-1" : "",
      isJigsaw ? `.NoBoxes.Jigsaw~${rules?.regions.join("")}` : "",
    ];
    return (
      SudokuBuilder.build(SudokuParser.parseText(constraints.join(""))).countSolutions(2) === 1
    );
  };
}

const puzzles = linesOf(file).flatMap((line) => {
  const [set, solution, link = ""] = line.split("\t");
  return readPuzzles(link).map((reading) => {
    if (!("grid" in reading)) throw new Error(`A puzzle of ${set} can't be read.`);
    return { set, solution, ...cluesIn(reading) };
  });
});
type Entry = (typeof puzzles)[number];

/** A copy of the rules, so that the time includes working out their tables. */
function isSolved({ givens, rules, solution }: Entry): boolean {
  const puzzle = toPuzzle(givens, rules && { ...rules });
  return puzzle.ok && toLine(puzzle.value.solution) === solution;
}

/** The mean of the best of five passes, which leaves out warming up. */
function milliseconds(entries: readonly Entry[], solve: (entry: Entry) => boolean): number {
  const passes = Array.from({ length: 5 }, () => {
    const began = performance.now();
    const wrong = entries.find((entry) => !solve(entry));
    if (wrong) throw new Error(`Not solved: ${toPuzzleText(wrong)}`);
    return performance.now() - began;
  });
  return Math.min(...passes) / entries.length;
}

const peer = peerFolder === undefined ? undefined : await loadPeer(peerFolder);
console.table(
  [...new Set(puzzles.map(({ set }) => set))].map((set) => {
    const entries = puzzles.filter((entry) => entry.set === set);
    const ours = milliseconds(entries, isSolved);
    const theirs = peer && entries[0].givens.length === 81 ? milliseconds(entries, peer) : NaN;
    return {
      set,
      puzzles: entries.length,
      "Seedoku ms": ours.toFixed(2),
      "peer ms": theirs.toFixed(2),
      ratio: (ours / theirs).toFixed(2),
    };
  }),
);

/** Solo's nearest settings. */
const SOLO: readonly [Difficulty, string][] = [
  ["diagonal-hard", "3x3xdi"],
  ["jigsaw-hard", "9jdi"],
  ["killer-easy", "3x3k"],
  ["killer-medium", "3x3k"],
  ["killer-hard", "3x3k"],
];
const SEEDS = 200;

function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

console.table(
  SOLO.map(([difficulty, settings]) => {
    const times = Array.from({ length: SEEDS }, (_, n) =>
      timed(() => generate(difficulty, `bench-${n}`)),
    );
    const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
    let status = null as number | null;
    const theirs = timed(
      () => ({ status } = spawnSync("sgt-solo", ["--generate", "40", settings], { env })),
    );
    return {
      difficulty,
      "mean ms": (times.reduce((a, b) => a + b) / SEEDS).toFixed(0),
      "p95 ms": quantile(times, 0.95).toFixed(0),
      "Solo's mean ms": status === 0 ? (theirs / 40).toFixed(0) : "not installed",
    };
  }),
);
