import { type DigitSet, digitsOf, only } from "../../sudoku/digit-set";
import type { Cell } from "../../sudoku/grid";
import { BOXES, CELLS_OF, type House, LINES } from "../../sudoku/houses";
import { phrase } from "../../words/words";
import { candidatesIn, type Finder } from "../position";
import { houseName } from "./helpers/format";

/** A digit confined to where two houses cross leaves the rest of the second. */
function lockedCandidates(bases: readonly House[], covers: readonly House[]): Finder {
  const crossings = bases
    .flatMap((base) =>
      covers.map((cover) => ({
        base,
        cover,
        shared: CELLS_OF[base].filter((cell) => CELLS_OF[cover].includes(cell)),
        restOfBase: CELLS_OF[base].filter((cell) => !CELLS_OF[cover].includes(cell)),
        restOfCover: CELLS_OF[cover].filter((cell) => !CELLS_OF[base].includes(cell)),
      })),
    )
    .filter(({ shared }) => shared.length > 0);

  return function* (position) {
    const digitsIn = (cells: readonly Cell[]): DigitSet =>
      cells.reduce((digits, cell) => digits | position.candidates[cell], 0);
    for (const { base, cover, shared, restOfBase, restOfCover } of crossings) {
      for (const digit of digitsOf(
        digitsIn(shared) & ~digitsIn(restOfBase) & digitsIn(restOfCover),
      )) {
        yield {
          eliminate: candidatesIn(position, restOfCover, only(digit)),
          pattern: candidatesIn(position, shared, only(digit)),
          houses: [base, cover],
          reason: () => [
            phrase(
              "In {house}, every place for the {digit} lies in {other}, so the rest of {other} can't have it.",
              { house: houseName(base), digit, other: houseName(cover) },
            ),
          ],
        };
      }
    }
  };
}

export const pointing = lockedCandidates(BOXES, LINES);
export const claiming = lockedCandidates(LINES, BOXES);
