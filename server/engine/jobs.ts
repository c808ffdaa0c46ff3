import { diagnose } from "../../lib/solver/diagnose";
import { findTypos } from "../../lib/solver/typos";
import { explain, hint } from "../../lib/solver/explain";
import { generate } from "../../lib/solver/generate";
import { grade } from "../../lib/solver/grade";
import { easedGivens } from "../../lib/solver/handicap";
import { performances } from "../../lib/solver/performance";
import { exercise, judge } from "../../lib/solver/practice";
import { toPuzzle } from "../../lib/solver/puzzle";
import { fingerprint } from "../../lib/solver/symmetry";
import { movesFrom, searchOn, trace } from "../../lib/solver/trial/trace";
import { readPuzzles } from "../../lib/sudoku/notation/read";
import { answering, giveWay } from "../thread";

/** All the work that could stall a game. This is the worker threads' entry point. */
export const JOBS = {
  generate,
  toPuzzle,
  grade,
  hint,
  easedGivens,
  performances,
  explain,
  exercise,
  judge,
  diagnose,
  findTypos,
  fingerprint,
  trace,
  searchOn,
  movesFrom,
  readPuzzles,
};

export type Jobs = typeof JOBS;
export type JobName = keyof Jobs;

export interface Job {
  readonly name: JobName;
  readonly args: readonly unknown[];
}

giveWay();

export default answering(({ name, args }: Job): unknown =>
  Reflect.apply(JOBS[name], undefined, args),
);
