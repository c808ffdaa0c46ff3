import { diagnose } from "@/lib/solver/diagnose";
import { explain, hint } from "@/lib/solver/explain";
import { generate } from "@/lib/solver/generator/generate";
import { grade, workOf } from "@/lib/solver/grading/grade";
import { handicapGivens } from "@/lib/solver/grading/handicap";
import { simulateSolves } from "@/lib/solver/grading/simulated-solves";
import { checkAnswer, exercise } from "@/lib/solver/practice";
import { toPuzzle } from "@/lib/solver/puzzle";
import { movesFrom, resumeSearch, trace } from "@/lib/solver/trial/trace";
import { findTypos } from "@/lib/solver/typos";
import { lowerPriority, workerHandler } from "../runtime/thread";
import { holdsAny } from "./holds-puzzle";
import { convert, cluesInText } from "./parse-puzzles";
import { patternPicture } from "./pattern-picture";

/** All the work that could stall a game. This is the worker threads' entry point. */
export const JOBS = {
  generate,
  toPuzzle,
  grade,
  workOf,
  hint,
  handicapGivens,
  simulateSolves,
  explain,
  exercise,
  checkAnswer,
  diagnose,
  findTypos,
  holdsAny,
  trace,
  resumeSearch,
  movesFrom,
  cluesInText,
  convert,
  patternPicture,
};

export type Jobs = typeof JOBS;
export type JobName = keyof Jobs;

export interface Job {
  readonly name: JobName;
  readonly args: readonly unknown[];
}

lowerPriority();

// A JSON string is cheap to pass to the main thread, and can be sent on unchanged.
export default workerHandler(({ name, args }: Job): string =>
  JSON.stringify(Reflect.apply(JOBS[name], undefined, args)),
);
