import { TOTALS } from "../../../sudoku/combinations";
import { ALL_DIGITS, type DigitSet, digitsOf, only } from "../../../sudoku/digit-set";
import type { Cell } from "../../../sudoku/grid";
import { type Position, shapeIn } from "../../position";

/** The ways to fill some empty cells so that they make a sum. */
interface Fillings {
  /** For each of the cells, the digits that it has in any of them. */
  readonly possible: readonly DigitSet[];
  /** The sets of digits that they use. */
  readonly sets: readonly DigitSet[];
}

const [UNKNOWN, CAN, CANNOT] = [0, 1, 2];
/** By the digits used. Generating a killer fills thousands of cages, so they share it. */
const known = new Uint8Array(ALL_DIGITS + 1);

/** The digits that are no more than this. */
const digitsUpTo = (most: number): DigitSet =>
  most < 9 ? (1 << Math.max(0, most)) - 1 : ALL_DIGITS;

/** The digits for the first of so many cells that leave the others a sum within reach. */
const fitting = (sum: number, cells: number): DigitSet =>
  digitsUpTo(sum - (cells - 1)) & ~digitsUpTo(sum - 9 * (cells - 1) - 1);

/** For a cage's cells, which all differ. The digits used so far say all that matters, so each set is tried once. */
export function cageFillings(
  { candidates }: Position,
  cells: readonly Cell[],
  sum: number,
): Fillings {
  const possible = cells.map(() => 0);
  const sets: DigitSet[] = [];
  known.fill(UNKNOWN);
  function canFinish(index: number, used: DigitSet): boolean {
    if (known[used] !== UNKNOWN) return known[used] === CAN;
    const rest = sum - TOTALS[used];
    let can = index === cells.length && rest === 0;
    if (can) sets.push(used);
    const digits = index < cells.length ? candidates[cells[index]] & ~used : 0;
    for (const digit of digitsOf(digits & fitting(rest, cells.length - index))) {
      if (!canFinish(index + 1, used | only(digit))) continue;
      possible[index] |= only(digit);
      can = true;
    }
    known[used] = can ? CAN : CANNOT;
    return can;
  }
  canFinish(0, 0);
  return { possible, sets };
}

/** For a few cells anywhere, which differ only where they see each other. */
export function possibleDigits(
  position: Position,
  cells: readonly Cell[],
  sum: number,
): DigitSet[] {
  const { arePeers } = shapeIn(position);
  const possible = cells.map(() => 0);
  const chosen: DigitSet[] = [];
  function canFinish(index: number, rest: number): boolean {
    if (index === cells.length) return rest === 0;
    let digits = position.candidates[cells[index]] & fitting(rest, cells.length - index);
    for (let earlier = 0; earlier < index; earlier++)
      if (arePeers(cells[earlier], cells[index])) digits &= ~chosen[earlier];
    let can = false;
    for (const digit of digitsOf(digits)) {
      chosen[index] = only(digit);
      if (!canFinish(index + 1, rest - digit)) continue;
      possible[index] |= only(digit);
      can = true;
    }
    return can;
  }
  canFinish(0, sum);
  return possible;
}
