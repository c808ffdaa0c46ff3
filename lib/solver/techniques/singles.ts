import { digitsOf, sizeOf } from "../../sudoku/digit-set";
import { type Candidate, type Cell, cellName, CELLS, type Grid } from "../../sudoku/grid";
import { CELLS_OF, type House, HOUSES, HOUSES_OF } from "../../sudoku/houses";
import { phrase } from "../../words/words";
import { type Finder, hiddenSingleDigits, placesIn, type Position, type Step } from "../position";
import { houseName } from "./helpers/format";

function single(place: Candidate, houses: readonly House[], reason: Step["reason"]): Step {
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
      yield single({ cell, digit }, [house], () => [
        phrase("{cell} is the last empty square in {house}, and {digit} is the digit missing.", {
          cell: cellName(cell),
          house: houseName(house),
          digit,
        }),
      ]);
    }
  }
}

export const hiddenSingle = (houses: readonly House[]): Finder =>
  function* (position) {
    for (const house of houses) {
      for (const digit of digitsOf(hiddenSingleDigits(position, house))) {
        const [cell] = placesIn(position, house, digit);
        yield single({ cell, digit }, [house], () => [
          phrase("In {house}, {cell} is the only place left for the {digit}.", {
            house: houseName(house),
            cell: cellName(cell),
            digit,
          }),
        ]);
      }
    }
  };

export function* nakedSingle({ candidates }: Position): Iterable<Step> {
  for (const cell of CELLS) {
    if (sizeOf(candidates[cell]) !== 1) continue;
    const [digit] = digitsOf(candidates[cell]);
    yield single({ cell, digit }, HOUSES_OF[cell], () => [
      phrase("Every digit but {digit} is ruled out for {cell}.", { digit, cell: cellName(cell) }),
    ]);
  }
}
