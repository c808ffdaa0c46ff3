import { only } from "../../sudoku/digit-set";
import type { Digit } from "../../sudoku/grid";

/* A cell's `tint` is two digit sets, one above the other. A mark's two bits are its colour, from 1 to 3, or none. */

export const TINTS = 3;

export const tintOf = (tints: number, digit: Digit): number =>
  ((tints >> (digit - 1)) & 1) | (((tints >> (digit + 8)) & 1) << 1);

export function withTint(tints: number, digit: Digit, tint: number): number {
  const [low, high] = [only(digit), only(digit) << 9];
  return (tints & ~low & ~high) | (tint & 1 ? low : 0) | (tint & 2 ? high : 0);
}
