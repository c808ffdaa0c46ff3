import { ALL_DIGITS, type DigitSet, only } from "./digit-set";
import type { Cell, Grid } from "./grid";
import { HOUSES_OF } from "./houses";

/** For each house, the digits that it holds and those that it holds more than once. */
function tally(grid: Grid): { held: DigitSet[]; repeated: DigitSet[] } {
  const held = new Array<DigitSet>(27).fill(0);
  const repeated = new Array<DigitSet>(27).fill(0);
  for (let cell = 0; cell < 81; cell++) {
    if (grid[cell] === 0) continue;
    const digit = only(grid[cell]);
    for (let index = 0; index < 3; index++) {
      const house = HOUSES_OF[cell][index];
      repeated[house] |= held[house] & digit;
      held[house] |= digit;
    }
  }
  return { held, repeated };
}

function around(sets: readonly DigitSet[], cell: Cell): DigitSet {
  const houses = HOUSES_OF[cell];
  return sets[houses[0]] | sets[houses[1]] | sets[houses[2]];
}

/** For each empty cell, the digits that no peer holds. A filled cell has none. */
export function candidatesOf(grid: Grid): DigitSet[] {
  const { held } = tally(grid);
  return grid.map((digit, cell) => (digit === 0 ? ALL_DIGITS & ~around(held, cell) : 0));
}

/** Every cell whose digit repeats in its row, column or box. */
export function conflictsOf(grid: Grid): Cell[] {
  const { repeated } = tally(grid);
  const conflicts: Cell[] = [];
  for (let cell = 0; cell < 81; cell++) {
    if (around(repeated, cell) & only(grid[cell])) conflicts.push(cell);
  }
  return conflicts;
}
