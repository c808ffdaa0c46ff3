import { listed } from "../basics/prose";
import { sizeOf } from "../sudoku/digit-set";
import type { Explanation, Hint } from "../sudoku/explanation";
import { boxOf, cellName, CELLS, DIGITS, type Grid } from "../sudoku/grid";
import { BOXES } from "../sudoku/houses";
import { climb, easiestStep, LADDER, type Rung, type Technique } from "./ladder";
import { type Position, positionOf, type Step, take } from "./position";
import type { Puzzle } from "./puzzle";
import { theCells, theHouses } from "./techniques/words";

function conclusionOf({ place, eliminate }: Step): string {
  if (place) return `So ${cellName(place.cell)} is ${place.digit}.`;
  const removals = DIGITS.flatMap((digit) => {
    const cells = eliminate.filter((each) => each.digit === digit).map(({ cell }) => cell);
    return cells.length > 0 ? [`${digit} from ${theCells(cells)}`] : [];
  });
  return `Remove ${removals.length > 2 ? removals.join("; ") : listed(removals, "and also")}.`;
}

function explanationOf({ technique, step }: Rung): Explanation {
  const boxes = [...new Set(step.pattern.map(({ cell }) => BOXES[boxOf(cell)]))].sort(
    (a, b) => a - b,
  );
  // A row, a column and a box together would name the cell itself.
  const houses =
    step.houses.length === 0 || (step.place && step.houses.length > 1) ? boxes : step.houses;
  return {
    technique: technique.name,
    where: `Look at ${theHouses(houses)}.`,
    reason: step.reason(),
    conclusion: conclusionOf(step),
    houses,
    pattern: step.pattern,
    linked: step.linked ?? false,
    eliminate: step.eliminate,
    place: step.place ?? null,
  };
}

/** The ladder, and above it a look at the solution, so that there is always a next step. */
function ladderFor({ solution }: Puzzle): Technique[] {
  const reveal = ({ grid, candidates }: Position): Step[] =>
    CELLS.filter((cell) => grid[cell] === 0)
      .sort((a, b) => sizeOf(candidates[a]) - sizeOf(candidates[b]))
      .map((cell) => ({ cell, digit: solution[cell] }))
      .map((place) => ({
        place,
        eliminate: [],
        pattern: [place],
        houses: [],
        reason: () =>
          "No technique that Seedoku knows goes on from here, so this digit comes from the solution.",
      }));
  return [...LADDER, { name: "reveal", difficulty: "master", rating: 90, find: reveal }];
}

/** The whole solve, step by step. */
export const explain = (puzzle: Puzzle): Explanation[] =>
  [...climb(puzzle.givens, ladderFor(puzzle))].map(explanationOf);

const argumentOf = ({ pattern, houses }: Step): string => JSON.stringify([pattern, houses]);

/** The same arguments made afresh from the grid, or null if one of them no longer holds. */
function retrace(grid: Grid, rungs: readonly Rung[]): Rung[] | null {
  let position = positionOf(grid);
  const retraced: Rung[] = [];
  for (const { technique, step: wanted } of rungs) {
    const find = function* (at: Position): Iterable<Step> {
      for (const step of technique.find(at))
        if (argumentOf(step) === argumentOf(wanted)) yield step;
    };
    const rung = easiestStep(position, [{ ...technique, find }]);
    if (!rung) return null;
    retraced.push(rung);
    position = take(position, rung.step);
  }
  return retraced;
}

/** Mistakes first; or else the way to the next digit, without the steps that it doesn't need. */
export function hint(puzzle: Puzzle, grid: Grid): Hint {
  const mistakes = CELLS.filter((cell) => grid[cell] !== 0 && grid[cell] !== puzzle.solution[cell]);
  if (mistakes.length > 0) return { mistakes, steps: [] };
  let rungs: Rung[] = [];
  for (const rung of climb(grid, ladderFor(puzzle))) {
    rungs.push(rung);
    if (rung.step.place) break;
  }
  for (let spare = rungs.length - 2; spare >= 0; spare--) {
    rungs = retrace(grid, rungs.toSpliced(spare, 1)) ?? rungs;
  }
  return { mistakes, steps: rungs.map(explanationOf) };
}
