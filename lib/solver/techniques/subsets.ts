import { ALL_DIGITS } from "../../sudoku/digit-set";
import { DIGITS } from "../../sudoku/grid";
import { CELLS_OF, houseName, HOUSES } from "../../sudoku/houses";
import { candidatesIn, type Finder, placeBits } from "../position";
import { listCells, listDigits } from "./helpers/format";
import { lockedSets, pickByBits } from "./helpers/locked-sets";

export const nakedSubset = (size: number): Finder =>
  function* (position) {
    for (const house of HOUSES) {
      const all = CELLS_OF[house];
      for (const { chosen, held } of lockedSets(
        all.map((cell) => position.candidates[cell]),
        size,
      )) {
        const cells = pickByBits(all, chosen);
        const eliminate = candidatesIn(position, pickByBits(all, ~chosen), held);
        if (eliminate.length === 0) continue;
        yield {
          eliminate,
          pattern: candidatesIn(position, cells, held),
          houses: [house],
          reason: () =>
            `${listCells(cells)} can only hold ${listDigits(held)}. They use those digits up, so no other square in ${houseName(house)} can have them.`,
        };
      }
    }
  };

export const hiddenSubset = (size: number): Finder =>
  function* (position) {
    for (const house of HOUSES) {
      const all = CELLS_OF[house];
      const places = DIGITS.map((digit) => placeBits(position, house, digit));
      for (const { chosen, held } of lockedSets(places, size)) {
        const cells = pickByBits(all, held);
        const eliminate = candidatesIn(position, cells, ALL_DIGITS & ~chosen);
        if (eliminate.length === 0) continue;
        yield {
          eliminate,
          pattern: candidatesIn(position, cells, chosen),
          houses: [house],
          reason: () =>
            `In ${houseName(house)}, ${listDigits(chosen)} fit only in ${listCells(cells)}. They fill those squares, so nothing else can go there.`,
        };
      }
    }
  };
