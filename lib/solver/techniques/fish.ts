import { only } from "../../sudoku/digit-set";
import type { Cell } from "../../sudoku/grid";
import type { House } from "../../sudoku/shape";
import { phrase } from "../../words/words";
import { candidatesIn, type Finder, shapeIn } from "../position";
import { lineViews } from "./helpers/line-views";
import { lockedSets, pickByBits } from "./helpers/locked-sets";

/** X-wing, swordfish and jellyfish: sizes 2, 3 and 4. */
export const fish = (size: number): Finder =>
  function* (position) {
    const shape = shapeIn(position);
    for (const { digit, lines, crossLines, places } of lineViews(position)) {
      for (const { chosen, held } of lockedSets(places, size)) {
        const crossing = (houses: House[]): Cell[] =>
          houses.flatMap((line) => pickByBits(shape.cellsOf[line], held));
        const bases = pickByBits(lines, chosen);
        const eliminate = candidatesIn(position, crossing(pickByBits(lines, ~chosen)), only(digit));
        if (eliminate.length === 0) continue;
        yield {
          eliminate,
          pattern: candidatesIn(position, crossing(bases), only(digit)),
          houses: bases,
          reason: (name) => [
            phrase(
              "In {lines}, the {digit} fits only in {crossing}. That gives each of those its {digit}, so their other squares can't have one.",
              {
                lines: name.houses(bases),
                digit,
                crossing: name.houses(pickByBits(crossLines, held)),
              },
            ),
          ],
        };
      }
    }
  };
