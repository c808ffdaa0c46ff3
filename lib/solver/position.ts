import { cached } from "../basics/cached";
import { candidatesOf } from "../sudoku/candidates";
import { type DigitSet, digitsOf, only } from "../sudoku/digit-set";
import type { ChainLink, Explanation } from "../sudoku/explanation";
import type { Candidate, Cell, Digit, Grid } from "../sudoku/grid";
import type { Rules } from "../sudoku/rules";
import { type House, type Shape, shapeOf } from "../sudoku/shape";
import type { Phrase } from "../words/words";
import type { Names } from "./names";

/** A grid in mid-solve, with the candidates that are left. */
export interface Position {
  readonly grid: Grid;
  readonly candidates: readonly DigitSet[];
  readonly rules?: Rules;
}

export const shapeIn = ({ grid, rules }: Position): Shape => shapeOf(grid, rules);

/** A cell that needs a digit, or a house that needs this digit. */
export type Constraint = { readonly cell: Cell } | { readonly house: House; readonly digit: Digit };

export const constraintsOf = cached((shape: Shape): readonly Constraint[] => [
  ...shape.cells.map((cell) => ({ cell })),
  ...shape.houses.flatMap((house) => shape.digits.map((digit) => ({ house, digit }))),
]);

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
  readonly area?: Explanation["area"];
  readonly sums?: Explanation["sums"];
  /** Constraints whose removed candidates the step relies on, if the pattern doesn't show them. */
  readonly dependsOn?: readonly Constraint[];
  /** Lazy, because grading finds many steps and never shows their text. */
  readonly reason: (name: Names) => readonly Phrase[];
}

/** Yields every step of one kind that a position allows, simplest first. */
export type Finder = (position: Position) => Iterable<Step>;

export const positionOf = (grid: Grid, rules?: Rules): Position => ({
  grid,
  candidates: candidatesOf(grid, rules),
  rules,
});

export function applyStep(
  position: Position,
  { place, eliminate }: Pick<Step, "place" | "eliminate">,
): Position {
  const { grid, rules } = position;
  const candidates = [...position.candidates];
  for (const { cell, digit } of eliminate) candidates[cell] &= ~only(digit);
  if (!place) return { grid, candidates, rules };
  candidates[place.cell] = 0;
  const others = ~only(place.digit);
  for (const peer of shapeIn(position).peers[place.cell]) candidates[peer] &= others;
  return { grid: grid.with(place.cell, place.digit), candidates, rules };
}

export function placesIn(position: Position, house: House, digit: Digit): Cell[] {
  const bit = only(digit);
  return shapeIn(position).cellsOf[house].filter((cell) => (position.candidates[cell] & bit) !== 0);
}

/** The digit's places in a house as bits, one for each cell. */
export function placeBits(position: Position, house: House, digit: Digit): number {
  const { candidates } = position;
  const cells = shapeIn(position).cellsOf[house];
  let bits = 0;
  for (let index = 0; index < cells.length; index++)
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
  const shape = shapeIn(position);
  const peers = shape.peers[cells[0]].filter((peer) =>
    cells.every((cell) => shape.arePeers(cell, peer)),
  );
  return candidatesIn(position, peers, only(digit));
}

/** The digits that have just one place in a house. */
export function hiddenSingleDigits(position: Position, house: House): DigitSet {
  const { candidates } = position;
  let once = 0;
  let twice = 0;
  for (const cell of shapeIn(position).cellsOf[house]) {
    twice |= once & candidates[cell];
    once |= candidates[cell];
  }
  return once & ~twice;
}
