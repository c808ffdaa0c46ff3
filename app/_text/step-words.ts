import { capitalise } from "@/lib/basics/format";
import { digitsOf } from "@/lib/sudoku/digit-set";
import type { Explanation } from "@/lib/sudoku/explanation";
import type { Candidate, Grid } from "@/lib/sudoku/grid";
import { symbolOf, type Symbols } from "@/lib/sudoku/pictures";
import { digitsAmong, proofOf } from "@/lib/sudoku/proof";
import { isJigsaw, plainRulesOf, type Rules } from "@/lib/sudoku/rules";
import { shapeFor } from "@/lib/sudoku/shape";
import { type TechniqueId, techniqueName } from "@/lib/sudoku/technique";
import { type List, list, phrase, type Phrase, say, sentences, t } from "@/lib/words/words";

/* A step in words that point at its picture, and name no cell. */

const HIDDEN_SINGLE = phrase(
  "In the yellow {house, select, row {row} column {column} region {region} diagonal {diagonal} other {box}}, only this square can still take {digit, select, 8 {an} other {a}} {digit}.",
);
const NAKED_SUBSET = phrase(
  "The ringed squares can hold only {ringed}, so they use those up for the yellow {house, select, row {row} column {column} region {region} diagonal {diagonal} other {box}}.",
);
const HIDDEN_SUBSET = phrase(
  "In the yellow {house, select, row {row} column {column} region {region} diagonal {diagonal} other {box}}, {ringed} fit only in the ringed squares, so nothing else fits there.",
);
const FISH = phrase(
  "In the yellow lines, the {digit} fits only in the rings. So the lines that cross those rings get their {digit} there.",
);
const FINNED_FISH = phrase(
  "In the yellow lines, the ringed {digit}s line up, but for a fin in one box. Either the fin has the {digit}, or the crossing lines get theirs from the rings.",
);
const TWO_LINES = phrase(
  "Each yellow line has two places for the {digit}. Both ends of the dashed link can’t have it, so one of the far ends does.",
);
const WING = phrase(
  "Whichever digit the middle ringed square takes, one of the ringed {digit}s is right.",
);
const CHAIN = phrase(
  "Follow the line. If the {first} at one end is wrong, each link forces the next, and the {last} at the other end is right. So one of them is.",
);
const RECTANGLE = phrase(
  "If the four corners held only {ringed}, those could swap, and the puzzle would have two solutions.",
);

const REASONS: Readonly<Record<TechniqueId, Phrase>> = {
  "full-house": phrase(
    "One square is left in the yellow {house, select, row {row} column {column} region {region} diagonal {diagonal} other {box}}, and only the {digit} is missing.",
  ),
  "hidden-single-box": HIDDEN_SINGLE,
  "hidden-single-line": HIDDEN_SINGLE,
  "naked-single": phrase("This square has one note left: the {digit}."),
  pointing: phrase(
    "In the yellow box, the {digit} fits only in the rings. They are in one line, so that line gets its {digit} there.",
  ),
  claiming: phrase(
    "In the yellow line, the {digit} fits only in the rings. They are in one box, so that box gets its {digit} there.",
  ),
  "naked-pair": NAKED_SUBSET,
  "naked-triple": NAKED_SUBSET,
  "naked-quad": NAKED_SUBSET,
  "hidden-pair": HIDDEN_SUBSET,
  "hidden-triple": HIDDEN_SUBSET,
  "hidden-quad": HIDDEN_SUBSET,
  "x-wing": FISH,
  swordfish: FISH,
  jellyfish: FISH,
  "finned-x-wing": FINNED_FISH,
  "finned-swordfish": FINNED_FISH,
  "finned-jellyfish": FINNED_FISH,
  skyscraper: TWO_LINES,
  "two-string-kite": TWO_LINES,
  "xy-wing": WING,
  "xyz-wing": WING,
  "w-wing": phrase(
    "The line’s two ends have the same two notes. If neither were the {digit}, the yellow squares would have no place for the other digit.",
  ),
  "unique-rectangle": RECTANGLE,
  "incomplete-rectangle": RECTANGLE,
  "hidden-rectangle": RECTANGLE,
  "bug-plus-one": phrase(
    "Without its {digit}, this square would have two notes like all the rest. Such a grid never has just one solution, so the {digit} is right.",
  ),
  "empty-rectangle": phrase(
    "One end of the solid line has the {digit}. Either it sees the crossed {digit}, or it pushes the yellow box’s {digit} to where that does.",
  ),
  "x-chain": CHAIN,
  "xy-chain": CHAIN,
  "alternating-chain": CHAIN,
  "grouped-chain": CHAIN,
  "discontinuous-loop": phrase(
    "Suppose this square is not the {digit}, and follow the line round: it leads back to its being the {digit}. So it is.",
  ),
  "als-xz": phrase(
    "The rings make two sets, each with one digit to spare. Only one can have the linked digit, so the other uses up all the rest of its own.",
  ),
  "als-xy-wing": phrase(
    "The rings make three sets, each with one digit to spare. The middle one takes a linked digit from one of the others, which uses up all the rest of its own.",
  ),
  "forcing-chain": phrase(
    "Suppose the crossed {digit} were right. The lines show what would follow, until a square or a digit has nothing left.",
  ),
  "last-in-cage": phrase(
    "The outlined cage adds up to {whole}, so its last square takes the {digit}.",
  ),
  "cage-combinations": phrase(
    "The outlined cage’s empty squares add up to {rest}. Only the ringed notes can do that.",
  ),
  "needed-digit": phrase(
    "The outlined cage can’t make {whole} without the {ringed}, which fits only in the rings.",
  ),
  "innies-and-outies": phrase(
    "The yellow squares add up to {whole}. Set against the cages and digits, that leaves {working} for what is empty in the blue outline.",
  ),
  leftovers: phrase(
    "The outlined squares inside the yellow lines hold the same digits as those outside them.",
  ),
};

