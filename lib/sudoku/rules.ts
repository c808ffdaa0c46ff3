import type { Cell, Grid } from "./grid";

export const SIZES = [4, 6, 9] as const;
export type Size = (typeof SIZES)[number];

export interface Cage {
  readonly cells: readonly Cell[];
  /** 0 if it shows none, and only forbids repeats. */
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

/** Whether regions of other shapes stand in for the boxes. */
export const isJigsaw = ({ size, regions }: Rules): boolean =>
  regions.some((region, cell) => region !== PLAIN_RULES[size].regions[cell]);

/** Whether there are any rules besides rows, columns and boxes. */
export const isVariant = (rules: Rules | undefined): rules is Rules =>
  rules !== undefined && (rules.diagonals || rules.cages.length > 0 || isJigsaw(rules));

export const isClassic = (grid: Grid, rules?: Rules): boolean =>
  plainRulesOf(grid) === CLASSIC && !isVariant(rules);

/** What may be known before a round starts. Cages and regions are part of the puzzle. */
export const rulesBeforeStart = (rules?: Rules): Rules | undefined =>
  rules && { ...PLAIN_RULES[rules.size], diagonals: rules.diagonals };

/** A puzzle as a link holds it: its digits, with a dot or a 0 for an empty cell, then what `puzzle-text.ts` adds. */
export const PUZZLE_TEXT = String.raw`(?:[\d.]{81}|[0-6.]{36}|[0-4.]{16})(?:-x)?(?:-j\d{16,81})?(?:-k(?:\d\d(?:[a-i]{2}){1,9}){1,81})?(?:-t[\w-]{1,540})?`;

const WHOLE_PUZZLE_TEXT = new RegExp(`^${PUZZLE_TEXT}$`);
export const isPuzzleText = (text: string): boolean => WHOLE_PUZZLE_TEXT.test(text);

/** A plain grid with fewer givens never has a unique solution. */
export const MIN_GIVENS: Readonly<Record<Size, number>> = { 4: 4, 6: 8, 9: 17 };
