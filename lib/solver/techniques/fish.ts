import { only } from "../../sudoku/digit-set";
import type { Cell } from "../../sudoku/grid";
import { CELLS_OF, type House } from "../../sudoku/houses";
import { candidatesIn, type Finder } from "../position";
import { lineViews } from "./line-views";
import { lockedSets, picked } from "./locked-sets";
import { theHouses } from "./words";

/** X-wing, swordfish and jellyfish: sizes 2, 3 and 4. */
export const fish = (size: number): Finder =>
  function* (position) {
    for (const { digit, lines, crossLines, places } of lineViews(position)) {
      for (const { chosen, held } of lockedSets(places, size)) {
        const crossing = (houses: House[]): Cell[] =>
          houses.flatMap((line) => picked(CELLS_OF[line], held));
        const bases = picked(lines, chosen);
        const eliminate = candidatesIn(position, crossing(picked(lines, ~chosen)), only(digit));
        if (eliminate.length === 0) continue;
        yield {
          eliminate,
          pattern: candidatesIn(position, crossing(bases), only(digit)),
          houses: bases,
          reason: () =>
            `In ${theHouses(bases)}, the ${digit} fits only in ${theHouses(picked(crossLines, held))}. That gives each of those its ${digit}, so their other cells can't have one.`,
        };
      }
    }
  };
