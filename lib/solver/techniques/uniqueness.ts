import { cached } from "../../basics/cached";
import { type DigitSet, digitsOf, only, sizeOf } from "../../sudoku/digit-set";
import type { Candidate, Cell, Digit } from "../../sudoku/grid";
import type { House, Shape } from "../../sudoku/shape";
import { type Phrase, phrase } from "../../words/words";
import { listDigits, type Names } from "../names";
import {
  candidatesIn,
  constraintsOf,
  placesIn,
  type Position,
  seenByAll,
  shapeIn,
  type Step,
} from "../position";
import { lockedSets, pickByBits } from "./helpers/locked-sets";

/** Whether every house that has one of these corners has two, so that two digits could change places. */
function canSwap(corners: readonly Cell[], { housesOf }: Shape): boolean {
  const houses = corners.flatMap((cell) => housesOf[cell]);
  const pairs = [
    [0, 1],
    [0, 2],
    [1, 3],
    [2, 3],
  ];
  const holds = (house: House): number[] =>
    [0, 1, 2, 3].filter((index) => housesOf[corners[index]].includes(house));
  return houses.every((house) => pairs.some((pair) => pair.join() === holds(house).join()));
}

/** The corners of every rectangle that could be a deadly pattern. Other rules may tell its two ways apart. */
const rectanglesOf = cached((shape: Shape): readonly (readonly Cell[])[] =>
  (shape.isVariant ? [] : shape.cells).flatMap((a) =>
    shape.cells
      .filter((d) => shape.rowOf(d) > shape.rowOf(a) && shape.columnOf(d) > shape.columnOf(a))
      .map((d) => [
        a,
        shape.cellAt(shape.rowOf(a), shape.columnOf(d)),
        shape.cellAt(shape.rowOf(d), shape.columnOf(a)),
        d,
      ])
      .filter((corners) => canSwap(corners, shape)),
  ),
);

/** Whether a house still needs a digit, and has no place for it but among these cells. */
function isConfined(
  position: Position,
  house: House,
  digit: Digit,
  cells: readonly Cell[],
): boolean {
  const places = placesIn(position, house, digit);
  return places.length > 0 && places.every((cell) => cells.includes(cell));
}

interface Escape {
  readonly eliminate: readonly Candidate[];
  readonly how: (name: Names) => Phrase;
}

/** The eliminations that avoid the deadly pattern. The `roof` is the corners that have extra digits. */
function* escapes(position: Position, roof: readonly Cell[], pair: DigitSet): Iterable<Escape> {
  const shape = shapeIn(position);
  const { candidates } = position;
  if (roof.length === 1) {
    yield {
      eliminate: candidatesIn(position, roof, pair),
      how: (name) => phrase("So {cell} must hold something else.", { cell: name.cells(roof) }),
    };
    return;
  }
  const extras = roof.reduce((digits, cell) => digits | candidates[cell], 0) & ~pair;
  if (sizeOf(extras) === 1) {
    const [digit] = digitsOf(extras);
    yield {
      eliminate: seenByAll(position, roof, digit),
      how: (name) =>
        phrase("So {cells} must be {digit}.", { cells: name.cells(roof, "or"), digit }),
    };
  }
  if (roof.length > 2) return;
  for (const house of shape.housesOf[roof[0]].filter((shared) =>
    shape.housesOf[roof[1]].includes(shared),
  )) {
    for (const digit of digitsOf(pair)) {
      if (!isConfined(position, house, digit, roof)) continue;
      yield {
        eliminate: candidatesIn(position, roof, pair & ~only(digit)),
        how: (name) =>
          phrase("So, as {house} needs its {digit} in {cells}, neither can be {other}.", {
            house: name.house(house),
            digit,
            cells: name.cells(roof, "or"),
            other: listDigits(pair & ~only(digit)),
          }),
      };
    }
    // The roof acts as one cell that holds the extra digits, and may complete a naked subset.
    const cells = shape.cellsOf[house];
    const sets = cells.map((cell) =>
      cell === roof[0] ? extras : cell === roof[1] ? 0 : candidates[cell],
    );
    for (const size of [2, 3, 4]) {
      for (const { chosen, held } of lockedSets(sets, size)) {
        const subset = pickByBits(cells, chosen);
        if (!subset.includes(roof[0])) continue;
        yield {
          eliminate: candidatesIn(
            position,
            pickByBits(cells, ~chosen).filter((cell) => cell !== roof[1]),
            held,
          ),
          how: (name) =>
            phrase(
              "So {cells} must be {extras}, which with {others} uses up {digits} in {house}.",
              {
                cells: name.cells(roof, "or"),
                extras: listDigits(extras, "or"),
                others: name.cells(subset.filter((cell) => cell !== roof[0])),
                digits: listDigits(held),
                house: name.house(house),
              },
            ),
        };
      }
    }
  }
}

