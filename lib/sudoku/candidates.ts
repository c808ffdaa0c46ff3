import { conflictsInCage, digitsIn } from "./cages";
import { type DigitSet, only } from "./digit-set";
import type { Cell, Grid } from "./grid";
import type { Rules } from "./rules";
import { type House, type Shape, shapeOf } from "./shape";

/** For each house, the digits that it holds and those that it holds more than once. */
function tally(
  grid: Grid,
  { houses, housesOf }: Shape,
): { held: DigitSet[]; repeated: DigitSet[] } {
  const held = new Array<DigitSet>(houses.length).fill(0);
  const repeated = new Array<DigitSet>(houses.length).fill(0);
  for (let cell = 0; cell < grid.length; cell++) {
    if (grid[cell] === 0) continue;
    const digit = only(grid[cell]);
    for (const house of housesOf[cell]) {
      repeated[house] |= held[house] & digit;
      held[house] |= digit;
    }
  }
  return { held, repeated };
}

function unionOver(sets: readonly DigitSet[], houses: readonly House[]): DigitSet {
  let union = 0;
  for (const house of houses) union |= sets[house];
  return union;
}

/** For each empty cell, the digits that no peer holds. A filled cell has none. */
export function candidatesOf(grid: Grid, rules?: Rules): DigitSet[] {
  const shape = shapeOf(grid, rules);
  const { held } = tally(grid, shape);
  return grid.map((digit, cell) => {
    if (digit !== 0) return 0;
    const cage = shape.cageOf[cell];
    const seen = unionOver(held, shape.housesOf[cell]) | (cage ? digitsIn(grid, cage.cells) : 0);
    return shape.allDigits & ~seen;
  });
}

/** Every cell whose digit repeats in one of its houses, or breaks a rule of its cage. */
export function conflictsOf(grid: Grid, rules?: Rules): Cell[] {
  const shape = shapeOf(grid, rules);
  const { repeated } = tally(grid, shape);
  const inCages = shape.rules.cages.flatMap((cage) => conflictsInCage(grid, cage));
  if (inCages.length === 0 && !repeated.some(Boolean)) return [];
  return shape.cells.filter(
    (cell) =>
      unionOver(repeated, shape.housesOf[cell]) & only(grid[cell]) || inCages.includes(cell),
  );
}
