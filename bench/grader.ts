// npm run bench:grader FILE…: Spearman's correlation of our rating, effort and expected time with a file's own
// figure, which is the first number after the grid on each line.
import { basename } from "node:path";
import { grade, workOf } from "../lib/solver/grading/grade";
import { toPuzzle } from "../lib/solver/puzzle";
import { mean } from "../lib/solver/trial/statistics";
import { fromLine } from "../lib/sudoku/grid";
import { estimateMs } from "../lib/sudoku/work";
import { linesOf } from "./puzzle-sets";

function centredRanks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map(
    (value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - (values.length - 1)) / 2,
  );
}

function spearman(first: readonly number[], second: readonly number[]): string {
  const [a, b] = [centredRanks(first), centredRanks(second)];
  const product = (x: number[], y: number[]): number =>
    mean(x.map((value, index) => value * y[index]));
  return (product(a, b) / Math.sqrt(product(a, a) * product(b, b))).toFixed(3);
}

if (process.argv.length < 3)
  throw new Error("Name a file whose lines hold a grid and then its rating or solving time.");
const rows = process.argv.slice(2).map((file) => {
  const graded = linesOf(file).flatMap((line) => {
    const match = /([\d.]{81})[ ,\t]+([\d.]+)/.exec(line);
    const puzzle = match && toPuzzle(fromLine(match[1]));
    return puzzle?.ok
      ? [
          {
            theirs: Number(match?.[2]),
            ...grade(puzzle.value),
            time: estimateMs(workOf(puzzle.value.givens)),
          },
        ]
      : [];
  });
  const theirs = graded.map((each) => each.theirs);
  return {
    file: basename(file),
    puzzles: graded.length,
    beyond: graded.filter(({ difficulty }) => difficulty === "beyond").length,
    rating: spearman(
      theirs,
      graded.map(({ rating }) => rating),
    ),
    time: spearman(
      theirs,
      graded.map(({ time }) => time),
    ),
    effort: spearman(
      theirs,
      graded.map(({ effort }) => effort),
    ),
  };
});
console.table(rows);
