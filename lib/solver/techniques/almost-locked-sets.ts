import { ALL_DIGITS, type DigitSet, digitsOf, has, only, sizeOf } from "../../sudoku/digit-set";
import type { ChainLink } from "../../sudoku/explanation";
import type { Candidate, Cell, Digit } from "../../sudoku/grid";
import { digitsAmong } from "../../sudoku/proof";
import { type List, type Phrase, phrase } from "../../words/words";
import { listDigits, type Names } from "../names";
import { candidatesIn, type Position, shapeIn, type Step } from "../position";
import {
  type CellSet,
  cellsIn,
  intersection,
  intersects,
  isSubset,
  toCellSet,
} from "./helpers/cell-set";
import { createGroupFactory, type Group, membersOf } from "./helpers/groups";

/** Cells of one house that hold one digit more than there are cells. If they lose any, they use up all the rest. */
interface AlmostLocked {
  readonly cells: readonly Cell[];
  readonly set: CellSet;
  readonly digits: DigitSet;
  /** By digit: its places among these cells. */
  readonly groups: readonly Group[];
}

/** Nobody would spot a larger one. */
const MAX_CELLS = 5;

/** The smallest first. */
function almostLockedSets(position: Position): AlmostLocked[] {
  const shape = shapeIn(position);
  const { candidates } = position;
  const groupOf = createGroupFactory(position);
  const found = new Map<string, AlmostLocked>();
  function extend(cells: readonly Cell[], digits: DigitSet, others: readonly Cell[]): void {
    if (sizeOf(digits) > MAX_CELLS + 1 || cells.length > MAX_CELLS) return;
    if (sizeOf(digits) === cells.length + 1 && !found.has(cells.join())) {
      const groups: Group[] = [];
      for (const digit of digitsOf(digits))
        groups[digit] = groupOf(
          digit,
          cells.filter((cell) => has(candidates[cell], digit)),
        );
      found.set(cells.join(), { cells, set: toCellSet(cells), digits, groups });
    }
    others.forEach((cell, index) =>
      extend([...cells, cell], digits | candidates[cell], others.slice(index + 1)),
    );
  }
  for (const house of shape.houses)
    extend(
      [],
      0,
      shape.cellsOf[house].filter((cell) => candidates[cell] !== 0),
    );
  return [...found.values()].sort((a, b) => a.cells.length - b.cells.length);
}

/** The digits that two sets can't both have, since all their places see each other. */
function restrictedIn(a: AlmostLocked, b: AlmostLocked): DigitSet {
  let restricted = 0;
  for (const digit of digitsOf(a.digits & b.digits))
    if (isSubset(b.groups[digit].set, a.groups[digit].rivals)) restricted |= only(digit);
  return restricted;
}

/** The candidates to eliminate, given that each of these digits is in one of the two sets. */
function seenByBoth(a: AlmostLocked, b: AlmostLocked, digits: DigitSet): Candidate[] {
  const found: Candidate[] = [];
  for (const digit of digitsOf(digits)) {
    const [first, second] = [a.groups[digit].rivals, b.groups[digit].rivals];
    if (intersects(first, second))
      found.push(...cellsIn(intersection(first, second)).map((cell) => ({ cell, digit })));
  }
  return found;
}

const describe = ({ cells, digits }: AlmostLocked, name: Names): Phrase =>
  phrase("{cells} ({digits})", { cells: name.cells(cells), digits: listDigits(digits) });
const linkOn = (digit: Digit, a: AlmostLocked, b: AlmostLocked): ChainLink => ({
  from: membersOf(a.groups[digit])[0],
  to: membersOf(b.groups[digit])[0],
  strong: false,
});
const patternOf = (position: Position, sets: readonly AlmostLocked[]): Candidate[] =>
  candidatesIn(position, [...new Set(sets.flatMap(({ cells }) => cells))], ALL_DIGITS);
const digitsIn = (candidates: readonly Candidate[]): List => listDigits(digitsAmong(candidates));

export function* alsXz(position: Position): Iterable<Step> {
  const sets = almostLockedSets(position);
  for (const [index, b] of sets.entries()) {
    for (let earlier = 0; earlier < index; earlier++) {
      const a = sets[earlier];
      const restricted = restrictedIn(a, b);
      if (restricted === 0) continue;
      const isDouble = sizeOf(restricted) > 1;
      const eliminate = isDouble
        ? [
            ...seenByBoth(a, b, restricted),
            ...seenByBoth(a, a, a.digits & ~restricted),
            ...seenByBoth(b, b, b.digits & ~restricted),
          ]
        : seenByBoth(a, b, a.digits & b.digits & ~restricted);
      if (eliminate.length === 0) continue;
      const how = (): Phrase =>
        isDouble
          ? phrase(
              "Only one of them can have each of {digits}, so they take one apiece, and both use up all their other digits.",
              { digits: listDigits(restricted) },
            )
          : phrase(
              "Only one of them can have the {linked}, and the other then uses up all its other digits. So one of them has the {digit}, which no square that sees all its places can.",
              { linked: listDigits(restricted), digit: digitsIn(eliminate) },
            );
      yield {
        eliminate: [
          ...new Map(eliminate.map((each) => [9 * each.cell + each.digit, each])).values(),
        ],
        pattern: patternOf(position, [a, b]),
        links: digitsOf(restricted).map((digit) => linkOn(digit, a, b)),
        houses: [],
        reason: (name) => [
          phrase("Two sets each have one digit to spare: {first}; and {second}.", {
            first: describe(a, name),
            second: describe(b, name),
          }),
          how(),
        ],
      };
    }
  }
}

export function* alsXyWing(position: Position): Iterable<Step> {
  const sets = almostLockedSets(position);
  for (const pivot of sets) {
    const wings: { wing: AlmostLocked; digit: Digit }[] = [];
    for (const wing of sets)
      for (const digit of digitsOf(restrictedIn(pivot, wing))) wings.push({ wing, digit });
    for (const [index, { wing: b, digit: y }] of wings.entries()) {
      for (let earlier = 0; earlier < index; earlier++) {
        const { wing: a, digit: x } = wings[earlier];
        if (x === y || a === b) continue;
        const eliminate = seenByBoth(a, b, a.digits & b.digits & ~only(x) & ~only(y));
        if (eliminate.length === 0) continue;
        yield {
          eliminate,
          pattern: patternOf(position, [a, pivot, b]),
          links: [linkOn(x, a, pivot), linkOn(y, pivot, b)],
          houses: [],
          reason: (name) => [
            phrase(
              "The set {pivot} has only one digit to spare, so it has the {x} or the {y}. That takes the {x} from {first}, or the {y} from {second}. One of those two then uses up its other digits, and has the {digit}.",
              {
                pivot: describe(pivot, name),
                x,
                y,
                first: describe(a, name),
                second: describe(b, name),
                digit: digitsIn(eliminate),
              },
            ),
          ],
        };
      }
    }
  }
}
