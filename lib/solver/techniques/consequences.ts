import { digitsOf, has, only, sizeOf } from "../../sudoku/digit-set";
import type { Candidate, Cell, Digit } from "../../sudoku/grid";
import { CELLS_OF, HOUSES_OF, PEERS } from "../../sudoku/houses";
import type { Need, Position } from "../position";

/** A digit that follows from a supposition, as the last way to meet a need. The supposition itself has none. */
export interface Consequence extends Candidate {
  readonly need?: Need;
  /** Those that took the need's other ways. */
  readonly causes: readonly Consequence[];
}

export interface Refutation {
  /** Just those that the contradiction rests on, in order. The first is the supposition. */
  readonly consequences: readonly Consequence[];
  /** What they leave no way to meet. */
  readonly unmet: Need;
}

/** The candidates that could meet a need. */
export const waysToMeet = ({ candidates }: Position, need: Need): Candidate[] =>
  "cell" in need
    ? digitsOf(candidates[need.cell]).map((digit) => ({ cell: need.cell, digit }))
    : CELLS_OF[need.house]
        .filter((cell) => has(candidates[cell], need.digit))
        .map((cell) => ({ cell, digit: need.digit }));

/** For each house and digit, how many places it has. */
function countPlaces({ candidates }: Position): Int8Array {
  const counts = new Int8Array(27 * 10);
  candidates.forEach((digits, cell) => {
    for (const digit of digitsOf(digits))
      for (const house of HOUSES_OF[cell]) counts[10 * house + digit]++;
  });
  return counts;
}

/** Gives the function that supposes a candidate, follows the singles, nearest first, and says where that breaks down. */
export function refuter(position: Position): (supposed: Candidate) => Refutation | null {
  const placesAtFirst = countPlaces(position);

  return (supposed) => {
    const [left, places] = [[...position.candidates], placesAtFirst.slice()];
    const takenBy = new Map<number, Consequence>();
    const isPlaced = new Set<Cell>();
    const tight: Need[] = [];
    const causesOf = (need: Need): Consequence[] =>
      waysToMeet(position, need).flatMap(({ cell, digit }) => takenBy.get(10 * cell + digit) ?? []);
    const broken: Need[] = [];

    function remove(cell: Cell, digit: Digit, cause: Consequence): void {
      if (!has(left[cell], digit)) return;
      left[cell] &= ~only(digit);
      takenBy.set(10 * cell + digit, cause);
      if (sizeOf(left[cell]) <= 1) (left[cell] === 0 ? broken : tight).push({ cell });
      for (const house of HOUSES_OF[cell]) {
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
      for (const peer of PEERS[cell]) remove(peer, digit, consequence);
    }

    place({ ...supposed, causes: [] });
    for (let next = 0; next < tight.length && broken.length === 0; next++) {
      const need = tight[next];
      const cell =
        "cell" in need
          ? need.cell
          : (CELLS_OF[need.house].find((each) => has(left[each], need.digit)) ?? 0);
      if (!isPlaced.has(cell))
        place({
          cell,
          digit: "cell" in need ? digitsOf(left[cell])[0] : need.digit,
          need,
          causes: causesOf(need),
        });
    }
    if (broken.length === 0) return null;

    const needed = new Set(causesOf(broken[0]));
    for (const { causes } of needed) for (const cause of causes) needed.add(cause);
    return { consequences: followed.filter((each) => needed.has(each)), unmet: broken[0] };
  };
}
