import { boxOf, CELLS, CELLS_OF, HOUSES_OF, PEERS } from "../../sudoku/classic";
import type { Cell, Grid } from "../../sudoku/grid";
import { type Random, shuffled } from "../random";

/* FROZEN: a change here would change the puzzle of every beginner seed. */

const EMPTY_CELLS = 20;

/** Whether a cell is the last one of a house, or the only place in its box for its digit. */
function isEasy(solution: Grid, empty: ReadonlySet<Cell>, cell: Cell): boolean {
  const others = [...empty].filter((other) => other !== cell);
  const isLast = HOUSES_OF[cell].some(
    (house) => !CELLS_OF[house].some((each) => others.includes(each)),
  );
  const seesDigit = (other: Cell): boolean =>
    PEERS[other].some((peer) => !empty.has(peer) && solution[peer] === solution[cell]);
  return isLast || others.filter((other) => boxOf(other) === boxOf(cell)).every(seesDigit);
}

/** Whether easy steps can fill all the other cells while the `overlooked` ones stay empty. */
function canDoWithout(
  solution: Grid,
  cells: readonly Cell[],
  overlooked: readonly Cell[],
): boolean {
  const empty = new Set(cells);
  for (;;) {
    const next = [...empty].find(
      (cell) => !overlooked.includes(cell) && isEasy(solution, empty, cell),
    );
    if (next === undefined) return empty.size === overlooked.length;
    empty.delete(next);
  }
}

/** If any two cells can be skipped, then three easy steps are always available, in any order of play. */
const alwaysOffersThree = (solution: Grid, cells: readonly Cell[]): boolean =>
  cells.every((first, index) =>
    cells.slice(index + 1).every((second) => canDoWithout(solution, cells, [first, second])),
  );

/** Empties twenty cells, symmetrically. Null if too few of them would be easy. */
export function beginnerGivens(solution: Grid, random: Random): Grid | null {
  const half = shuffled(CELLS.slice(0, 40), random).slice(0, EMPTY_CELLS / 2);
  const cells = half.flatMap((cell) => [cell, 80 - cell]);
  if (!alwaysOffersThree(solution, cells)) return null;
  return solution.map((digit, cell) => (cells.includes(cell) ? 0 : digit));
}
