import { type DigitSet, only } from "../digit-set";
import type { PuzzleReading } from "./cells";
import type { Finding } from "./recogniser";
import { withProgress } from "./sift";

/* The cells of a candidate grid, as programs write them and as forums adorn them. */

/** Digits with a chain's letters and signs around them, as in `a*36`, `1-23`, `(36)#` or `u5`. */
const ADORNED = /^[^\d\s]{0,4}[1-9](?:[-+,/*#'^()[\]{}]{0,2}[1-9]){0,8}[^\d\s]{0,4}$/;

export const isCandidateCell = (word: string): boolean =>
  ADORNED.test(word) || /^(?:[.0]|\{\})$/.test(word);

const digitsIn = (word: string): string => word.replace(/[^1-9]/g, "");

export const setOf = (word: string): DigitSet =>
  Array.from(digitsIn(word)).reduce((set, digit) => set | only(Number(digit)), 0);

const isRising = (digits: string): boolean =>
  Array.from(new Set(digits)).sort().join("") === digits;

/**
 * Null unless these 81 words are a candidate grid. A lone digit is taken for a given, since most such grids
 * don't say which were. A `u` or a `+` before it makes it an entry, and braces make it a mark.
 */
export function readCandidates(
  words: readonly string[],
  line: number,
): (Finding & PuzzleReading) | null {
  const digits = words.map(digitsIn);
  const lists = digits.filter(({ length }) => length > 1);
  const blanks = digits.filter((each) => each === "");
  const isEntry = (word: string): boolean => /^[u+][1-9]$/.test(word);
  const isSaved = words.some((word) => /^u[1-9]$/.test(word));
  // Otherwise it is a plain grid with a slip in it, or other numbers altogether.
  const isPencilledIn =
    lists.length > blanks.length && lists.filter(isRising).length >= 0.8 * lists.length;
  if (!isSaved && !isPencilledIn) return null;

  const hasBareDigits = words.some((word) => /^[1-9]$/.test(word));
  const placed = words.map((word, cell) =>
    digits[cell].length !== 1 || (hasBareDigits && word.startsWith("{")) ? 0 : Number(digits[cell]),
  );
  const grid = placed.map((digit, cell) => (isEntry(words[cell]) ? 0 : digit));
  const entries = placed.map((digit, cell) => digit - grid[cell]);
  return { ...withProgress({ line, grid }, entries, words.map(setOf)), role: "position" };
}
