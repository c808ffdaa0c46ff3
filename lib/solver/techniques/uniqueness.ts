import { type DigitSet, digitsOf, only, sizeOf } from "../../sudoku/digit-set";
import {
  boxOf,
  type Candidate,
  type Cell,
  cellName,
  CELLS,
  columnOf,
  type Digit,
  DIGITS,
  rowOf,
} from "../../sudoku/grid";
import { CELLS_OF, type House, HOUSES, HOUSES_OF } from "../../sudoku/houses";
import { type Phrase, phrase } from "../../words/words";
import {
  candidatesIn,
  CONSTRAINTS,
  placesIn,
  type Position,
  seenByAll,
  type Step,
} from "../position";
import { houseName, listCells, listDigits, listHouses } from "./helpers/format";
import { lockedSets, pickByBits } from "./helpers/locked-sets";

/** The corners of every rectangle that lies in just two boxes. */
const RECTANGLES: readonly (readonly Cell[])[] = CELLS.flatMap((a) =>
  CELLS.filter((d) => rowOf(d) > rowOf(a) && columnOf(d) > columnOf(a))
    .map((d) => [a, 9 * rowOf(a) + columnOf(d), 9 * rowOf(d) + columnOf(a), d])
    .filter((corners) => new Set(corners.map(boxOf)).size === 2),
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
  readonly how: () => Phrase;
}

/** The eliminations that avoid the deadly pattern. The `roof` is the corners that have extra digits. */
function* escapes(position: Position, roof: readonly Cell[], pair: DigitSet): Iterable<Escape> {
  const { candidates } = position;
  if (roof.length === 1) {
    yield {
      eliminate: candidatesIn(position, roof, pair),
      how: () => phrase("So {cell} must hold something else.", { cell: listCells(roof) }),
    };
    return;
  }
  const extras = roof.reduce((digits, cell) => digits | candidates[cell], 0) & ~pair;
  if (sizeOf(extras) === 1) {
    const [digit] = digitsOf(extras);
    yield {
      eliminate: seenByAll(position, roof, digit),
      how: () => phrase("So {cells} must be {digit}.", { cells: listCells(roof, "or"), digit }),
    };
  }
  if (roof.length > 2) return;
  for (const house of HOUSES_OF[roof[0]].filter((shared) => HOUSES_OF[roof[1]].includes(shared))) {
    for (const digit of digitsOf(pair)) {
      if (!isConfined(position, house, digit, roof)) continue;
      yield {
        eliminate: candidatesIn(position, roof, pair & ~only(digit)),
        how: () =>
          phrase("So, as {house} needs its {digit} in {cells}, neither can be {other}.", {
            house: houseName(house),
            digit,
            cells: listCells(roof, "or"),
            other: listDigits(pair & ~only(digit)),
          }),
      };
    }
    // The roof acts as one cell that holds the extra digits, and may complete a naked subset.
    const cells = CELLS_OF[house];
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
          how: () =>
            phrase(
              "So {cells} must be {extras}, which with {others} uses up {digits} in {house}.",
              {
                cells: listCells(roof, "or"),
                extras: listDigits(extras, "or"),
                others: listCells(subset.filter((cell) => cell !== roof[0])),
                digits: listDigits(held),
                house: houseName(house),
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
      dependsOn: CONSTRAINTS,
      reason: () => [swapping(corners, pair), how()],
    };
  }
}

const swapping = (corners: readonly Cell[], pair: DigitSet): Phrase =>
  phrase(
    "If {cells} held only {digits}, the two could swap and the puzzle would have two solutions.",
    { cells: listCells(corners), digits: listDigits(pair) },
  );

const inAllOf = ({ candidates }: Position, corners: readonly Cell[]): DigitSet =>
  corners.reduce((digits, cell) => digits & candidates[cell], candidates[corners[0]]);

/** Types 1 to 5. Like all of these, it is sound only in a puzzle with one solution. */
export function* uniqueRectangle(position: Position): Iterable<Step> {
  for (const corners of RECTANGLES) {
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
  for (const corners of RECTANGLES)
    for (const pair of pairsOn(position, corners))
      if (inAllOf(position, corners) !== pair) yield* rectangleSteps(position, corners, pair);
}

/** Hidden rectangles, and type 6: lines that need a digit in the rectangle would force the rest of the pattern. */
export function* hiddenRectangle(position: Position): Iterable<Step> {
  const { candidates } = position;
  for (const corners of RECTANGLES) {
    for (const pair of pairsOn(position, corners)) {
      const stepOf = (eliminate: Candidate[], houses: House[], how: Phrase[]): Step[] =>
        eliminate.length === 0
          ? []
          : [
              {
                eliminate,
                pattern: candidatesIn(position, corners, pair),
                houses,
                reason: () => [swapping(corners, pair), ...how],
              },
            ];
      for (const digit of digitsOf(pair)) {
        const needsIt = (line: House): boolean => isConfined(position, line, digit, corners);
        for (const [index, floor] of corners.entries()) {
          const far = corners[3 - index];
          const lines = HOUSES_OF[far].slice(0, 2);
          if (candidates[floor] !== pair || !lines.every(needsIt)) continue;
          const needed = phrase("In {lines} the {digit} fits only in those squares.", {
            lines: listHouses(lines),
            digit,
          });
          yield* stepOf(candidatesIn(position, [far], pair & ~only(digit)), lines, [
            needed,
            phrase("So a {digit} in {cells} would bring that about.", {
              digit: listDigits(pair & ~only(digit)),
              cells: cellName(far),
            }),
          ]);
          if (
            candidates[far] === pair &&
            floor < far &&
            HOUSES_OF[floor].slice(0, 2).every(needsIt)
          ) {
            const roof = corners.filter((cell) => cell !== floor && cell !== far);
            yield* stepOf(candidatesIn(position, roof, only(digit)), lines, [
              needed,
              phrase("So a {digit} in {cells} would bring that about.", {
                digit,
                cells: listCells(roof, "or"),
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
  const { candidates } = position;
  const odd = CELLS.filter((cell) => candidates[cell] !== 0 && sizeOf(candidates[cell]) !== 2);
  if (odd.length !== 1 || sizeOf(candidates[odd[0]]) !== 3) return;
  const [cell] = odd;
  for (const digit of digitsOf(candidates[cell])) {
    const without = {
      ...position,
      candidates: candidates.with(cell, candidates[cell] & ~only(digit)),
    };
    const isGrave = HOUSES.every((house) =>
      DIGITS.every((each) => [0, 2].includes(placesIn(without, house, each).length)),
    );
    if (!isGrave) continue;
    yield {
      place: { cell, digit },
      eliminate: [],
      pattern: [{ cell, digit }],
      houses: HOUSES_OF[cell],
      dependsOn: CONSTRAINTS,
      reason: () => [
        phrase(
          "Without the {digit} in {cell}, every square would have two notes and every digit two places in each row, column and box. Such a grid never has just one solution.",
          { digit, cell: cellName(cell) },
        ),
      ],
    };
  }
}
