import { has } from "../../sudoku/digit-set";
import { BOXES, HOUSES_OF } from "../../sudoku/houses";
import { type Finder, hiddenSingleDigits, placesIn, applyStep } from "../position";

/**
 * The steps of a technique that at once leave a hidden single in a house of the same kind as the
 * one they start from. People see those without pencil marks, so they rate low.
 */
export const direct = (find: Finder): Finder =>
  function* (position) {
    for (const step of find(position)) {
      const after = applyStep(position, step);
      const [base] = step.houses;
      const kind = BOXES.includes(base) ? 2 : Math.floor(base / 9);
      for (const { cell: lost, digit } of step.eliminate) {
        const house = HOUSES_OF[lost][kind];
        if (!has(hiddenSingleDigits(after, house), digit)) continue;
        const [cell] = placesIn(after, house, digit);
        yield { ...step, eliminate: [], place: { cell, digit } };
      }
    }
  };
