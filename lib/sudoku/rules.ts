import type { Cell, Grid } from "./grid";

export const SIZES = [4, 6, 9] as const;
export type Size = (typeof SIZES)[number];

export interface Cage {
  readonly cells: readonly Cell[];
  readonly sum: number;
}

/** What makes one kind of sudoku. It is plain data, which is stored and sent. `shapeOf` works out the rest. */
export interface Rules {
  /** How many rows, columns and digits there are. */
  readonly size: Size;
  /** Each cell's box or region, from 0. */
  readonly regions: readonly number[];
  /** Whether both long diagonals are houses. */
  readonly diagonals: boolean;
  readonly cages: readonly Cage[];
}

/** How many columns a box has. */
export const boxWidthOf = (size: number): number => Math.ceil(Math.sqrt(size));

function withBoxes(size: Size): Rules {
  const width = boxWidthOf(size);
  const height = size / width;
  const regions = Array.from(
    { length: size * size },
    (_, cell) => height * Math.floor(cell / size / height) + Math.floor((cell % size) / width),
  );
  return { size, regions, diagonals: false, cages: [] };
}

/** Rows, columns and boxes, and nothing more. */
export const PLAIN_RULES: Readonly<Record<Size, Rules>> = {
  4: withBoxes(4),
  6: withBoxes(6),
  9: withBoxes(9),
};
export const CLASSIC = PLAIN_RULES[9];

/** The size of a grid with this many cells, if there is one. */
export const sizeWith = (cells: number): Size | undefined =>
  SIZES.find((size) => size * size === cells);

/** A grid that comes with no rules is a plain one of its size. */
export const plainRulesOf = ({ length }: Grid | string): Rules =>
  PLAIN_RULES[sizeWith(length) ?? 9];

export const isClassic = (grid: Grid): boolean => plainRulesOf(grid) === CLASSIC;

/** A grid as a link holds it, with a dot or a 0 for an empty cell. */
export const isGridText = (text: string): boolean =>
  /^(?:[0-4.]{16}|[0-6.]{36}|[\d.]{81})$/.test(text);

/** A plain grid with fewer givens never has a unique solution. */
export const MIN_GIVENS: Readonly<Record<Size, number>> = { 4: 4, 6: 8, 9: 17 };
