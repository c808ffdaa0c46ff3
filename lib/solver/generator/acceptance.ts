import { type Grade, GRADES } from "../../sudoku/difficulty";
import type { Grid } from "../../sudoku/grid";
import type { TechniqueId } from "../../sudoku/technique";
import { averageEffort, type EffortModel } from "../grading/effort";
import { fillsGrid, LADDER, solveSteps, type Technique } from "../ladder";

/*
 * FROZEN: this file decides which puzzle a seed gets, and that must never change. It has its own
 * technique list and effort model, so that the grader can change without affecting seeds.
 */

interface Tier {
  readonly techniques: readonly TechniqueId[];
  readonly fewestGivens: number;
  /** The middle of the tier's range, so that one puzzle feels like the next. */
  readonly effort: readonly [least: number, most: number];
}

const TIERS: Readonly<Record<Grade, Tier>> = {
  easy: {
    techniques: ["full-house", "hidden-single-box"],
    fewestGivens: 36,
    effort: [52, 80],
  },
  medium: {
    techniques: ["hidden-single-line", "naked-single"],
    fewestGivens: 17,
    effort: [200, 400],
  },
  hard: {
    techniques: [
      "pointing",
      "claiming",
      "naked-pair",
      "hidden-pair",
      "naked-triple",
      "hidden-triple",
    ],
    fewestGivens: 17,
    effort: [600, 1400],
  },
  expert: {
    techniques: [
      "x-wing",
      "swordfish",
      "skyscraper",
      "two-string-kite",
      "xy-wing",
      "xyz-wing",
      "unique-rectangle",
      "naked-quad",
      "jellyfish",
      "hidden-quad",
      "w-wing",
      "bug-plus-one",
    ],
    fewestGivens: 17,
    effort: [1400, 2700],
  },
  master: {
    techniques: ["x-chain", "xy-chain", "alternating-chain"],
    fewestGivens: 17,
    effort: [2700, 5600],
  },
};

const EFFORT: EffortModel = {
  solves: 8,
  hiddenSingle: 8,
  stall: { hard: 1000, expert: 2000, master: 4000 },
};

function ladderUpTo(top: Grade): Technique[] {
  return GRADES.slice(0, GRADES.indexOf(top) + 1).flatMap((difficulty) =>
    TIERS[difficulty].techniques.flatMap((id) =>
      LADDER.filter((technique) => technique.id === id).map((technique) => ({
        ...technique,
        difficulty,
      })),
    ),
  );
}

export const fewestGivens = (difficulty: Grade): number => TIERS[difficulty].fewestGivens;

/** Whether a puzzle needs exactly this difficulty's techniques, and its usual effort. */
export function matchesDifficulty(difficulty: Grade, givens: Grid): boolean {
  const foundSteps = [...solveSteps(givens, ladderUpTo(difficulty))];
  if (!fillsGrid(givens, foundSteps)) return false;
  if (!foundSteps.some(({ technique }) => technique.difficulty === difficulty)) return false;
  const effort = averageEffort(givens, foundSteps, EFFORT);
  const [least, most] = TIERS[difficulty].effort;
  return least <= effort && effort <= most;
}
