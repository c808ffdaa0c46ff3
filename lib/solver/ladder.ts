import { cageCombinations, lastInCage, neededDigit } from "./techniques/cages";
import { inniesAndOuties } from "./techniques/innies-and-outies";
import { leftovers } from "./techniques/leftovers";
import type { Grade } from "../sudoku/difficulty";
import { countEmpty, type Grid } from "../sudoku/grid";
import type { Rules } from "../sudoku/rules";
import type { TechniqueId } from "../sudoku/technique";
import { applyStep, type Finder, type Position, positionOf, type Step } from "./position";
import { alternatingChain, xChain, xyChain } from "./techniques/chains";
import { fish } from "./techniques/fish";
import { claiming, pointing } from "./techniques/locked-candidates";
import { skyscraper, twoStringKite } from "./techniques/single-digit";
import { fullHouse, hiddenSingle, nakedSingle } from "./techniques/singles";
import { hiddenSubset, nakedSubset } from "./techniques/subsets";
import { bugPlusOne, uniqueRectangle } from "./techniques/uniqueness";
import { wWing, xyWing, xyzWing } from "./techniques/wings";

export interface Technique {
  readonly id: TechniqueId;
  readonly difficulty: Grade;
  /** On Sudoku Explainer's scale, in tenths. */
  readonly rating: number;
  readonly find: Finder;
  /** What finding one costs in `effort.ts`, where its difficulty doesn't say. A killer takes hundreds of small steps. */
  readonly cost?: number;
}

/**
 * The techniques used for grading, in the order that a person tries them. `full-ladder.ts` adds
 * more for hints.
 */
// prettier-ignore
export const LADDER: readonly Technique[] = [
  { difficulty: "easy",   rating: 10, id: "full-house",           find: fullHouse },
  { difficulty: "easy",   rating: 12, id: "hidden-single-box",    find: hiddenSingle("boxes") },
  { difficulty: "easy",   rating: 12, id: "last-in-cage",         find: lastInCage, cost: 60 },
  { difficulty: "medium", rating: 15, id: "hidden-single-line",   find: hiddenSingle("lines") },
  { difficulty: "medium", rating: 23, id: "naked-single",         find: nakedSingle },
  { difficulty: "medium", rating: 24, id: "innies-and-outies",    find: inniesAndOuties(1, 1), cost: 300 },
  { difficulty: "medium", rating: 25, id: "cage-combinations",    find: cageCombinations, cost: 60 },
  { difficulty: "hard",   rating: 26, id: "pointing",             find: pointing },
  { difficulty: "hard",   rating: 28, id: "claiming",             find: claiming },
  { difficulty: "hard",   rating: 28, id: "needed-digit",         find: neededDigit, cost: 200 },
  { difficulty: "hard",   rating: 29, id: "leftovers",            find: leftovers },
  { difficulty: "hard",   rating: 30, id: "naked-pair",           find: nakedSubset(2) },
  { difficulty: "hard",   rating: 32, id: "innies-and-outies",    find: inniesAndOuties(2, 4), cost: 400 },
  { difficulty: "hard",   rating: 34, id: "hidden-pair",          find: hiddenSubset(2) },
  { difficulty: "hard",   rating: 36, id: "naked-triple",         find: nakedSubset(3) },
  { difficulty: "hard",   rating: 40, id: "hidden-triple",        find: hiddenSubset(3) },
  { difficulty: "expert", rating: 32, id: "x-wing",               find: fish(2) },
  { difficulty: "expert", rating: 38, id: "swordfish",            find: fish(3) },
  { difficulty: "expert", rating: 40, id: "skyscraper",           find: skyscraper },
  { difficulty: "expert", rating: 41, id: "two-string-kite",      find: twoStringKite },
  { difficulty: "expert", rating: 42, id: "xy-wing",              find: xyWing },
  { difficulty: "expert", rating: 44, id: "xyz-wing",             find: xyzWing },
  { difficulty: "expert", rating: 45, id: "unique-rectangle",     find: uniqueRectangle },
  { difficulty: "expert", rating: 50, id: "naked-quad",           find: nakedSubset(4) },
  { difficulty: "expert", rating: 52, id: "jellyfish",            find: fish(4) },
  { difficulty: "expert", rating: 54, id: "hidden-quad",          find: hiddenSubset(4) },
  { difficulty: "expert", rating: 55, id: "w-wing",               find: wWing },
  { difficulty: "expert", rating: 56, id: "bug-plus-one",         find: bugPlusOne },
  { difficulty: "master", rating: 66, id: "x-chain",              find: xChain },
  { difficulty: "master", rating: 70, id: "xy-chain",             find: xyChain },
  { difficulty: "master", rating: 72, id: "alternating-chain",    find: alternatingChain },
];

/** A step, with the technique that found it and the position that it was found in. */
export interface FoundStep {
  readonly technique: Technique;
  readonly step: Step;
  readonly position: Position;
}

export function easiestStep(position: Position, ladder: readonly Technique[]): FoundStep | null {
  for (const technique of ladder) {
    for (const step of technique.find(position)) return { technique, step, position };
  }
  return null;
}

/** Solves as a person would, always by the easiest step, until done or stuck. */
export const solveSteps = (
  grid: Grid,
  ladder: readonly Technique[] = LADDER,
  rules?: Rules,
): Iterable<FoundStep> => solveStepsFrom(positionOf(grid, rules), ladder);

export function* solveStepsFrom(
  position: Position,
  ladder: readonly Technique[],
): Iterable<FoundStep> {
  let foundStep = easiestStep(position, ladder);
  while (foundStep) {
    yield foundStep;
    const next = applyStep(foundStep.position, foundStep.step);
    foundStep = next.grid.includes(0) ? easiestStep(next, ladder) : null;
  }
}

/** Whether these steps fill every empty cell. */
export const fillsGrid = (grid: Grid, foundSteps: readonly FoundStep[]): boolean =>
  foundSteps.filter(({ step }) => step.place).length === countEmpty(grid);
