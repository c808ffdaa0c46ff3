import { digitsOf, sizeOf } from "../../sudoku/digit-set";
import { type Candidate, type Cell, cellName, CELLS, type Grid } from "../../sudoku/grid";
import { CELLS_OF, type House, houseName, HOUSES, HOUSES_OF } from "../../sudoku/houses";
import { type Finder, hiddenSingleDigits, placesIn, type Position, type Step } from "../position";

function single(place: Candidate, houses: readonly House[], reason: () => string): Step {
  return { place, eliminate: [], pattern: [place], houses, reason };
}

function onlyEmptyCell(grid: Grid, cells: readonly Cell[]): Cell | null {
  let found = null;
  for (const cell of cells) {
    if (grid[cell] !== 0) continue;
    if (found !== null) return null;
    found = cell;
  }
  return found;
}

export function* fullHouse({ grid, candidates }: Position): Iterable<Step> {
  for (const house of HOUSES) {
    const cell = onlyEmptyCell(grid, CELLS_OF[house]);
    if (cell === null) continue;
    for (const digit of digitsOf(candidates[cell])) {
      yield single(
        { cell, digit },
        [house],
        () =>
          `${cellName(cell)} is the last empty square in ${houseName(house)}, and ${digit} is the digit missing.`,
      );
    }
  }
}

export const hiddenSingle = (houses: readonly House[]): Finder =>
  function* (position) {
    for (const house of houses) {
      for (const digit of digitsOf(hiddenSingleDigits(position, house))) {
        const [cell] = placesIn(position, house, digit);
        yield single(
          { cell, digit },
          [house],
          () =>
            `In ${houseName(house)}, ${cellName(cell)} is the only place left for the ${digit}.`,
        );
      }
    }
  };

export function* nakedSingle({ candidates }: Position): Iterable<Step> {
  for (const cell of CELLS) {
    if (sizeOf(candidates[cell]) !== 1) continue;
    const [digit] = digitsOf(candidates[cell]);
    yield single(
      { cell, digit },
      HOUSES_OF[cell],
      () => `Every digit but ${digit} is ruled out for ${cellName(cell)}.`,
    );
  }
}
