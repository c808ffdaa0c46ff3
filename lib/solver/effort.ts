import type { Grade } from "../sudoku/difficulty";
import { digitsOf, sizeOf } from "../sudoku/digit-set";
import { type Candidate, type Cell, CELLS, type Grid } from "../sudoku/grid";
import { CELLS_OF, HOUSES } from "../sudoku/houses";
import type { Rung } from "./ladder";
import { loneDigits, type Position, positionOf, take } from "./position";
import type { Random } from "./random";

/*
 * People spend their time looking for the next step, and look longer the more empty cells there
 * are and the fewer steps are open. So a move costs (cells left) ÷ (steps open), summed over a
 * solve that takes the open singles in random order, and averaged over several such solves.
 * It is all integer arithmetic, so that it comes out the same everywhere.
 */
export interface EffortModel {
  readonly solves: number;
  /** How much easier a hidden single is to see, in each of its houses, than a naked one. */
  readonly hiddenSingle: number;
  /** What each step past the singles costs, for each cell left. */
  readonly stall: Readonly<Partial<Record<Grade, number>>>;
}

/** The cost, for each cell left, of looking when nothing is open. */
const SEARCH = 1000;
const COST_PER_EFFORT = 200;

/** The open singles, each with its weight in a person's attention. */
function openSingles(
  position: Position,
  hiddenWeight: number,
): { singles: Candidate[]; weights: number[] } {
  const singles: Candidate[] = [];
  const weights: number[] = [];
  for (const house of HOUSES) {
    const lone = loneDigits(position, house);
    for (const cell of lone === 0 ? [] : CELLS_OF[house]) {
      const digits = position.candidates[cell] & lone;
      if (digits === 0) continue;
      singles.push({ cell, digit: digitsOf(digits)[0] });
      weights.push(hiddenWeight);
    }
  }
  position.candidates.forEach((digits, cell) => {
    if (sizeOf(digits) !== 1) return;
    singles.push({ cell, digit: digitsOf(digits)[0] });
    weights.push(1);
  });
  return { singles, weights };
}

/** Hears of each step of a solve: what finding it cost, and the cell that it filled, if any. */
type OnStep = (cost: number, cell?: Cell) => void;

/** One solve. `rungs` is the puzzle's climb: singles in any order stall at the same places, so it serves all. */
export function solveAsPerson(
  givens: Grid,
  rungs: readonly Rung[],
  model: EffortModel,
  random: Random,
  onStep: OnStep,
): void {
  const stalls = rungs.filter(({ technique }) => model.stall[technique.difficulty] !== undefined);
  let position = positionOf(givens);
  let left = givens.filter((digit) => digit === 0).length;
  for (let stalled = 0; left > 0;) {
    const { singles, weights } = openSingles(position, model.hiddenSingle);
    if (singles.length > 0) {
      const open = weights.reduce((sum, weight) => sum + weight);
      let pick = 0;
      for (let roll = random(open); roll >= weights[pick]; pick++) roll -= weights[pick];
      onStep(Math.floor((2 * SEARCH * left) / (2 + open)), singles[pick].cell);
      position = take(position, { place: singles[pick], eliminate: [] });
      left--;
    } else if (stalled < stalls.length) {
      const { technique, step } = stalls[stalled++];
      onStep(left * (model.stall[technique.difficulty] ?? 0), step.place?.cell);
      position = take(position, step);
      if (step.place) left--;
    } else {
      // Past the ladder, every cell left counts as a stall of the hardest kind.
      for (const cell of CELLS)
        if (position.grid[cell] === 0) onStep(left * (model.stall.master ?? 0), cell);
      return;
    }
  }
}

export function effortOf(givens: Grid, rungs: readonly Rung[], model: EffortModel): number {
  let total = 0;
  // Park and Miller's generator, from the same start each time.
  let dice = 1;
  const random: Random = (bound) => (dice = (dice * 48271) % 2147483647) % bound;
  for (let solve = 0; solve < model.solves; solve++)
    solveAsPerson(givens, rungs, model, random, (cost) => (total += cost));
  return Math.floor(total / (model.solves * COST_PER_EFFORT));
}
