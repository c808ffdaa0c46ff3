import { formatList } from "@/lib/basics/format";
import { digitsOf } from "@/lib/sudoku/digit-set";
import type { Explanation } from "@/lib/sudoku/explanation";
import type { Candidate, Grid } from "@/lib/sudoku/grid";
import { kindOf } from "@/lib/sudoku/houses";
import { digitsAmong, proofOf } from "@/lib/sudoku/proof";
import type { TechniqueId } from "@/lib/sudoku/technique";

/* A step in words that point at its picture, and name no cell. */

interface Values {
  /** The digit that is placed, or else the first that goes. */
  readonly digit: number;
  /** The ringed digits, as a list. */
  readonly ringed: string;
  /** The digits at the two ends of a chain. */
  readonly ends: readonly [number, number];
  /** "row", "column" or "box". */
  readonly house: string;
  /** Whether the board's own digits prove it. */
  readonly isPlain: boolean;
}
type Words = (values: Values) => string;

const listOf = (candidates: readonly Candidate[]): string =>
  formatList(digitsOf(digitsAmong(candidates)));
const withArticle = (digit: number): string => (digit === 8 ? "an 8" : `a ${digit}`);

function valuesOf(step: Explanation, grid: Grid): Values {
  return {
    digit: (step.place ?? step.eliminate[0]).digit,
    ringed: listOf(step.pattern),
    ends: [step.pattern[0].digit, step.pattern[step.pattern.length - 1].digit],
    house: kindOf(step.houses[0]),
    isPlain: proofOf(grid, step) !== null,
  };
}

const hiddenSingle: Words = ({ digit, house, isPlain }) =>
  isPlain
    ? `Only this square can take ${withArticle(digit)}. Each blue line has one already.`
    : `In the yellow ${house}, only this square can still take ${withArticle(digit)}.`;
const nakedSubset: Words = ({ ringed, house }) =>
  `The ringed squares can hold only ${ringed}, so they use those up for the yellow ${house}.`;
const hiddenSubset: Words = ({ ringed, house }) =>
  `In the yellow ${house}, ${ringed} fit only in the ringed squares, so nothing else fits there.`;
const fish: Words = ({ digit }) =>
  `In the yellow lines, the ${digit} fits only in the rings. So the lines that cross those rings get their ${digit} there.`;
const finnedFish: Words = ({ digit }) =>
  `In the yellow lines, the ringed ${digit}s line up, but for a fin in one box. Either the fin has the ${digit}, or the crossing lines get theirs from the rings.`;
const chain: Words = ({ ends: [first, last] }) =>
  `Follow the line. If the ${first} at one end is wrong, each link forces the next, and the ${last} at the other end is right. So one of them is.`;
const rectangle: Words = ({ ringed }) =>
  `If the four corners held only ${ringed}, those could swap, and the puzzle would have two solutions.`;

const REASONS: Readonly<Record<TechniqueId, Words>> = {
  "full-house": ({ digit, house }) =>
    `One square is left in the yellow ${house}, and only the ${digit} is missing.`,
  "hidden-single-box": hiddenSingle,
  "hidden-single-line": hiddenSingle,
  "naked-single": ({ digit, isPlain }) =>
    isPlain
      ? `This square can only be ${withArticle(digit)}. Every other digit is on its blue lines.`
      : `This square has one note left, so it is ${withArticle(digit)}.`,
  pointing: ({ digit }) =>
    `In the yellow box, the ${digit} fits only in the rings. They are in one line, so that line gets its ${digit} there.`,
  claiming: ({ digit, house }) =>
    `In the yellow ${house}, the ${digit} fits only in the rings. They are in one box, so that box gets its ${digit} there.`,
  "naked-pair": nakedSubset,
  "naked-triple": nakedSubset,
  "naked-quad": nakedSubset,
  "hidden-pair": hiddenSubset,
  "hidden-triple": hiddenSubset,
  "hidden-quad": hiddenSubset,
  "x-wing": fish,
  swordfish: fish,
  jellyfish: fish,
  "finned-x-wing": finnedFish,
  "finned-swordfish": finnedFish,
  "finned-jellyfish": finnedFish,
  skyscraper: twoLines,
  "two-string-kite": twoLines,
  "xy-wing": wing,
  "xyz-wing": wing,
  "w-wing": ({ digit }) =>
    `The line’s two ends have the same two notes. If neither were ${withArticle(digit)}, the yellow squares would have no place for the other digit.`,
  "unique-rectangle": rectangle,
  "incomplete-rectangle": rectangle,
  "hidden-rectangle": rectangle,
  "bug-plus-one": ({ digit }) =>
    `Without its ${digit}, this square would have two notes like all the rest. Such a grid never has just one solution, so it is ${withArticle(digit)}.`,
  "empty-rectangle": ({ digit }) =>
    `One end of the solid line has the ${digit}. Either it sees the crossed ${digit}, or it pushes the yellow box’s ${digit} to where that does.`,
  "x-chain": chain,
  "xy-chain": chain,
  "alternating-chain": chain,
  "grouped-chain": chain,
  "discontinuous-loop": ({ digit }) =>
    `Suppose this square is not ${withArticle(digit)}, and follow the line round: it leads back to its being one. So it is.`,
  "als-xz": () =>
    "The rings make two sets, each with one digit to spare. Only one can have the linked digit, so the other uses up all the rest of its own.",
  "als-xy-wing": () =>
    "The rings make three sets, each with one digit to spare. The middle one takes a linked digit from one of the others, which uses up all the rest of its own.",
  "forcing-chain": ({ digit }) =>
    `Suppose the crossed ${digit} were right. The lines show what would follow, until a square or a digit has nothing left.`,
};

function twoLines({ digit }: Values): string {
  return `Each yellow line has two places for the ${digit}. Both ends of the dashed link can’t have it, so one of the far ends does.`;
}

function wing({ digit }: Values): string {
  return `Whichever digit the middle ringed square takes, one of the ringed ${digit}s is right.`;
}

/** Why a step is right, and what it leads to. */
export function describeStep(step: Explanation, grid: Grid): string {
  const values = valuesOf(step, grid);
  if (step.techniqueId === null)
    return `No technique goes on from here, so this comes from the solution: it is ${withArticle(values.digit)}.`;
  const reason = REASONS[step.techniqueId](values);
  if (step.place) return reason;
  return `${reason} The crossed ${listOf(step.eliminate)} can go.`;
}

/** Where to look, without giving the step away. */
export function describeWhere(step: Explanation, grid: Grid): string {
  const { digit, house } = valuesOf(step, grid);
  switch (step.techniqueId) {
    case "full-house":
      return `The yellow ${house} is nearly full.`;
    case "hidden-single-box":
    case "hidden-single-line":
      return `Where can ${withArticle(digit)} go in the yellow ${house}?`;
    case "naked-single":
      return "One of the yellow squares can take only one digit.";
    default:
      return "Look at the yellow squares.";
  }
}

/** What there was to find, for a replay. */
export function describeMissed(step: Explanation): string {
  const house = kindOf(step.houses[0]);
  switch (step.techniqueId) {
    case "full-house":
      return `One square was left in this ${house}`;
    case "hidden-single-box":
    case "hidden-single-line":
      return `A digit had only one place in this ${house}`;
    case "naked-single":
      return "One square could take only one digit";
    case null:
      return "No technique went on from here";
    default:
      return `The way on: ${step.technique}`;
  }
}