function* rectangleSteps(
  position: Position,
  corners: readonly Cell[],
  pair: DigitSet,
): Iterable<Step> {
  const roof = corners.filter((cell) => (position.candidates[cell] & ~pair) !== 0);
  if (roof.length === 0 || roof.length === 4) return;
  for (const { eliminate, how } of escapes(position, roof, pair)) {
    if (eliminate.length === 0) continue;
    yield {
      eliminate,
      pattern: candidatesIn(position, corners, pair),
      houses: [],
      dependsOn: constraintsOf(shapeIn(position)),
      reason: (name) => [swapping(corners, pair, name), how(name)],
    };
  }
}

const swapping = (corners: readonly Cell[], pair: DigitSet, name: Names): Phrase =>
  phrase(
    "If {cells} held only {digits}, the two could swap and the puzzle would have two solutions.",
    { cells: name.cells(corners), digits: listDigits(pair) },
  );

const inAllOf = ({ candidates }: Position, corners: readonly Cell[]): DigitSet =>
  corners.reduce((digits, cell) => digits & candidates[cell], candidates[corners[0]]);

/** Types 1 to 5. Like all of these, it is sound only in a puzzle with one solution. */
export function* uniqueRectangle(position: Position): Iterable<Step> {
  for (const corners of rectanglesOf(shapeIn(position))) {
    const pair = inAllOf(position, corners);
    if (sizeOf(pair) === 2) yield* rectangleSteps(position, corners, pair);
  }
}

/** Pairs that are one corner's only candidates, where every corner has at least one of the two digits. */
function pairsOn({ candidates }: Position, corners: readonly Cell[]): Set<DigitSet> {
  const sets = corners.map((cell) => candidates[cell]);
  return new Set(sets.filter((pair) => sizeOf(pair) === 2 && sets.every((each) => each & pair)));
}

/** A unique rectangle in which a corner has already lost one of the two digits. */
export function* incompleteRectangle(position: Position): Iterable<Step> {
  for (const corners of rectanglesOf(shapeIn(position)))
    for (const pair of pairsOn(position, corners))
      if (inAllOf(position, corners) !== pair) yield* rectangleSteps(position, corners, pair);
}

/** Hidden rectangles, and type 6: lines that need a digit in the rectangle would force the rest of the pattern. */
export function* hiddenRectangle(position: Position): Iterable<Step> {
  const shape = shapeIn(position);
  const { candidates } = position;
  for (const corners of rectanglesOf(shapeIn(position))) {
    for (const pair of pairsOn(position, corners)) {
      const stepOf = (eliminate: Candidate[], houses: House[], how: Step["reason"]): Step[] =>
        eliminate.length === 0
          ? []
          : [
              {
                eliminate,
                pattern: candidatesIn(position, corners, pair),
                houses,
                reason: (name) => [swapping(corners, pair, name), ...how(name)],
              },
            ];
      for (const digit of digitsOf(pair)) {
        const needsIt = (line: House): boolean => isConfined(position, line, digit, corners);
        for (const [index, floor] of corners.entries()) {
          const far = corners[3 - index];
          const lines = shape.housesOf[far].slice(0, 2);
          if (candidates[floor] !== pair || !lines.every(needsIt)) continue;
          const needed = (name: Names): Phrase =>
            phrase("In {lines} the {digit} fits only in those squares.", {
              lines: name.houses(lines),
              digit,
            });
          yield* stepOf(candidatesIn(position, [far], pair & ~only(digit)), lines, (name) => [
            needed(name),
            phrase("So a {digit} in {cells} would bring that about.", {
              digit: listDigits(pair & ~only(digit)),
              cells: name.cell(far),
            }),
          ]);
          if (
            candidates[far] === pair &&
            floor < far &&
            shape.housesOf[floor].slice(0, 2).every(needsIt)
          ) {
            const roof = corners.filter((cell) => cell !== floor && cell !== far);
            yield* stepOf(candidatesIn(position, roof, only(digit)), lines, (name) => [
              needed(name),
              phrase("So a {digit} in {cells} would bring that about.", {
                digit,
                cells: name.cells(roof, "or"),
              }),
            ]);
          }
        }
      }
    }
  }
}

/** BUG+1: without one candidate, every cell would have two, and every digit two places in each house. */
export function* bugPlusOne(position: Position): Iterable<Step> {
  const shape = shapeIn(position);
  const { candidates } = position;
  const odd = shape.cells.filter(
    (cell) => candidates[cell] !== 0 && sizeOf(candidates[cell]) !== 2,
  );
  if (shape.isVariant || odd.length !== 1 || sizeOf(candidates[odd[0]]) !== 3) return;
  const [cell] = odd;
  for (const digit of digitsOf(candidates[cell])) {
    const without = {
      ...position,
      candidates: candidates.with(cell, candidates[cell] & ~only(digit)),
    };
    const isGrave = shape.houses.every((house) =>
      shape.digits.every((each) => [0, 2].includes(placesIn(without, house, each).length)),
    );
    if (!isGrave) continue;
    yield {
      place: { cell, digit },
      eliminate: [],
      pattern: [{ cell, digit }],
      houses: shape.housesOf[cell],
      dependsOn: constraintsOf(shapeIn(position)),
      reason: (name) => [
        phrase(
          "Without the {digit} in {cell}, every square would have two notes and every digit two places in each row, column and box. Such a grid never has just one solution.",
          { digit, cell: name.cell(cell) },
        ),
      ],
    };
  }
}
