import type { Grade } from "../../../sudoku/difficulty";
import type { Grid } from "../../../sudoku/grid";
import type { Rules } from "../../../sudoku/rules";
import type { TechniqueId } from "../../../sudoku/technique";
import { LADDER } from "../../ladder";
import { applyStep, type Position, positionOf } from "../../position";

/* FROZEN, like this whole folder: a change here, or in what these techniques can find, would change seeds' puzzles. */

const USED: readonly TechniqueId[] = [
  "full-house",
  "hidden-single-box",
  "last-in-cage",
  "hidden-single-line",
  "naked-single",
  "innies-and-outies",
  "cage-combinations",
  "pointing",
  "claiming",
  "needed-digit",
  "leftovers",
  "naked-pair",
  "hidden-pair",
];

const upTo = (...grades: Grade[]) =>
  LADDER.filter(({ id, difficulty }) => USED.includes(id) && grades.includes(difficulty));

const LADDERS = {
  easy: upTo("easy"),
  medium: upTo("easy", "medium"),
  hard: upTo("easy", "medium", "hard"),
};
export type VariantGrade = keyof typeof LADDERS;

/** Goes as far as a grade's techniques do. The order of steps doesn't matter here, so it takes all that it finds at once. */
export function solveOn(from: Position, grade: VariantGrade): Position {
  const ladder = LADDERS[grade];
  let position = from;
  for (let rung = 0; rung < ladder.length && position.grid.includes(0);) {
    const steps = [...ladder[rung].find(position)];
    position = steps.reduce(applyStep, position);
    rung = steps.length > 0 ? 0 : rung + 1;
  }
  return position;
}

/** Every step is sound, so a puzzle that they solve has one solution. */
export const solvesBy = (grade: VariantGrade, givens: Grid, rules: Rules): boolean =>
  !solveOn(positionOf(givens, rules), grade).grid.includes(0);
