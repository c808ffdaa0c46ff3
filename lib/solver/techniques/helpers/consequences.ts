import { digitsOf, has, only, sizeOf } from "../../../sudoku/digit-set";
import type { Candidate, Cell, Digit } from "../../../sudoku/grid";
import { type Constraint, placesIn, type Position, shapeIn } from "../../position";

/**
 * A digit forced by an assumption, as a constraint's last candidate. The assumption itself has no
 * constraint.
 */
export interface Consequence extends Candidate {
  readonly constraint?: Constraint;
  /** The placements that removed the constraint's other candidates. */
  readonly causes: readonly Consequence[];
}

export interface Refutation {
  /** Only the placements that lead to the contradiction, in order. The first is the assumption. */
  readonly consequences: readonly Consequence[];
  /** The constraint that is left with no candidate. */
  readonly unmet: Constraint;
}

/** The candidates that could satisfy a constraint. */
export const candidatesFor = (position: Position, constraint: Constraint): Candidate[] =>
  "cell" in constraint
    ? digitsOf(position.candidates[constraint.cell]).map((digit) => ({
        cell: constraint.cell,
        digit,
      }))
    : placesIn(position, constraint.house, constraint.digit).map((cell) => ({
        cell,
        digit: constraint.digit,
      }));

/** For each house and digit, how many places it has. */
function countPlaces(position: Position): Int8Array {
  const shape = shapeIn(position);
  const counts = new Int8Array(shape.houses.length * 10);
  position.candidates.forEach((digits, cell) => {
    for (const digit of digitsOf(digits))
      for (const house of shape.housesOf[cell]) counts[10 * house + digit]++;
  });
  return counts;
}

/** Returns a function that assumes a candidate and follows singles, breadth first, to a contradiction. */
export function createRefuter(position: Position): (supposed: Candidate) => Refutation | null {
  const shape = shapeIn(position);
  const placesAtFirst = countPlaces(position);

  return (supposed) => {
    const [left, places] = [[...position.candidates], placesAtFirst.slice()];
    const takenBy = new Map<number, Consequence>();
    const isPlaced = new Set<Cell>();
    const tight: Constraint[] = [];
    const causesOf = (constraint: Constraint): Consequence[] =>
      candidatesFor(position, constraint).flatMap(
        ({ cell, digit }) => takenBy.get(10 * cell + digit) ?? [],
      );
    const broken: Constraint[] = [];

    function remove(cell: Cell, digit: Digit, cause: Consequence): void {
      if (!has(left[cell], digit)) return;
      left[cell] &= ~only(digit);
      takenBy.set(10 * cell + digit, cause);
      if (sizeOf(left[cell]) <= 1) (left[cell] === 0 ? broken : tight).push({ cell });
      for (const house of shape.housesOf[cell]) {
        const count = --places[10 * house + digit];
        if (count <= 1) (count === 0 ? broken : tight).push({ house, digit });
      }
    }
    const followed: Consequence[] = [];
    function place(consequence: Consequence): void {
      const { cell, digit } = consequence;
      followed.push(consequence);
      isPlaced.add(cell);
      for (const other of digitsOf(left[cell] & ~only(digit))) remove(cell, other, consequence);
      for (const peer of shape.peers[cell]) remove(peer, digit, consequence);
    }

    place({ ...supposed, causes: [] });
    for (let next = 0; next < tight.length && broken.length === 0; next++) {
      const constraint = tight[next];
      const cell =
        "cell" in constraint
          ? constraint.cell
          : (shape.cellsOf[constraint.house].find((each) => has(left[each], constraint.digit)) ??
            0);
      if (!isPlaced.has(cell))
        place({
          cell,
          digit: "cell" in constraint ? digitsOf(left[cell])[0] : constraint.digit,
          constraint,
          causes: causesOf(constraint),
        });
    }
    if (broken.length === 0) return null;

    const needed = new Set(causesOf(broken[0]));
    for (const { causes } of needed) for (const cause of causes) needed.add(cause);
    return { consequences: followed.filter((each) => needed.has(each)), unmet: broken[0] };
  };
}
