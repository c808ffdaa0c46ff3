import type { Level } from "../sudoku/difficulty";
import { countFilled, type Grid } from "../sudoku/grid";
import { TECHNIQUE_NAMES, type TechniqueId } from "../sudoku/technique";
import type { Work } from "../sudoku/work";
import { type EffortModel, effortOf } from "./effort";
import { climb, LADDER, reachesTheTop, type Rung, type Technique } from "./ladder";
import type { Puzzle } from "./puzzle";
import { direct } from "./techniques/direct";
import { claiming, pointing } from "./techniques/locked-candidates";
import { hiddenSubset } from "./techniques/subsets";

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
/** With fewer givens, a puzzle is medium however easy its steps are. */
const FEWEST_EASY_GIVENS = 36;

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

function ratingOf({ technique, step }: Rung): number {
  const lengths = technique.difficulty === "master" ? CHAIN_LENGTHS : [];
  return technique.rating + lengths.filter((length) => step.pattern.length > length).length;
}

function hardestOf(rungs: readonly Rung[]): Technique {
  return LADDER[Math.max(0, ...rungs.map(({ technique }) => LADDER.indexOf(technique)))];
}

function levelOf(givens: Grid, rungs: readonly Rung[]): Level {
  if (!reachesTheTop(givens, rungs)) return "beyond";
  const { difficulty } = hardestOf(rungs);
  const isSparse = countFilled(givens) < FEWEST_EASY_GIVENS;
  return difficulty === "easy" && isSparse ? "medium" : difficulty;
}

/** A grid's effort alone. Fewer `solves` give a quicker and rougher answer. */
export const effortIn = (givens: Grid, solves = EFFORT.solves): number =>
  effortOf(givens, [...climb(givens)], { ...EFFORT, solves });

export const workOf = (givens: Grid, solves?: number): Work => ({
  cells: 81 - countFilled(givens),
  effort: effortIn(givens, solves),
});

export function grade({ givens }: Puzzle): Grading {
  const rungs = [...climb(givens)];
  const difficulty = levelOf(givens, rungs);
  const effort = effortOf(givens, rungs, EFFORT);
  if (difficulty === "beyond")
    return { rating: BEYOND_RATING, difficulty, technique: "beyond", effort };
  const rating = Math.max(LADDER[0].rating, ...[...climb(givens, BY_RATING)].map(ratingOf)) / 10;
  const { id } = hardestOf(rungs);
  return { rating, difficulty, technique: TECHNIQUE_NAMES[id], effort, techniqueId: id };
}
