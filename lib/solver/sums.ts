import { cached } from "../basics/cached";
import { TOTALS } from "../sudoku/combinations";
import type { Cell } from "../sudoku/grid";
import type { Cage } from "../sudoku/rules";
import type { House, Shape } from "../sudoku/shape";

/* The rule of 45: whole houses have a known total, so the cells that their cages leave over have one too. */

/** Houses that don't overlap and lie together, with what their cages leave over. */
export interface Area {
  readonly houses: readonly House[];
  readonly cells: readonly Cell[];
  readonly total: number;
  /** The cages with a sum that lie wholly inside it, and those that cross its edge. */
  readonly inside: readonly Cage[];
  readonly crossing: readonly Cage[];
}

/** Cells that add up to `sum`, once those in `less` are taken off. */
export interface Sum {
  readonly cells: readonly Cell[];
  readonly less: readonly Cell[];
  readonly sum: number;
}

/** Every run of neighbouring rows, and of neighbouring columns, short of the whole grid. Shortest first. */
export const runsOfLines = ({ rows, columns, size }: Shape): (readonly House[])[] =>
  rows
    .slice(1)
    .flatMap((length) =>
      [rows, columns].flatMap((lines) =>
        Array.from({ length: size - length + 1 }, (_, first) => lines.slice(first, first + length)),
      ),
    );

/** Single boxes, and two or three that touch. */
function groupsOfBoxes({ boxes, cellsOf, cellAt, rowOf, columnOf, size }: Shape): House[][] {
  const isBefore = (a: House, b: House): boolean =>
    cellsOf[a].some(
      (cell) =>
        cellsOf[b].includes(cell + size) ||
        (columnOf(cell) < size - 1 && cellsOf[b].includes(cellAt(rowOf(cell), columnOf(cell) + 1))),
    );
  const touches = (a: House, b: House): boolean => isBefore(a, b) || isBefore(b, a);
  const pairs = boxes.flatMap((a) => boxes.filter((b) => b > a).map((b) => [a, b]));
  const threes = pairs.flatMap(([a, b]) => boxes.filter((c) => c > b).map((c) => [a, b, c]));
  return [
    ...boxes.map((box) => [box]),
    ...pairs.filter(([a, b]) => touches(a, b)),
    ...threes.filter(
      ([a, b, c]) => [touches(a, b), touches(a, c), touches(b, c)].filter(Boolean).length > 1,
    ),
  ];
}

/** They depend on the regions alone, which most killers share. */
const housesTogether = new WeakMap<readonly number[], (readonly House[])[]>();

/** Smallest first. */
export const areasOf = cached((shape: Shape): readonly Area[] => {
  const { regions, cages } = shape.rules;
  const groups =
    housesTogether.get(regions) ??
    [...groupsOfBoxes(shape), ...runsOfLines(shape)].sort((a, b) => a.length - b.length);
  housesTogether.set(regions, groups);
  return groups.map((houses) => {
    const cells = houses.flatMap((house) => shape.cellsOf[house]);
    const counts = new Uint8Array(shape.cells.length);
    for (const cell of cells) counts[cell] = 1;
    const inside: Cage[] = [];
    const crossing: Cage[] = [];
    for (const cage of cages) {
      const count = cage.sum > 0 ? cage.cells.reduce((all, cell) => all + counts[cell], 0) : 0;
      if (count > 0) (count === cage.cells.length ? inside : crossing).push(cage);
    }
    return { houses, cells, total: houses.length * TOTALS[shape.allDigits], inside, crossing };
  });
});

/**
 * Sets an area's total against the cages inside it, and against these crossing ones. Its cells that are in none of
 * them are innies, and those cages' cells outside it are outies, which are taken off.
 */
export function leftOverIn({ cells, total, inside }: Area, crossing: readonly Cage[]): Sum {
  const marks = new Uint8Array(81);
  let sum = total;
  for (const cage of [...inside, ...crossing]) {
    sum -= cage.sum;
    for (const cell of cage.cells) marks[cell] = 1;
  }
  const innies = cells.filter((cell) => marks[cell] === 0);
  for (const cell of cells) marks[cell] = 0;
  const outies = crossing.flatMap((cage) => cage.cells.filter((cell) => marks[cell] === 1));
  return innies.length > 0
    ? { cells: innies, less: outies, sum }
    : { cells: outies, less: [], sum: -sum };
}
