import { ALL_DIGITS } from "../../sudoku/digit-set";
import { DIGITS } from "../../sudoku/grid";
import { CELLS_OF, HOUSES } from "../../sudoku/houses";
import { phrase } from "../../words/words";
import { candidatesIn, type Finder, placeBits } from "../position";
import { houseName, listCells, listDigits } from "./helpers/format";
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
          reason: () => [
            phrase(
              "{cells} can only hold {digits}. They use those digits up, so no other square in {house} can have them.",
              { cells: listCells(cells), digits: listDigits(held), house: houseName(house) },
            ),
          ],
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
          reason: () => [
            phrase(
              "In {house}, {digits} fit only in {cells}. They fill those squares, so nothing else can go there.",
              { house: houseName(house), digits: listDigits(chosen), cells: listCells(cells) },
            ),
          ],
        };
      }
    }
  };
