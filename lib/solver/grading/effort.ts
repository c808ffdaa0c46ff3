import type { Grade } from "../../sudoku/difficulty";
import { type Cell, cellsWhere, countEmpty, type Grid } from "../../sudoku/grid";
import type { FoundStep } from "../ladder";
import { positionOf, type Step } from "../position";
import type { Random } from "../random";
import { OpenSingles } from "./open-singles";

/*
 * Estimates a person's effort. Finding a step takes longer with more empty cells and fewer
 * available steps, so a step costs (cells left) ÷ (steps open). Costs are summed over a solve that
 * takes singles in random order, and averaged over several solves.
 *
 * All arithmetic is on integers, so the result is the same on every machine.
 */
export interface EffortModel {
  readonly solves: number;
  /** How much easier a hidden single is to see, in each of its houses, than a naked one. */
  readonly hiddenSingle: number;
  /** The cost, per empty cell, of a step harder than a single. */
  readonly stall: Readonly<Partial<Record<Grade, number>>>;
}

/** The cost, per empty cell, of searching when no step is available. */
const SEARCH = 1000;
const COST_PER_EFFORT = 200;

/** Called for each step, with its cost and the cell that it filled, if any. */
type OnStep = (cost: number, cell?: Cell) => void;

/**
 * Simulates one solve. `foundSteps` can be reused, because singles in any order get stuck at the
 * same positions.
 */
export function simulateSolve(
  givens: Grid,
  foundSteps: readonly FoundStep[],
  model: EffortModel,
  random: Random,
  onStep: OnStep,
): void {
  const costOf = ({ technique }: FoundStep): number =>
    technique.cost ?? model.stall[technique.difficulty] ?? 0;
  const stalls = foundSteps.filter((foundStep) => costOf(foundStep) > 0);
  const singles = new OpenSingles(
    foundSteps.at(0)?.position ?? positionOf(givens),
    model.hiddenSingle,
  );
  const grid = [...givens];
  let left = countEmpty(givens);
  function take(step: Pick<Step, "place" | "eliminate">, cost: number): void {
    onStep(cost, step.place?.cell);
    singles.apply(step);
    if (!step.place) return;
    grid[step.place.cell] = step.place.digit;
    left--;
  }
  for (let stalled = 0; left > 0;) {
    const open = singles.totalWeight();
    if (open > 0) {
      const place = singles.pick(random(open));
      take({ place, eliminate: [] }, Math.floor((2 * SEARCH * left) / (2 + open)));
    } else if (stalled < stalls.length) {
      const stall = stalls[stalled++];
      const { place } = stall.step;
      // A cage's last cell may have been a single too.
      if (!place || grid[place.cell] === 0) take(stall.step, left * costOf(stall));
    } else {
      // No technique applies, so each remaining cell costs as much as the hardest step.
      for (const cell of cellsWhere(grid, (digit) => digit === 0))
        onStep(left * (model.stall.master ?? 0), cell);
      return;
    }
  }
}

export function averageEffort(
  givens: Grid,
  foundSteps: readonly FoundStep[],
  model: EffortModel,
): number {
  let total = 0;
  // The Park–Miller random generator, with a fixed seed.
  let state = 1;
  const random: Random = (bound) => (state = (state * 48271) % 2147483647) % bound;
  for (let solve = 0; solve < model.solves; solve++)
    simulateSolve(givens, foundSteps, model, random, (cost) => (total += cost));
  return Math.floor(total / (model.solves * COST_PER_EFFORT));
}