/** A jigsaw has no boxes. */
const IN_JIGSAW: Readonly<Partial<Record<TechniqueId, Phrase>>> = {
  pointing: phrase(
    "In the yellow region, the {digit} fits only in the rings. They are in one line, so that line gets its {digit} there.",
  ),
  claiming: phrase(
    "In the yellow line, the {digit} fits only in the rings. They are in one region, so that region gets its {digit} there.",
  ),
};

const digitsListed = (candidates: readonly Candidate[], symbols: Symbols): List =>
  list(digitsOf(digitsAmong(candidates)).map((digit) => symbolOf(digit, symbols)));

const valuesOf = (
  { place, eliminate, pattern, houses, sums }: Explanation,
  rules?: Rules,
  symbols?: Symbols,
) => ({
  digit: symbolOf((place ?? eliminate[0]).digit, symbols),
  ringed: digitsListed(pattern, symbols),
  first: symbolOf(pattern[0].digit, symbols),
  last: symbolOf(pattern[pattern.length - 1].digit, symbols),
  house: shapeFor(rules).kindOf(houses[0]),
  ...sums,
});

/** Why a step is right, and what it leads to. */
export function describeStep(
  step: Explanation,
  grid: Grid,
  rules = plainRulesOf(grid),
  symbols?: Symbols,
): string {
  const { techniqueId, place, eliminate } = step;
  const values = valuesOf(step, rules, symbols);
  if (techniqueId === null)
    return t("No technique goes on from here, so this {digit} comes from the solution.", values);
  // These two have a plainer picture, where the board's own digits prove them.
  if (techniqueId === "naked-single" && proofOf(grid, step, rules))
    return t(
      "This square can only be {digit, select, 8 {an} other {a}} {digit}. Every other digit is on its blue lines.",
      values,
    );
  if (REASONS[techniqueId] === HIDDEN_SINGLE && proofOf(grid, step, rules))
    return t(
      "Only this square can take {digit, select, 8 {an} other {a}} {digit}. Each blue line has one already.",
      values,
    );
  const reason = (isJigsaw(rules) ? IN_JIGSAW[techniqueId] : undefined) ?? REASONS[techniqueId];
  return sentences(
    say({ ...reason, values }),
    !place && t("The crossed {digits} can go.", { digits: digitsListed(eliminate, symbols) }),
  );
}

/** Where to look, without giving the step away. */
export function describeWhere(step: Explanation, rules?: Rules, symbols?: Symbols): string {
  const values = valuesOf(step, rules, symbols);
  switch (step.techniqueId) {
    case "full-house":
      return t(
        "The yellow {house, select, row {row} column {column} region {region} diagonal {diagonal} other {box}} is nearly full.",
        values,
      );
    case "hidden-single-box":
    case "hidden-single-line":
      return t(
        "Where can {digit, select, 8 {an} other {a}} {digit} go in the yellow {house, select, row {row} column {column} region {region} diagonal {diagonal} other {box}}?",
        values,
      );
    case "naked-single":
      return t("One of the yellow squares can take only one digit.");
    case "last-in-cage":
      return t("A cage among the yellow squares is nearly full.");
    default:
      return t("Look at the yellow squares.");
  }
}

/** What there was to find, for a replay. */
export function describeMissed(step: Explanation, rules?: Rules): string {
  const values = valuesOf(step, rules);
  switch (step.techniqueId) {
    case "full-house":
      return t(
        "One square was left in this {house, select, row {row} column {column} region {region} diagonal {diagonal} other {box}}",
        values,
      );
    case "hidden-single-box":
    case "hidden-single-line":
      return t(
        "A digit had only one place in this {house, select, row {row} column {column} region {region} diagonal {diagonal} other {box}}",
        values,
      );
    case "naked-single":
      return t("One square could take only one digit");
    case null:
      return t("No technique went on from here");
    default:
      return t("The way on: {technique}", { technique: techniqueName(step.techniqueId) });
  }
}

/** A step's technique, as a heading. */
export const techniqueTitle = (id: TechniqueId | null): string =>
  id === null ? t("From the solution") : capitalise(techniqueName(id));
