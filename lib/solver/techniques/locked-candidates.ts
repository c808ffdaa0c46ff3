import { cached } from "../../basics/cached";
import { type DigitSet, digitsOf, only } from "../../sudoku/digit-set";
import type { Cell } from "../../sudoku/grid";
import type { Shape } from "../../sudoku/shape";
import { phrase } from "../../words/words";
import { candidatesIn, type Finder, shapeIn } from "../position";

/** A digit confined to where two houses cross leaves the rest of the second. */
function lockedCandidates(bases: "boxes" | "lines", covers: "boxes" | "lines"): Finder {
  const crossingsIn = cached((shape: Shape) =>
    shape[bases]
      .flatMap((base) =>
        shape[covers].map((cover) => ({
          base,
          cover,
          shared: shape.cellsOf[base].filter((cell) => shape.cellsOf[cover].includes(cell)),
          restOfBase: shape.cellsOf[base].filter((cell) => !shape.cellsOf[cover].includes(cell)),
          restOfCover: shape.cellsOf[cover].filter((cell) => !shape.cellsOf[base].includes(cell)),
        })),
      )
      .filter(({ shared }) => shared.length > 0),
  );

  return function* (position) {
    const digitsIn = (cells: readonly Cell[]): DigitSet =>
      cells.reduce((digits, cell) => digits | position.candidates[cell], 0);
    for (const { base, cover, shared, restOfBase, restOfCover } of crossingsIn(shapeIn(position))) {
      for (const digit of digitsOf(
        digitsIn(shared) & ~digitsIn(restOfBase) & digitsIn(restOfCover),
      )) {
        yield {
          eliminate: candidatesIn(position, restOfCover, only(digit)),
          pattern: candidatesIn(position, shared, only(digit)),
          houses: [base, cover],
          reason: (name) => [
            phrase(
              "In {house}, every place for the {digit} lies in {other}, so the rest of {other} can't have it.",
              { house: name.house(base), digit, other: name.house(cover) },
            ),
          ],
        };
      }
    }
  };
}

export const pointing = lockedCandidates("boxes", "lines");
export const claiming = lockedCandidates("lines", "boxes");
