import { ALL_DIGITS } from "../../sudoku/digit-set";
import { phrase } from "../../words/words";
import { listDigits } from "../names";
import { candidatesIn, type Finder, placeBits, shapeIn } from "../position";
import { lockedSets, pickByBits } from "./helpers/locked-sets";

export const nakedSubset = (size: number): Finder =>
  function* (position) {
    const shape = shapeIn(position);
    for (const house of shape.houses) {
      const all = shape.cellsOf[house];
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
          reason: (name) => [
            phrase(
              "{cells} can only hold {digits}. They use those digits up, so no other square in {house} can have them.",
              { cells: name.cells(cells), digits: listDigits(held), house: name.house(house) },
            ),
          ],
        };
      }
    }
  };

export const hiddenSubset = (size: number): Finder =>
  function* (position) {
    const shape = shapeIn(position);
    for (const house of shape.houses) {
      const all = shape.cellsOf[house];
      const places = shape.digits.map((digit) => placeBits(position, house, digit));
      for (const { chosen, held } of lockedSets(places, size)) {
        const cells = pickByBits(all, held);
        const eliminate = candidatesIn(position, cells, ALL_DIGITS & ~chosen);
        if (eliminate.length === 0) continue;
        yield {
          eliminate,
          pattern: candidatesIn(position, cells, chosen),
          houses: [house],
          reason: (name) => [
            phrase(
              "In {house}, {digits} fit only in {cells}. They fill those squares, so nothing else can go there.",
              { house: name.house(house), digits: listDigits(chosen), cells: name.cells(cells) },
            ),
          ],
        };
      }
    }
  };
