import { ALL_DIGITS, has } from "../../sudoku/digit-set";
import { DIGITS } from "../../sudoku/grid";
import { CELLS_OF, houseName, HOUSES } from "../../sudoku/houses";
import { candidatesIn, type Finder } from "../position";
import { bitsWhere, lockedSets, picked } from "./locked-sets";
import { theCells, theDigits } from "./words";

export const nakedSubset = (size: number): Finder =>
  function* (position) {
    for (const house of HOUSES) {
      const all = CELLS_OF[house];
      for (const { chosen, held } of lockedSets(
        all.map((cell) => position.candidates[cell]),
        size,
      )) {
        const cells = picked(all, chosen);
        const eliminate = candidatesIn(position, picked(all, ~chosen), held);
        if (eliminate.length === 0) continue;
        yield {
          eliminate,
          pattern: candidatesIn(position, cells, held),
          houses: [house],
          reason: () =>
            `${theCells(cells)} can only hold ${theDigits(held)}. They use those digits up, so no other cell in ${houseName(house)} can have them.`,
        };
      }
    }
  };

export const hiddenSubset = (size: number): Finder =>
  function* (position) {
    for (const house of HOUSES) {
      const all = CELLS_OF[house];
      const places = DIGITS.map((digit) =>
        bitsWhere(all, (cell) => has(position.candidates[cell], digit)),
      );
      for (const { chosen, held } of lockedSets(places, size)) {
        const cells = picked(all, held);
        const eliminate = candidatesIn(position, cells, ALL_DIGITS & ~chosen);
        if (eliminate.length === 0) continue;
        yield {
          eliminate,
          pattern: candidatesIn(position, cells, chosen),
          houses: [house],
          reason: () =>
            `In ${houseName(house)}, ${theDigits(chosen)} fit only in ${theCells(cells)}. They fill those cells, so nothing else can go there.`,
        };
      }
    }
  };
