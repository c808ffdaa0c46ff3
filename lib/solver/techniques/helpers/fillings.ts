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

/** For a cage's cells, which all differ. The digits used so far say all that matters, so each set is tried once. */
export function cageFillings(
  { candidates }: Position,
  cells: readonly Cell[],
  sum: number,
): Fillings {
  const possible = cells.map(() => 0);
  const sets: DigitSet[] = [];
  const known = new Map<DigitSet, boolean>();
  function canFinish(index: number, used: DigitSet): boolean {
    if (TOTALS[used] > sum) return false;
    let can = known.get(used);
    if (can !== undefined) return can;
    can = index === cells.length && TOTALS[used] === sum;
    if (can) sets.push(used);
    for (const digit of digitsOf(index < cells.length ? candidates[cells[index]] & ~used : 0)) {
      if (!canFinish(index + 1, used | only(digit))) continue;
      possible[index] |= only(digit);
      can = true;
    }
    known.set(used, can);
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
    let digits = position.candidates[cells[index]] & (rest < 9 ? 2 ** rest - 1 : ALL_DIGITS);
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
