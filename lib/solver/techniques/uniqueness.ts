import { type DigitSet, digitsOf, only, sizeOf } from "../../sudoku/digit-set";
import {
  boxOf,
  type Candidate,
  type Cell,
  cellName,
  CELLS,
  columnOf,
  DIGITS,
  rowOf,
} from "../../sudoku/grid";
import { CELLS_OF, houseName, HOUSES, HOUSES_OF } from "../../sudoku/houses";
import { candidatesIn, placesIn, type Position, seenByAll, type Step } from "../position";
import { lockedSets, picked } from "./locked-sets";
import { theCells, theDigits } from "./words";

/** The corners of every rectangle that lies in just two boxes. */
const RECTANGLES: readonly (readonly Cell[])[] = CELLS.flatMap((a) =>
  CELLS.filter((d) => rowOf(d) > rowOf(a) && columnOf(d) > columnOf(a))
    .map((d) => [a, 9 * rowOf(a) + columnOf(d), 9 * rowOf(d) + columnOf(a), d])
    .filter((corners) => new Set(corners.map(boxOf)).size === 2),
);

interface Escape {
  readonly eliminate: readonly Candidate[];
  readonly how: () => string;
}

/** What follows once the `roof`, the corners with other digits too, must break the pattern. */
function* escapes(position: Position, roof: readonly Cell[], pair: DigitSet): Iterable<Escape> {
  const { candidates } = position;
  if (roof.length === 1) {
    yield {
      eliminate: candidatesIn(position, roof, pair),
      how: () => `${theCells(roof)} must hold something else`,
    };
    return;
  }
  const extras = roof.reduce((digits, cell) => digits | candidates[cell], 0) & ~pair;
  if (sizeOf(extras) === 1) {
    const [digit] = digitsOf(extras);
    yield {
      eliminate: seenByAll(position, roof, digit),
      how: () => `${theCells(roof, "or")} must be ${digit}`,
    };
  }
  if (roof.length > 2) return;
  for (const house of HOUSES_OF[roof[0]].filter((shared) => HOUSES_OF[roof[1]].includes(shared))) {
    for (const digit of digitsOf(pair)) {
      if (placesIn(position, house, digit).length > 2) continue;
      yield {
        eliminate: candidatesIn(position, roof, pair & ~only(digit)),
        how: () =>
          `as ${houseName(house)} needs its ${digit} in ${theCells(roof, "or")}, neither can be ${theDigits(pair & ~only(digit))}`,
      };
    }
    // The roof acts as one cell that holds the extra digits, and may complete a naked subset.
    const cells = CELLS_OF[house];
    const sets = cells.map((cell) =>
      cell === roof[0] ? extras : cell === roof[1] ? 0 : candidates[cell],
    );
    for (const size of [2, 3, 4]) {
      for (const { chosen, held } of lockedSets(sets, size)) {
        const subset = picked(cells, chosen);
        if (!subset.includes(roof[0])) continue;
        yield {
          eliminate: candidatesIn(
            position,
            picked(cells, ~chosen).filter((cell) => cell !== roof[1]),
            held,
          ),
          how: () =>
            `${theCells(roof, "or")} must be ${theDigits(extras, "or")}, which with ${theCells(subset.filter((cell) => cell !== roof[0]))} uses up ${theDigits(held)} in ${houseName(house)}`,
        };
      }
    }
  }
}

/** Types 1 to 5. Sound only in a puzzle with one solution. */
export function* uniqueRectangle(position: Position): Iterable<Step> {
  const { candidates } = position;
  for (const corners of RECTANGLES) {
    const pair = corners.reduce(
      (digits, cell) => digits & candidates[cell],
      candidates[corners[0]],
    );
    if (sizeOf(pair) !== 2) continue;
    const roof = corners.filter((cell) => candidates[cell] !== pair);
    if (roof.length === 0 || roof.length === 4) continue;
    for (const { eliminate, how } of escapes(position, roof, pair)) {
      if (eliminate.length === 0) continue;
      yield {
        eliminate,
        pattern: candidatesIn(position, corners, pair),
        houses: [],
        reason: () =>
          `If ${theCells(corners)} held only ${theDigits(pair)}, the two could swap and the puzzle would have two solutions. So ${how()}.`,
      };
    }
  }
}

/** BUG+1: but for one candidate, every cell has two and every digit has two places in a house. */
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
      reason: () =>
        `Without the ${digit} in ${cellName(cell)}, every cell would have two candidates and every digit two places in each house. Such a grid never has just one solution.`,
    };
  }
}
