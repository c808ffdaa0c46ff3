import type { Cell, Digit } from "../../sudoku/grid";
import type { House } from "../../sudoku/houses";
import { placesIn, type Position } from "../position";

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
    const places = placesIn(position, house, digit);
    if (places.length !== 2) continue;
    links.push(
      { house, from: places[0], to: places[1] },
      { house, from: places[1], to: places[0] },
    );
  }
  return links;
}
