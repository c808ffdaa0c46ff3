import { sizeOf } from "../../sudoku/digit-set";

/** Nine bits each: which of the nine sets, and all that those hold between them. */
interface LockedSet {
  readonly chosen: number;
  readonly held: number;
}

/**
 * Every choice of `size` of the nine sets that holds only `size` members in all. With cells and
 * their digits that is a naked subset; with digits and their cells, a hidden one; with lines and a
 * digit's places in them, a fish.
 */
export function lockedSets(sets: readonly number[], size: number): LockedSet[] {
  const found: LockedSet[] = [];
  const extend = (from: number, chosen: number, held: number): void => {
    if (sizeOf(held) > size) return;
    if (sizeOf(chosen) === size) return void found.push({ chosen, held });
    for (let next = from; next < 9; next++) {
      if (sizeOf(sets[next]) > 1) extend(next + 1, chosen | (1 << next), held | sets[next]);
    }
  };
  extend(0, 0, 0);
  return found;
}

/** The items of nine whose bits are set. */
export const picked = <Item>(items: readonly Item[], bits: number): Item[] =>
  items.filter((_, index) => (bits >> index) & 1);

/** The bits of those of nine items that pass. */
export const bitsWhere = <Item>(items: readonly Item[], passes: (item: Item) => boolean): number =>
  items.reduce((bits, item, index) => (passes(item) ? bits | (1 << index) : bits), 0);
