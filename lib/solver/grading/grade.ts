import { kindWith, type Level, levelOf, type Tier } from "../../sudoku/difficulty";
import { countEmpty, countFilled, type Grid } from "../../sudoku/grid";
import { plainRulesOf, type Rules } from "../../sudoku/rules";
import { type TechniqueId, techniqueName } from "../../sudoku/technique";
import type { Work } from "../../sudoku/work";
import { fillsGrid, type FoundStep, LADDER, solveSteps, type Technique } from "../ladder";
import type { Puzzle } from "../puzzle";
import { direct } from "../techniques/direct";
import { claiming, pointing } from "../techniques/locked-candidates";
import { hiddenSubset } from "../techniques/subsets";
import { averageEffort, type EffortModel } from "./effort";

interface Grading {
  /** The hardest step, on Sudoku Explainer's scale. */
  readonly rating: number;
  readonly difficulty: Level;
  /** The hardest technique needed. */
  readonly technique: string;
  readonly techniqueId?: TechniqueId;
  /** Grows with the time that a person takes. */
  readonly effort: number;
}

const BEYOND_RATING = 9;
/** With fewer givens than this share of its cells, a puzzle is medium however easy its steps are. */
const MIN_EASY_GIVENS = 36 / 81;

export const EFFORT: EffortModel = {
  solves: 32,
  hiddenSingle: 8,
  stall: { hard: 1000, expert: 2000, master: 4000 },
};

const DIRECT: readonly Technique[] = [
  { difficulty: "hard", rating: 17, id: "pointing", find: direct(pointing) },
  { difficulty: "hard", rating: 19, id: "claiming", find: direct(claiming) },
  { difficulty: "hard", rating: 20, id: "hidden-pair", find: direct(hiddenSubset(2)) },
  { difficulty: "hard", rating: 25, id: "hidden-triple", find: direct(hiddenSubset(3)) },
];
const BY_RATING = [...LADDER, ...DIRECT].sort((a, b) => a.rating - b.rating);

/** A chain rates a tenth more for each of these lengths that it passes. */
const CHAIN_LENGTHS = [6, 8, 12, 16, 24];

function ratingOf({ technique, step }: FoundStep): number {
  const lengths = technique.difficulty === "master" ? CHAIN_LENGTHS : [];
  return technique.rating + lengths.filter((length) => step.pattern.length > length).length;
}

function hardestOf(foundSteps: readonly FoundStep[]): Technique {
  return LADDER[Math.max(0, ...foundSteps.map(({ technique }) => LADDER.indexOf(technique)))];
}

function tierNeeded(givens: Grid, foundSteps: readonly FoundStep[], { cages }: Rules): Tier {
  if (!fillsGrid(givens, foundSteps)) return "beyond";
  const { difficulty } = hardestOf(foundSteps);
  const isSparse = cages.length === 0 && countFilled(givens) / givens.length < MIN_EASY_GIVENS;
  return difficulty === "easy" && isSparse ? "medium" : difficulty;
}

/** Computes only the effort. Fewer `solves` are faster and less accurate. */
export const effortOf = (givens: Grid, solves = EFFORT.solves, rules?: Rules): number =>
  averageEffort(givens, [...solveSteps(givens, LADDER, rules)], { ...EFFORT, solves });

export const workOf = (givens: Grid, solves?: number, rules?: Rules): Work => ({
  cells: countEmpty(givens),
  effort: effortOf(givens, solves, rules),
});

export function grade({ givens, rules = plainRulesOf(givens) }: Puzzle): Grading {
  const foundSteps = [...solveSteps(givens, LADDER, rules)];
  const tier = tierNeeded(givens, foundSteps, rules);
  const difficulty = levelOf(kindWith(rules), tier);
  const effort = averageEffort(givens, foundSteps, EFFORT);
  if (tier === "beyond") return { rating: BEYOND_RATING, difficulty, technique: "beyond", effort };
  const rating =
    Math.max(LADDER[0].rating, ...[...solveSteps(givens, BY_RATING, rules)].map(ratingOf)) / 10;
  const { id } = hardestOf(foundSteps);
  return { rating, difficulty, technique: techniqueName(id), effort, techniqueId: id };
}
