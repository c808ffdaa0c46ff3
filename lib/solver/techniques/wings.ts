import { ALL_DIGITS, digitsOf, only, sizeOf } from "../../sudoku/digit-set";
import type { Cell } from "../../sudoku/grid";
import { phrase } from "../../words/words";
import { listDigits } from "../names";
import {
  candidatesIn,
  type Finder,
  type Position,
  seenByAll,
  shapeIn,
  type Step,
} from "../position";
import { strongLinks } from "./helpers/strong-links";

const pairsOf = (cells: readonly Cell[]): [Cell, Cell][] =>
  cells.flatMap((a, index) => cells.slice(index + 1).map((b): [Cell, Cell] => [a, b]));

/** A pivot and two pincers that hold three digits in all; the pincers share one. */
const pivotWing = (pivotSize: 2 | 3): Finder =>
  function* (position) {
    const shape = shapeIn(position);
    const { candidates } = position;
    for (const pivot of shape.cells.filter((cell) => sizeOf(candidates[cell]) === pivotSize)) {
      for (const [a, b] of pairsOf(
        shape.peers[pivot].filter((cell) => sizeOf(candidates[cell]) === 2),
      )) {
        const shared = candidates[a] & candidates[b];
        const wanted =
          pivotSize === 2 ? candidates[a] ^ candidates[b] : candidates[a] | candidates[b];
        if (sizeOf(shared) !== 1 || candidates[pivot] !== wanted) continue;
        const [digit] = digitsOf(shared);
        const holders = pivotSize === 2 ? [a, b] : [pivot, a, b];
        const eliminate = seenByAll(position, holders, digit);
        if (eliminate.length === 0) continue;
        yield {
          eliminate,
          pattern: candidatesIn(position, [pivot, a, b], ALL_DIGITS),
          houses: [],
          reason: (name) => [
            phrase(
              "Whether {pivot} is {digits}, the {digit} lands in {cells}. No square that sees them all can have it.",
              {
                pivot: name.cell(pivot),
                digits: listDigits(candidates[pivot], "or"),
                digit,
                cells: name.cells(holders, "or"),
              },
            ),
          ],
        };
      }
    }
  };

export const xyWing = pivotWing(2);
export const xyzWing = pivotWing(3);

export function* wWing(position: Position): Iterable<Step> {
  const shape = shapeIn(position);
  const { candidates } = position;
  for (const [a, b] of pairsOf(shape.cells.filter((cell) => sizeOf(candidates[cell]) === 2))) {
    if (candidates[a] !== candidates[b] || shape.arePeers(a, b)) continue;
    for (const digit of digitsOf(candidates[a])) {
      const eliminate = seenByAll(position, [a, b], digit);
      if (eliminate.length === 0) continue;
      const [other] = digitsOf(candidates[a] & ~only(digit));
      const link = strongLinks(position, shape.houses, other).find(
        ({ from, to }) => shape.arePeers(a, from) && shape.arePeers(b, to),
      );
      if (!link) continue;
      const middle = [a, link.from, link.to, b].map((cell) => ({ cell, digit: other }));
      yield {
        eliminate,
        pattern: [{ cell: a, digit }, ...middle, { cell: b, digit }],
        linked: true,
        houses: [link.house],
        reason: (name) => [
          phrase(
            "If {cells} were both {other}, {house} would have no place for one. So one of them is {digit}, and no square that sees both can be.",
            { cells: name.cells([a, b]), other, house: name.house(link.house), digit },
          ),
        ],
      };
    }
  }
}
