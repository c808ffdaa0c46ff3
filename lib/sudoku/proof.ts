import { ALL_DIGITS, type DigitSet, only, sizeOf } from "./digit-set";
import type { Explanation } from "./explanation";
import type { Candidate, Cell, Grid } from "./grid";
import type { Rules } from "./rules";
import { type House, type Shape, shapeOf } from "./shape";

/** A digit on the board, and the house along which it rules something out. */
interface Witness {
  readonly cell: Cell;
  readonly house: House;
}

/** What shows a step to be right from the board's digits alone. */
export interface Proof {
  readonly witnesses: readonly Witness[];
  /** The empty cells that can't take the digit. */
  readonly ruledOut: readonly Cell[];
}

const SELF_EVIDENT: Proof = { witnesses: [], ruledOut: [] };

/** The fewest copies of the digit that rule out the rest of the house, chosen greedily. */
function onlyPlace(grid: Grid, shape: Shape, house: House, place: Candidate): Proof | null {
  const ruledOut = shape.cellsOf[house].filter((cell) => grid[cell] === 0 && cell !== place.cell);
  const all = shape.cells
    .filter((cell) => grid[cell] === place.digit)
    .flatMap((cell) => shape.housesOf[cell].map((each) => ({ cell, house: each })));
  const witnesses: Witness[] = [];
  for (let open = ruledOut; open.length > 0;) {
    const leftBy = (witness: Witness): Cell[] =>
      open.filter((cell) => !shape.housesOf[cell].includes(witness.house));
    const best = all.toSorted((a, b) => leftBy(a).length - leftBy(b).length).at(0);
    if (!best || leftBy(best).length === open.length) return null;
    witnesses.push(best);
    open = leftBy(best);
  }
  return { witnesses, ruledOut };
}

/** One copy of each of the other digits, among those that the cell sees. */
function onlyDigit(grid: Grid, shape: Shape, place: Candidate): Proof | null {
  const seen = shape.housesOf[place.cell]
    .toReversed()
    .flatMap((house) => shape.cellsOf[house].map((cell) => ({ cell, house })));
  const witnesses = shape.digits.flatMap(
    (digit) => seen.find(({ cell }) => grid[cell] === digit) ?? [],
  );
  return witnesses.length === shape.digits.length - 1 ? { witnesses, ruledOut: [] } : null;
}

/** Null for a step that can be seen only among candidates. */
export function proofOf(
  grid: Grid,
  { techniqueId, place, houses }: Explanation,
  rules?: Rules,
): Proof | null {
  if (!place) return null;
  const shape = shapeOf(grid, rules);
  switch (techniqueId) {
    case null:
    case "full-house":
    case "last-in-cage":
    case "innies-and-outies":
      return SELF_EVIDENT;
    case "hidden-single-box":
    case "hidden-single-line":
      return onlyPlace(grid, shape, houses[0], place);
    case "naked-single":
      return onlyDigit(grid, shape, place);
    default:
      return null;
  }
}

export const digitsAmong = (candidates: readonly Candidate[]): DigitSet =>
  candidates.reduce((digits, { digit }) => digits | only(digit), 0);

/** These name one digit, but rest on which others a cell still has. */
const RESTS_ON_OTHER_DIGITS = ["naked-single", "bug-plus-one", "forcing-chain"];

/** The digits whose candidates must be on show for a step to be followed: none, one or all. */
export function candidatesNeeded(grid: Grid, step: Explanation, rules?: Rules): DigitSet {
  if (proofOf(grid, step, rules)) return 0;
  const digits = digitsAmong([...step.pattern, ...step.eliminate]);
  const isOneDigit =
    sizeOf(digits) === 1 && !step.area && !RESTS_ON_OTHER_DIGITS.includes(step.techniqueId ?? "");
  return isOneDigit ? digits : ALL_DIGITS;
}

/** The houses that a step rests on. Those of a chain, a wing or a rectangle only say where to look. */
export const housesNeeded = ({ techniqueId, houses }: Explanation): readonly House[] =>
  /chain|loop|^als|^xyz?-wing|^(unique|incomplete)-rectangle/.test(techniqueId ?? "") ? [] : houses;
