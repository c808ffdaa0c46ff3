import { fromLine, type Grid } from "./grid";
import { type Cage, isJigsaw, isPuzzleText, isVariant, plainRulesOf, type Rules } from "./rules";

/*
 * FROZEN: a whole puzzle as one word, for a room's key and for links. After its digits come, where they apply:
 * `-x` for diagonals; `-j` and each cell's region; `-k` and each cage, as its sum in two digits and its cells as a
 * letter each for row and column; `-t` and the title, a line break and the author, in base64url.
 */

export interface Credit {
  readonly title: string;
  readonly author: string;
}

/** A puzzle as somebody brought it, which may have any number of solutions. */
export interface Clues {
  readonly givens: Grid;
  readonly rules?: Rules;
  readonly credit?: Credit;
}

const LETTERS = "abcdefghi";

const writeCage = ({ cells, sum }: Cage, size: number): string =>
  String(sum).padStart(2, "0") +
  cells.map((cell) => LETTERS[Math.floor(cell / size)] + LETTERS[cell % size]).join("");

const writeCredit = ({ title, author }: Credit): string =>
  btoa(String.fromCharCode(...new TextEncoder().encode(`${title}\n${author}`)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

export const toPuzzleText = ({ givens, rules, credit }: Clues): string =>
  [
    givens.join(""),
    rules?.diagonals && "x",
    rules && isJigsaw(rules) && `j${rules.regions.join("")}`,
    rules?.cages.length && `k${rules.cages.map((cage) => writeCage(cage, rules.size)).join("")}`,
    credit && `t${writeCredit(credit)}`,
  ]
    .filter(Boolean)
    .join("-");

const readCages = (text: string, size: number): Cage[] =>
  Array.from(text.matchAll(/(\d\d)(\D+)/g), ([, sum, cells]) => ({
    cells: Array.from(cells.matchAll(/../g), ([pair]) => {
      const [row, column] = [LETTERS.indexOf(pair[0]), LETTERS.indexOf(pair[1])];
      return column < size ? size * row + column : Infinity;
    }).sort((a, b) => a - b),
    sum: Number(sum),
  }));

function readCredit(text: string): Credit {
  // A link may have lost its end, and one character alone is not a byte.
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text;
  const bytes = atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
  const [title, author = ""] = new TextDecoder()
    .decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)))
    .split("\n");
  return { title, author };
}

/** Whether there are as many regions as rows, each with as many cells. */
export const hasSoundRegions = ({ size, regions }: Rules): boolean =>
  regions.length === size * size &&
  regions.toSorted((a, b) => a - b).every((region, index) => region === Math.floor(index / size));

/** Whether each cage lies in the grid, overlaps no other, and is no larger than a row. */
export function hasSoundCages({ size, cages }: Rules): boolean {
  const caged = cages.flatMap(({ cells }) => cells);
  return (
    new Set(caged).size === caged.length &&
    caged.every((cell) => cell < size * size) &&
    cages.every(({ cells, sum }) => cells.length > 0 && cells.length <= size && sum < 100)
  );
}

/** Null unless the text is whole and sound. */
export function fromPuzzleText(text: string): Clues | null {
  if (!isPuzzleText(text)) return null;
  const [, digits = "", diagonals, regions, cages = "", credit] =
    /^([\d.]+)(-x)?(?:-j(\d+))?(?:-k(\w+))?(?:-t(.+))?$/.exec(text) ?? [];
  const plain = plainRulesOf(digits);
  const rules = {
    size: plain.size,
    regions: regions ? fromLine(regions) : plain.regions,
    diagonals: Boolean(diagonals),
    cages: readCages(cages, plain.size),
  };
  if (!hasSoundRegions(rules) || !hasSoundCages(rules)) return null;
  return {
    givens: fromLine(digits),
    ...(isVariant(rules) && { rules }),
    ...(credit && { credit: readCredit(credit) }),
  };
}
