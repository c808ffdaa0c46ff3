import type { Grade } from "../sudoku/difficulty";
import { BOXES, LINES } from "../sudoku/houses";
import { type Finder, type Position, positionOf, type Step, take } from "./position";
import type { Grid } from "../sudoku/grid";
import { alternatingChain, xChain, xyChain } from "./techniques/chains";
import { fish } from "./techniques/fish";
import { claiming, pointing } from "./techniques/locked-candidates";
import { skyscraper, twoStringKite } from "./techniques/single-digit";
import { fullHouse, hiddenSingle, nakedSingle } from "./techniques/singles";
import { hiddenSubset, nakedSubset } from "./techniques/subsets";
import { bugPlusOne, uniqueRectangle } from "./techniques/uniqueness";
import { wWing, xyWing, xyzWing } from "./techniques/wings";

export interface Technique {
  readonly name: string;
  readonly difficulty: Grade;
  /** On Sudoku Explainer's scale, in tenths. */
  readonly rating: number;
  readonly find: Finder;
}

/** In the order in which a person would try them. */
// prettier-ignore
export const LADDER: readonly Technique[] = [
  { difficulty: "easy",   rating: 10, name: "full house",              find: fullHouse },
  { difficulty: "easy",   rating: 12, name: "hidden single in a box",  find: hiddenSingle(BOXES) },
  { difficulty: "medium", rating: 15, name: "hidden single in a line", find: hiddenSingle(LINES) },
  { difficulty: "medium", rating: 23, name: "naked single",            find: nakedSingle },
  { difficulty: "hard",   rating: 26, name: "pointing",                find: pointing },
  { difficulty: "hard",   rating: 28, name: "claiming",                find: claiming },
  { difficulty: "hard",   rating: 30, name: "naked pair",              find: nakedSubset(2) },
  { difficulty: "hard",   rating: 34, name: "hidden pair",             find: hiddenSubset(2) },
  { difficulty: "hard",   rating: 36, name: "naked triple",            find: nakedSubset(3) },
  { difficulty: "hard",   rating: 40, name: "hidden triple",           find: hiddenSubset(3) },
  { difficulty: "expert", rating: 32, name: "X-wing",                  find: fish(2) },
  { difficulty: "expert", rating: 38, name: "swordfish",               find: fish(3) },
  { difficulty: "expert", rating: 40, name: "skyscraper",              find: skyscraper },
  { difficulty: "expert", rating: 41, name: "two-string kite",         find: twoStringKite },
  { difficulty: "expert", rating: 42, name: "XY-wing",                 find: xyWing },
  { difficulty: "expert", rating: 44, name: "XYZ-wing",                find: xyzWing },
  { difficulty: "expert", rating: 45, name: "unique rectangle",        find: uniqueRectangle },
  { difficulty: "expert", rating: 50, name: "naked quad",              find: nakedSubset(4) },
  { difficulty: "expert", rating: 52, name: "jellyfish",               find: fish(4) },
  { difficulty: "expert", rating: 54, name: "hidden quad",             find: hiddenSubset(4) },
  { difficulty: "expert", rating: 55, name: "W-wing",                  find: wWing },
  { difficulty: "expert", rating: 56, name: "BUG+1",                   find: bugPlusOne },
  { difficulty: "master", rating: 66, name: "X-chain",                 find: xChain },
  { difficulty: "master", rating: 70, name: "XY-chain",                find: xyChain },
  { difficulty: "master", rating: 72, name: "alternating chain",       find: alternatingChain },
];

/** A step, with the technique that found it and the position that it was found in. */
export interface Rung {
  readonly technique: Technique;
  readonly step: Step;
  readonly position: Position;
}

export function easiestStep(position: Position, ladder: readonly Technique[]): Rung | null {
  for (const technique of ladder) {
    for (const step of technique.find(position)) return { technique, step, position };
  }
  return null;
}

/** Solves as a person would, always by the easiest step, until done or stuck. */
export function* climb(grid: Grid, ladder: readonly Technique[] = LADDER): Iterable<Rung> {
  let rung = easiestStep(positionOf(grid), ladder);
  while (rung) {
    yield rung;
    const next = take(rung.position, rung.step);
    rung = next.grid.includes(0) ? easiestStep(next, ladder) : null;
  }
}

/** Whether these steps, from `climb`, fill the grid. */
export const reachesTheTop = (grid: Grid, rungs: readonly Rung[]): boolean =>
  rungs.filter(({ step }) => step.place).length === grid.filter((digit) => digit === 0).length;
