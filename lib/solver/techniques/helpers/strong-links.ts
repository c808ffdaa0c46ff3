import { sizeOf } from "../../../sudoku/digit-set";
import type { Cell, Digit } from "../../../sudoku/grid";
import type { House } from "../../../sudoku/shape";
import { placeBits, placesIn, type Position } from "../../position";

/** A house with just two places for a digit: if it is not at `from`, it is at `to`. */
export interface StrongLink {
  readonly house: House;
  readonly from: Cell;
  readonly to: Cell;
}

/** Each link comes twice, once in each direction. */
export function strongLinks(
  position: Position,
  houses: readonly House[],
  digit: Digit,
): StrongLink[] {
  const links: StrongLink[] = [];
  for (const house of houses) {
    if (sizeOf(placeBits(position, house, digit)) !== 2) continue;
    const places = placesIn(position, house, digit);
    links.push(
      { house, from: places[0], to: places[1] },
      { house, from: places[1], to: places[0] },
    );
  }
  return links;
}
