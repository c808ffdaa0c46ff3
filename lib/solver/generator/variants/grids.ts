import { digitsOf, sizeOf } from "../../../sudoku/digit-set";
import { type Candidate, type Cell, countFilled, type Grid } from "../../../sudoku/grid";
import type { Rules } from "../../../sudoku/rules";
import { shapeFor } from "../../../sudoku/shape";
import { applyStep, hiddenSingleDigits, placesIn, type Position, positionOf } from "../../position";
import { type Random, shuffled } from "../../random";

/* What all variants need of a 9×9 grid. The solution is not left to the search, which is free to change. */

export const CELLS = shapeFor().cells;

/** Up, left, right and down. */
export const NEIGHBOURS: readonly (readonly Cell[])[] = CELLS.map((cell) =>
  [cell - 9, cell % 9 > 0 ? cell - 1 : -1, cell % 9 < 8 ? cell + 1 : -1, cell + 9].filter(
    (other) => other >= 0 && other < 81,
  ),
);

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
  items[random(items.length)];

/** A search that goes wrong early is quicker begun again. Some regions have no solution at all. */
const MOST_PLACEMENTS = 200;

/** Null if it found none soon. */
export function randomSolution(rules: Rules, random: Random): Grid | null {
  const { houses, emptyGrid } = shapeFor(rules);
  let placements = 0;
  function choicesIn(position: Position): Candidate[] {
    const { grid, candidates } = position;
    const cell = CELLS.filter((each) => grid[each] === 0).reduce((best, each) =>
      sizeOf(candidates[each]) < sizeOf(candidates[best]) ? each : best,
    );
    for (const house of sizeOf(candidates[cell]) > 1 ? houses : [])
      for (const digit of digitsOf(hiddenSingleDigits(position, house)))
        return [{ cell: placesIn(position, house, digit)[0], digit }];
    return shuffled(digitsOf(candidates[cell]), random).map((digit) => ({ cell, digit }));
  }
  function fill(position: Position): Grid | null {
    if (!position.grid.includes(0)) return position.grid;
    for (const place of choicesIn(position)) {
      const full =
        placements++ < MOST_PLACEMENTS && fill(applyStep(position, { place, eliminate: [] }));
      if (full) return full;
    }
    return null;
  }
  return fill(positionOf(emptyGrid, rules));
}

/** Takes givens out in opposite pairs, for as long as what is left passes a test. */
export function removeGivens(
  solution: Grid,
  fewest: number,
  passes: (givens: Grid) => boolean,
  random: Random,
): Grid {
  return shuffled(CELLS.slice(0, 41), random).reduce((givens, cell) => {
    const fewer = givens.with(cell, 0).with(80 - cell, 0);
    return countFilled(fewer) >= fewest && passes(fewer) ? fewer : givens;
  }, solution);
}

const MAX_ATTEMPTS = 10_000;

export function firstMade<Made>(attempt: () => Made | null): Made {
  for (let count = 0; count < MAX_ATTEMPTS; count++) {
    const made = attempt();
    if (made) return made;
  }
  throw new Error(`No puzzle was found in ${MAX_ATTEMPTS} attempts.`);
}
