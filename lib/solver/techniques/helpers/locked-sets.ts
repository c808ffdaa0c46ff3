import { sizeOf } from "../../../sudoku/digit-set";

/** As bits: which of the sets, and all that those hold between them. */
interface LockedSet {
  readonly chosen: number;
  readonly held: number;
}

/**
 * Every choice of `size` of the sets that holds only `size` members in all. With cells and
 * their digits that is a naked subset; with digits and their cells, a hidden one; with lines and a
 * digit's places in them, a fish.
 */
export function lockedSets(sets: readonly number[], size: number): LockedSet[] {
  const found: LockedSet[] = [];
  const extend = (options: number, chosen: number, held: number): void => {
    if (sizeOf(held) > size) return;
    const missing = size - sizeOf(chosen);
    if (missing === 0) return void found.push({ chosen, held });
    for (let rest = options; sizeOf(rest) >= missing; rest &= rest - 1) {
      const next = 31 - Math.clz32(rest & -rest);
      extend(rest & (rest - 1), chosen | (1 << next), held | sets[next]);
    }
  };
  const usable = bitsWhere(sets, (set) => sizeOf(set) > 1 && sizeOf(set) <= size);
  extend(usable, 0, 0);
  return found;
}

/** The items whose bits are set. */
export const pickByBits = <Item>(items: readonly Item[], bits: number): Item[] =>
  items.filter((_, index) => (bits >> index) & 1);

/** A bit mask of the items that pass a test. */
export const bitsWhere = <Item>(items: readonly Item[], passes: (item: Item) => boolean): number =>
  items.reduce((bits, item, index) => (passes(item) ? bits | (1 << index) : bits), 0);
