import { digitsOf, sizeOf } from "../../sudoku/digit-set";
import type { Candidate, Cell, Grid } from "../../sudoku/grid";
import type { House } from "../../sudoku/shape";
import { phrase } from "../../words/words";
import {
  type Finder,
  hiddenSingleDigits,
  placesIn,
  type Position,
  shapeIn,
  type Step,
} from "../position";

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

export function* fullHouse(position: Position): Iterable<Step> {
  const shape = shapeIn(position);
  const { grid, candidates } = position;
  for (const house of shape.houses) {
    const cell = onlyEmptyCell(grid, shape.cellsOf[house]);
    if (cell === null) continue;
    for (const digit of digitsOf(candidates[cell])) {
      yield single({ cell, digit }, [house], (name) => [
        phrase("{cell} is the last empty square in {house}, and {digit} is the digit missing.", {
          cell: name.cell(cell),
          house: name.house(house),
          digit,
        }),
      ]);
    }
  }
}

export const hiddenSingle = (among: "boxes" | "lines"): Finder =>
  function* (position) {
    for (const house of shapeIn(position)[among]) {
      for (const digit of digitsOf(hiddenSingleDigits(position, house))) {
        const [cell] = placesIn(position, house, digit);
        yield single({ cell, digit }, [house], (name) => [
          phrase("In {house}, {cell} is the only place left for the {digit}.", {
            house: name.house(house),
            cell: name.cell(cell),
            digit,
          }),
        ]);
      }
    }
  };

export function* nakedSingle(position: Position): Iterable<Step> {
  const shape = shapeIn(position);
  const { candidates } = position;
  for (const cell of shape.cells) {
    if (sizeOf(candidates[cell]) !== 1) continue;
    const [digit] = digitsOf(candidates[cell]);
    yield single({ cell, digit }, shape.housesOf[cell], (name) => [
      phrase("Every digit but {digit} is ruled out for {cell}.", { digit, cell: name.cell(cell) }),
    ]);
  }
}
