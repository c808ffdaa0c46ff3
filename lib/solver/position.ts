import { candidatesOf } from "../sudoku/candidates";
import { type DigitSet, digitsOf, only } from "../sudoku/digit-set";
import type { ChainLink } from "../sudoku/explanation";
import { type Candidate, type Cell, CELLS, type Digit, DIGITS, type Grid } from "../sudoku/grid";
import { arePeers, CELLS_OF, type House, HOUSES, PEERS } from "../sudoku/houses";
import type { Phrase } from "../words/words";

/** A grid in mid-solve, with the candidates that are left. */
export interface Position {
  readonly grid: Grid;
  readonly candidates: readonly DigitSet[];
}

/** A cell that needs a digit, or a house that needs this digit. */
export type Constraint = { readonly cell: Cell } | { readonly house: House; readonly digit: Digit };

export const CONSTRAINTS: readonly Constraint[] = [
  ...CELLS.map((cell) => ({ cell })),
  ...HOUSES.flatMap((house) => DIGITS.map((digit) => ({ house, digit }))),
];

/** One deduction. */
export interface Step {
  readonly place?: Candidate;
  readonly eliminate: readonly Candidate[];
  /** The candidates that justify the step. */
  readonly pattern: readonly Candidate[];
  /** Whether the pattern is a chain, in order: its first link is strong, then they alternate. */
  readonly linked?: boolean;
  /** Lines to draw, if the pattern is not a simple chain. */
  readonly links?: readonly ChainLink[];
  readonly houses: readonly House[];
  /** Constraints whose removed candidates the step relies on, if the pattern doesn't show them. */
  readonly dependsOn?: readonly Constraint[];
  /** Lazy, because grading finds many steps and never shows their text. */
  readonly reason: () => readonly Phrase[];
}

/** Yields every step of one kind that a position allows, simplest first. */
export type Finder = (position: Position) => Iterable<Step>;

export const positionOf = (grid: Grid): Position => ({ grid, candidates: candidatesOf(grid) });

export function applyStep(
  position: Position,
  { place, eliminate }: Pick<Step, "place" | "eliminate">,
): Position {
  const candidates = [...position.candidates];
  for (const { cell, digit } of eliminate) candidates[cell] &= ~only(digit);
  if (!place) return { grid: position.grid, candidates };
  candidates[place.cell] = 0;
  const others = ~only(place.digit);
  for (const peer of PEERS[place.cell]) candidates[peer] &= others;
  return { grid: position.grid.with(place.cell, place.digit), candidates };
}

export function placesIn({ candidates }: Position, house: House, digit: Digit): Cell[] {
  const bit = only(digit);
  return CELLS_OF[house].filter((cell) => (candidates[cell] & bit) !== 0);
}

/** The digit's places in a house as nine bits, one for each cell. */
export function placeBits({ candidates }: Position, house: House, digit: Digit): number {
  const cells = CELLS_OF[house];
  let bits = 0;
  for (let index = 0; index < 9; index++)
    bits |= ((candidates[cells[index]] >> (digit - 1)) & 1) << index;
  return bits;
}

/** The candidates of these cells that are among these digits. */
export function candidatesIn(
  { candidates }: Position,
  cells: readonly Cell[],
  digits: DigitSet,
): Candidate[] {
  const found: Candidate[] = [];
  for (const cell of cells) {
    for (const digit of digitsOf(candidates[cell] & digits)) found.push({ cell, digit });
  }
  return found;
}

/**
 * The digit's candidates that see all of these cells. They can be eliminated if one of the cells
 * must hold it.
 */
export function seenByAll(position: Position, cells: readonly Cell[], digit: Digit): Candidate[] {
  const peers = PEERS[cells[0]].filter((peer) => cells.every((cell) => arePeers(cell, peer)));
  return candidatesIn(position, peers, only(digit));
}

/** The digits that have just one place in a house. */
export function hiddenSingleDigits({ candidates }: Position, house: House): DigitSet {
  let once = 0;
  let twice = 0;
  for (const cell of CELLS_OF[house]) {
    twice |= once & candidates[cell];
    once |= candidates[cell];
  }
  return once & ~twice;
}
