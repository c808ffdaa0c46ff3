import { type DigitSet, only } from "../digit-set";
import type { PuzzleReading } from "./cells";
import { withProgress } from "./filter-findings";
import type { Finding } from "./recogniser";

/* Parses the cells of a candidate grid, including the annotations used on forums. */

/** Digits with annotations, such as `a*36`, `1-23`, `(36)#` or `u5`. */
const ANNOTATED = /^[^\d\s]{0,4}[1-9](?:[-+,/*#'^()[\]{}]{0,2}[1-9]){0,8}[^\d\s]{0,4}$/;

export const isCandidateCell = (word: string): boolean =>
  ANNOTATED.test(word) || /^(?:[.0]|\{\})$/.test(word);

const digitsIn = (word: string): string => word.replace(/[^1-9]/g, "");

export const parseDigitSet = (word: string): DigitSet =>
  Array.from(digitsIn(word)).reduce((set, digit) => set | only(Number(digit)), 0);

const isRising = (digits: string): boolean =>
  Array.from(new Set(digits)).sort().join("") === digits;

/**
 * Reads 81 words as a candidate grid, or returns null. A single digit counts as a given, since most
 * grids don't mark givens. A `u` or `+` before it makes it an entry, and braces make it a mark.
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
  // Otherwise it is a plain grid with a typo, or unrelated numbers.
  const isPencilledIn =
    lists.length > blanks.length && lists.filter(isRising).length >= 0.8 * lists.length;
  if (!isSaved && !isPencilledIn) return null;

  const hasBareDigits = words.some((word) => /^[1-9]$/.test(word));
  const placed = words.map((word, cell) =>
    digits[cell].length !== 1 || (hasBareDigits && word.startsWith("{")) ? 0 : Number(digits[cell]),
  );
  const grid = placed.map((digit, cell) => (isEntry(words[cell]) ? 0 : digit));
  const entries = placed.map((digit, cell) => digit - grid[cell]);
  return { ...withProgress({ line, grid }, entries, words.map(parseDigitSet)), role: "position" };
}
