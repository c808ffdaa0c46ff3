import { has } from "../../sudoku/digit-set";
import { applyStep, type Finder, hiddenSingleDigits, placesIn, shapeIn } from "../position";

/**
 * The steps of a technique that at once leave a hidden single in a house of the same kind as the
 * one they start from. People see those without pencil marks, so they rate low.
 */
export const direct = (find: Finder): Finder =>
  function* (position) {
    const shape = shapeIn(position);
    for (const step of find(position)) {
      const after = applyStep(position, step);
      const [base] = step.houses;
      const kind = Math.min(2, Math.floor(base / shape.size));
      for (const { cell: lost, digit } of step.eliminate) {
        const house = shape.housesOf[lost][kind];
        if (!has(hiddenSingleDigits(after, house), digit)) continue;
        const [cell] = placesIn(after, house, digit);
        yield { ...step, eliminate: [], place: { cell, digit } };
      }
    }
  };
