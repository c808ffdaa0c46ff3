import { only, sizeOf } from "../../sudoku/digit-set";
import type { Cell } from "../../sudoku/grid";
import type { House } from "../../sudoku/shape";
import { phrase } from "../../words/words";
import { candidatesIn, type Finder, shapeIn } from "../position";
import { lineViews } from "./helpers/line-views";
import { bitsWhere, pickByBits } from "./helpers/locked-sets";

/** As nine bits: the three lines of each band or stack. */
const THIRDS = [0b000000111, 0b000111000, 0b111000000];
const ALL_CHOICES = Array.from({ length: 512 }, (_, bits) => bits);

const unionOf = (sets: readonly number[], chosen: number): number =>
  sets.reduce((all, each, index) => ((chosen >> index) & 1 ? all | each : all), 0);

/** A fish with extra places in one box, called fins. This includes sashimi fish. */
export function finnedFish(size: number): Finder {
  const choices = ALL_CHOICES.filter((bits) => sizeOf(bits) === size);
  const coversIn = THIRDS.map((third) =>
    ALL_CHOICES.filter((bits) => bits !== 0 && bits !== third && (bits & ~third) === 0),
  );

  return function* (position) {
    const shape = shapeIn(position);
    // It takes the boxes to be three lines each way.
    if (shape.size !== 9 || shape.isJigsaw) return;
    for (const { digit, lines, crossLines, places } of lineViews(position)) {
      const usable = bitsWhere(places, (each) => sizeOf(each) > 1);
      const where = (houses: House[], across: number): Cell[] =>
        houses.flatMap((line) => pickByBits(shape.cellsOf[line], across));
      for (const base of choices.filter((bits) => (bits & ~usable) === 0)) {
        const held = unionOf(places, base);
        // A box has room for fins in two lines besides one of the fish's own.
        if (sizeOf(held) <= size || sizeOf(held) > size + 2) continue;
        for (const band of THIRDS.filter((third) => base & third && ~base & third)) {
          const elsewhere = unionOf(places, base & ~band);
          for (const [index, stack] of THIRDS.entries()) {
            for (const inStack of coversIn[index]) {
              const cover = (held & ~stack) | inStack;
              if (sizeOf(cover) !== size || elsewhere & ~cover) continue;
              const eliminate = candidatesIn(
                position,
                where(pickByBits(lines, band & ~base), inStack),
                only(digit),
              );
              if (eliminate.length === 0) continue;
              const bases = pickByBits(lines, base);
              const fins = candidatesIn(position, where(bases, ~cover), only(digit)).map(
                ({ cell }) => cell,
              );
              yield {
                eliminate,
                pattern: candidatesIn(position, where(bases, held), only(digit)),
                houses: bases,
                reason: (name) => [
                  phrase(
                    "In {lines}, the {digit} fits only in {crossing}, but for the fin at {fins}. Either the fin has it, or those lines get theirs from the fish. A square that both would rule out can't have it.",
                    {
                      lines: name.houses(bases),
                      digit,
                      crossing: name.houses(pickByBits(crossLines, cover)),
                      fins: name.cells(fins),
                    },
                  ),
                ],
              };
            }
          }
        }
      }
    }
  };
}
