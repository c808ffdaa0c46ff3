import type { Digit } from "./grid";

/** For a child who can't read digits yet. Each differs from the others in both shape and colour. */
const PICTURES = ["🍎", "🐟", "⭐", "🌳"];

/** What a board shows in place of digits, from 1. */
export type Symbols = readonly string[] | undefined;

export const canShowPictures = (size: number): boolean => size <= PICTURES.length;
export const symbolsFor = (size: number, wantsPictures: boolean): Symbols =>
  wantsPictures && canShowPictures(size) ? PICTURES : undefined;
export const symbolOf = (digit: Digit, symbols: Symbols): string | Digit =>
  symbols?.[digit - 1] ?? digit;
