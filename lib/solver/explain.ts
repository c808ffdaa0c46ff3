import { candidatesOf } from "../sudoku/candidates";
import { type DigitSet, has, sizeOf } from "../sudoku/digit-set";
import type { Explanation, Hint } from "../sudoku/explanation";
import { boxOf, cellName, CELLS, DIGITS, EMPTY_GRID, type Grid } from "../sudoku/grid";
import { BOXES } from "../sudoku/houses";
import { TECHNIQUE_NAMES, type TechniqueId } from "../sudoku/technique";
import { FULL_LADDER } from "./full-ladder";
import { easiestStep, type Rung } from "./ladder";
import { type Position, positionOf, type Step, take } from "./position";
import { pruned } from "./pruning";
import type { Puzzle } from "./puzzle";
import { theCells, theHouses } from "./techniques/words";

function conclusionOf({ place, eliminate }: Step): string {
  if (place) return `So ${cellName(place.cell)} is ${place.digit}.`;
  const removals = DIGITS.flatMap((digit) => {
    const cells = eliminate.filter((each) => each.digit === digit).map(({ cell }) => cell);
    return cells.length > 0 ? [`${digit} from ${theCells(cells)}`] : [];
  });
  return `Remove ${removals.join(removals.length > 2 ? "; " : " and also ")}.`;
}

export function explanationOf(techniqueId: TechniqueId | null, step: Step): Explanation {
  const boxes = [...new Set(step.pattern.map(({ cell }) => BOXES[boxOf(cell)]))].sort(
    (a, b) => a - b,
  );
  // A row, a column and a box together would name the cell itself.
  const houses =
    step.houses.length === 0 || (step.place && step.houses.length > 1) ? boxes : step.houses;
  return {
    technique: techniqueId === null ? "reveal" : TECHNIQUE_NAMES[techniqueId],
    techniqueId,
    where: `Look at ${theHouses(houses)}.`,
    reason: step.reason(),
    conclusion: conclusionOf(step),
    houses,
    pattern: step.pattern,
    linked: step.linked ?? false,
    ...(step.links && { links: step.links }),
    eliminate: step.eliminate,
    place: step.place ?? null,
  };
}

/** For a position that no technique goes on from, so that there is always a next step. */
function revealed({ solution }: Puzzle, { grid, candidates }: Position): Explanation {
  const [cell] = CELLS.filter((each) => grid[each] === 0).sort(
    (a, b) => sizeOf(candidates[a]) - sizeOf(candidates[b]),
  );
  const place = { cell, digit: solution[cell] };
  const reason = (): string =>
    "No technique that the solver knows goes on from here, so this digit comes from the solution.";
  return explanationOf(null, { place, eliminate: [], pattern: [place], houses: [], reason });
}

const explained = ({ technique, step }: Rung): Explanation => explanationOf(technique.id, step);

/** Steps that a hint may take at random before it makes straight for a digit. */
const PATIENCE = 6;
/** Forcing chains are picked for leading to a digit, which shorter patterns are not. */
const STRAIGHT = FULL_LADDER.filter(
  ({ id, difficulty }) => ["easy", "medium", "hard"].includes(difficulty) || id === "forcing-chain",
);

/** The steps up to the next digit, or as far as the techniques go. */
function towardsDigit(from: Position): Rung[] {
  const rungs: Rung[] = [];
  for (let position = from; !rungs.at(-1)?.step.place;) {
    const hardSteps = rungs.filter(({ technique }) => technique.difficulty === "master").length;
    const rung =
      (hardSteps < PATIENCE ? null : easiestStep(position, STRAIGHT)) ??
      easiestStep(position, FULL_LADDER);
    if (!rung) break;
    rungs.push(rung);
    position = take(position, rung.step);
  }
  return rungs;
}

/** The whole solve, step by step. */
export function explain(puzzle: Puzzle): Explanation[] {
  const steps: Explanation[] = [];
  for (let position = positionOf(puzzle.givens); position.grid.includes(0);) {
    const rungs = towardsDigit(position);
    const next = rungs.length > 0 ? rungs.map(explained) : [revealed(puzzle, position)];
    for (const { place, eliminate } of next)
      position = take(position, { place: place ?? undefined, eliminate });
    steps.push(...next);
  }
  return steps;
}

/**
 * Mistakes first; or else the way to the next digit, without the steps that it doesn't need. It starts from what
 * the player has `ruledOut` of each cell, unless they are wrong in any.
 */
export function hint(puzzle: Puzzle, grid: Grid, ruledOut: readonly DigitSet[] = EMPTY_GRID): Hint {
  const { solution } = puzzle;
  const mistakes = CELLS.filter((cell) => grid[cell] !== 0 && grid[cell] !== solution[cell]);
  if (mistakes.length > 0 || !grid.includes(0)) return { mistakes, steps: [] };
  const isRight = CELLS.every((cell) => grid[cell] !== 0 || !has(ruledOut[cell], solution[cell]));
  const position = {
    grid,
    candidates: candidatesOf(grid).map((digits, cell) =>
      isRight ? digits & ~ruledOut[cell] : digits,
    ),
  };
  const rungs = towardsDigit(position);
  return {
    mistakes,
    steps: rungs.at(-1)?.step.place
      ? pruned(position, rungs).map(explained)
      : [revealed(puzzle, position)],
  };
}
