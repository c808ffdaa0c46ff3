import { type Cell, CELLS, columnOf, type Digit, DIGITS, type Grid, rowOf } from "../sudoku/grid";
import { type Random, shuffled } from "./random";

const THREE = [0, 1, 2];
const ORDERS_OF_THREE = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

/** The 1,296 orders of nine lines that keep each three together. */
const LINE_ORDERS: readonly (readonly number[])[] = ORDERS_OF_THREE.flatMap((thirds) =>
  thirds.reduce<number[][]>(
    (orders, third) =>
      orders.flatMap((order) =>
        ORDERS_OF_THREE.map((lines) => [...order, ...lines.map((line) => 3 * third + line)]),
      ),
    [[]],
  ),
);

const transposed = (grid: Grid): Grid =>
  CELLS.map((cell) => grid[9 * columnOf(cell) + rowOf(cell)]);

/** One way to shuffle rows, columns and digits, and perhaps turn the grid. */
interface Disguise {
  /** For each cell, the one that it comes from. */
  readonly sources: readonly Cell[];
  /** For each digit, and 0, what it becomes. */
  readonly digits: readonly Digit[];
}

export function drawDisguise(random: Random): Disguise {
  const rows = LINE_ORDERS[random(LINE_ORDERS.length)];
  const columns = LINE_ORDERS[random(LINE_ORDERS.length)];
  const digits = [0, ...shuffled(DIGITS, random)];
  const turned = random(2) === 0 ? CELLS : transposed(CELLS);
  return {
    digits,
    sources: CELLS.map((cell) => turned[9 * rows[rowOf(cell)] + columns[columnOf(cell)]]),
  };
}

export const disguised = (grid: Grid, { sources, digits }: Disguise): Grid =>
  sources.map((cell) => digits[grid[cell]]);

/** The same puzzle in disguise. */
export const scrambled = (grid: Grid, random: Random): Grid =>
  disguised(grid, drawDisguise(random));

/**
 * A text that two full grids share exactly when one is the other in disguise: the least of all
 * their forms. A top row and an order of columns fix the labels, and sorting fixes the other rows.
 */
export function fingerprint(solution: Grid): string {
  let least = "~";
  let leastSecond = Infinity;
  const labels = new Array<number>(10).fill(0);
  for (const grid of [solution, transposed(solution)]) {
    for (let top = 0; top < 9; top++) {
      const band = Math.floor(top / 3);
      for (const columns of LINE_ORDERS) {
        for (let i = 0; i < 9; i++) labels[grid[9 * top + columns[i]]] = i + 1;
        const read = (row: number): number => {
          let digits = 0;
          for (const column of columns) digits = 10 * digits + labels[grid[9 * row + column]];
          return digits;
        };
        const second = Math.min(read(3 * band + ((top + 1) % 3)), read(3 * band + ((top + 2) % 3)));
        if (second > leastSecond) continue;
        leastSecond = second;
        const form = THREE.map((each) =>
          THREE.map((row) => read(3 * each + row))
            .sort()
            .join(""),
        )
          .sort()
          .join("");
        if (form < least) least = form;
      }
    }
  }
  return least;
}
