import { combinationsOf, TOTALS } from "../../sudoku/combinations";
import { ALL_DIGITS, type DigitSet } from "../../sudoku/digit-set";
import type { Cell } from "../../sudoku/grid";

/* How each constraint narrows candidates. Nearly all of the search's time goes here, so nothing is allocated. */

export interface State {
  /** Each cell's candidates. A filled cell has one. */
  readonly candidates: Uint16Array;
  /** Leaves a cell only those of its candidates that are among these. False if that is none. */
  keep(cell: Cell, digits: DigitSet): boolean;
}

const isOne = (digits: DigitSet): boolean => (digits & (digits - 1)) === 0;
const lowestOf = (digits: DigitSet): number => 32 - Math.clz32(digits & -digits);
const highestOf = (digits: DigitSet): number => 32 - Math.clz32(digits);
/** The digits up to this one. */
const upTo = (digit: number): DigitSet =>
  digit <= 0 ? 0 : digit >= 9 ? ALL_DIGITS : (1 << digit) - 1;

/** Each digit d becomes 10 − d. */
const MIRRORED = Uint16Array.from(TOTALS, (_, set) =>
  parseInt(Array.from(set.toString(2).padStart(9, "0")).reverse().join(""), 2),
);
/** The digits that make this sum with one of those. */
const partnersOf = (digits: DigitSet, sum: number): DigitSet =>
  sum > 18 || sum < 2 ? 0 : (MIRRORED[digits] << (sum - 1)) >> 9;

/** Places each of these digits that has one cell left. */
function placeHidden(state: State, cells: readonly Cell[], hidden: DigitSet): boolean {
  for (const cell of cells) {
    const digits = state.candidates[cell] & hidden;
    if (digits !== 0 && !(isOne(digits) && state.keep(cell, digits))) return false;
  }
  return true;
}

export function pruneHouse(state: State, cells: readonly Cell[], allDigits: DigitSet): boolean {
  const { candidates } = state;
  let [once, twice, placed] = [0, 0, 0];
  for (const cell of cells) {
    const digits = candidates[cell];
    twice |= once & digits;
    once |= digits;
    if (isOne(digits)) placed |= digits;
  }
  const hidden = once & ~twice & ~placed;
  return once === allDigits && (hidden === 0 || placeHidden(state, cells, hidden));
}

const open = new Uint8Array(9);

/** Different digits that make a sum. A digit that they can't do without leaves the cells that see them all. */
export function pruneCage(
  state: State,
  cells: readonly Cell[],
  sum: number,
  seeing: readonly Cell[],
): boolean {
  const { candidates } = state;
  let [count, once, twice, placed, rest] = [0, 0, 0, 0, sum];
  for (const cell of cells) {
    const digits = candidates[cell];
    if (isOne(digits)) {
      placed |= digits;
      rest -= TOTALS[digits];
    } else {
      open[count++] = cell;
      twice |= once & digits;
      once |= digits;
    }
  }
  if (count === 0) return rest === 0;

  let [possible, needed] = [0, ALL_DIGITS];
  const absent = ~once | placed;
  for (const set of combinationsOf(count, rest)) {
    if (set & absent) continue;
    let index = 0;
    while (index < count && candidates[open[index]] & set) index++;
    if (index < count) continue;
    possible |= set;
    needed &= set;
  }
  if (possible === 0) return false;
  if (count === 2) {
    const [a, b] = [open[0], open[1]];
    if (!state.keep(a, possible & partnersOf(candidates[b], rest))) return false;
    if (!state.keep(b, possible & partnersOf(candidates[a], rest))) return false;
  } else if (once & ~possible)
    for (let index = 0; index < count; index++)
      if (!state.keep(open[index], possible)) return false;
  if (needed === 0) return true;
  for (const cell of seeing)
    if (candidates[cell] & needed && !state.keep(cell, ~needed)) return false;
  return (needed & ~twice) === 0 || placeHidden(state, cells, needed & ~twice);
}

/** For each group, the digits that make its least total, and those that make its most. */
const [lows, highs] = [new Int32Array(16), new Int32Array(16)];

/**
 * Groups of different digits, of which the first `added` make a sum once the others are taken off. Each cell is kept
 * within what the rest can make up.
 */
export function pruneSum(
  state: State,
  groups: readonly (readonly Cell[])[],
  added: number,
  sum: number,
): boolean {
  const { candidates } = state;
  let [least, most, count, rest] = [0, 0, 0, sum];
  let [first, second, signs] = [0, 0, 0];
  for (let index = 0; index < groups.length; index++) {
    const sign = index < added ? 1 : -1;
    // Each cell takes its lowest digit, or the next that is free. The highest are found in a mirror.
    let [low, high] = [0, 0];
    for (const cell of groups[index]) {
      const digits = candidates[cell];
      const [fromLow, fromHigh] = [
        ~low & -(digits & -digits),
        ~high & -(MIRRORED[digits] & -MIRRORED[digits]),
      ];
      low |= fromLow & -fromLow;
      high |= fromHigh & -fromHigh;
      if (isOne(digits)) rest -= sign * TOTALS[digits];
      else if (count++ === 0) [first, signs] = [cell, sign];
      else [second, signs] = [cell, 2 * signs + sign];
    }
    if ((low | high) > ALL_DIGITS) return false;
    [lows[index], highs[index]] = [low, MIRRORED[high]];
    least += sign > 0 ? TOTALS[low] : -TOTALS[MIRRORED[high]];
    most += sign > 0 ? TOTALS[MIRRORED[high]] : -TOTALS[low];
  }
  if (least > sum || most < sum) return false;
  if (count === 2) return prunePair(state, first, second, signs, rest);

  for (let index = 0; index < groups.length; index++) {
    const [up, down] = index < added ? [sum - least, most - sum] : [most - sum, sum - least];
    if (up >= 8 && down >= 8) continue;
    const range = upTo(highestOf(lows[index]) + up) & ~upTo(lowestOf(highs[index]) - down - 1);
    for (const cell of groups[index]) if (!state.keep(cell, range)) return false;
  }
  return true;
}

/** The last two cells of a sum. `signs` is 3 if both are added, -3 if both are taken off, and else 1. */
function prunePair(state: State, a: Cell, b: Cell, signs: number, rest: number): boolean {
  const { candidates } = state;
  if (signs !== 1) {
    const sum = signs > 0 ? rest : -rest;
    return (
      state.keep(a, partnersOf(candidates[b], sum)) && state.keep(b, partnersOf(candidates[a], sum))
    );
  }
  return state.keep(a, raised(candidates[b], rest)) && state.keep(b, raised(candidates[a], -rest));
}

const raised = (digits: DigitSet, by: number): DigitSet => (by >= 0 ? digits << by : digits >> -by);
