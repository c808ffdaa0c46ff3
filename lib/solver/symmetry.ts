import { CELLS, columnOf, DIGITS, rowOf } from "../sudoku/classic";
import type { Cell, Digit, Grid } from "../sudoku/grid";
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

/** A shuffle of rows, columns and digits, with an optional transposition. */
interface Transform {
  /** For each cell, the one that it comes from. */
  readonly sources: readonly Cell[];
  /** For each digit, and 0, what it becomes. */
  readonly digits: readonly Digit[];
}

export function randomTransform(random: Random): Transform {
  const rows = LINE_ORDERS[random(LINE_ORDERS.length)];
  const columns = LINE_ORDERS[random(LINE_ORDERS.length)];
  const digits = [0, ...shuffled(DIGITS, random)];
  const turned = random(2) === 0 ? CELLS : transposed(CELLS);
  return {
    digits,
    sources: CELLS.map((cell) => turned[9 * rows[rowOf(cell)] + columns[columnOf(cell)]]),
  };
}

export const applyTransform = (grid: Grid, { sources, digits }: Transform): Grid =>
  sources.map((cell) => digits[grid[cell]]);

/** Returns an equivalent puzzle, randomly shuffled. */
export const scrambled = (grid: Grid, random: Random): Grid =>
  applyTransform(grid, randomTransform(random));

type Row = readonly (readonly [column: number, digit: Digit])[];

/** A puzzle's rows, band by band. The fullest come first, because they rule out most transforms. */
function rowsOf(givens: Grid): Row[] {
  const rowAt = (row: number): Row =>
    givens
      .slice(9 * row, 9 * row + 9)
      .flatMap((digit, column) => (digit ? [[column, digit] as const] : []));
  return THREE.map((band) =>
    THREE.map((row) => rowAt(3 * band + row)).sort((a, b) => b.length - a.length),
  )
    .sort((a, b) => b[0].length - a[0].length)
    .flat();
}

/** Whether a grid has these rows in some order, under some relabelling, with its columns in this order. */
function containsRows(grid: Grid, rows: readonly Row[], columns: readonly number[]): boolean {
  /** Maps each digit of the rows to the grid's digit. Later attempts overwrite earlier ones. */
  const labels = new Array<number>(10);

  // Sets are bit masks: the grid's rows that are used, the digits that have labels, and those labels.
  function matchesFrom(
    index: number,
    previous: number,
    used: number,
    labelled: number,
    taken: number,
  ): boolean {
    if (index === rows.length) return true;
    const first = index % 3 === 0 ? 0 : previous - (previous % 3);
    const last = index % 3 === 0 ? 8 : first + 2;
    tries: for (let row = first; row <= last; row++) {
      if (used & (1 << row)) continue;
      let [nowLabelled, nowTaken] = [labelled, taken];
      for (const [column, digit] of rows[index]) {
        const found = grid[9 * row + columns[column]];
        const fits =
          nowLabelled & (1 << digit) ? labels[digit] === found : !(nowTaken & (1 << found));
        if (!fits) continue tries;
        labels[digit] = found;
        nowLabelled |= 1 << digit;
        nowTaken |= 1 << found;
      }
      if (matchesFrom(index + 1, row, used | (1 << row), nowLabelled, nowTaken)) return true;
    }
    return false;
  }
  // Mark 0 as taken, so that no digit maps to an empty cell.
  return matchesFrom(0, 0, 0, 0, 1 << 0);
}

/** Whether a grid contains all of a puzzle's givens under any transform. It may have other digits too. */
export function containsPuzzle(grid: Grid, givens: Grid): boolean {
  const rows = rowsOf(givens);
  return [grid, transposed(grid)].some((turned) =>
    LINE_ORDERS.some((columns) => containsRows(turned, rows, columns)),
  );
}
