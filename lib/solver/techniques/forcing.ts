import { ALL_DIGITS } from "../../sudoku/digit-set";
import { type Candidate, cellName, CELLS } from "../../sudoku/grid";
import { houseName } from "../../sudoku/houses";
import { candidatesIn, CONSTRAINTS, type Position, type Step } from "../position";
import {
  type Consequence,
  type Refutation,
  createRefuter,
  candidatesFor,
} from "./helpers/consequences";

/** The assumed chain length for a candidate that can't be refuted yet. */
const UNREFUTED_COST = 100;

const keyOf = ({ cell, digit }: Candidate): number => 10 * cell + digit;
const bare = ({ cell, digit }: Candidate): Candidate => ({ cell, digit });

function inWords({ cell, digit, constraint }: Consequence): string {
  return constraint && "house" in constraint
    ? `the ${digit} of ${houseName(constraint.house)} is in ${cellName(cell)}`
    : `${cellName(cell)} is ${digit}`;
}

function stepOf({ consequences, unmet }: Refutation): Step {
  const [supposed, ...following] = consequences;
  const ending =
    "cell" in unmet
      ? `${cellName(unmet.cell)} with no digit`
      : `${houseName(unmet.house)} with no place for a ${unmet.digit}`;
  return {
    eliminate: [bare(supposed)],
    pattern: consequences.map(bare),
    links: following.map((to) => ({
      from: bare(consequences.findLast((each) => to.causes.includes(each)) ?? supposed),
      to: bare(to),
      strong: true,
    })),
    houses: "house" in unmet ? [unmet.house] : [],
    dependsOn: [unmet, ...following.flatMap(({ constraint }) => constraint ?? [])],
    reason: () =>
      `Suppose ${inWords(supposed)}. ${following.length > 0 ? `Then, one after another: ${following.map(inWords).join("; ")}. ` : ""}That leaves ${ending}.`,
  };
}

/**
 * The last resort: assumes a candidate and follows it to a contradiction. The chains that place a
 * digit in the fewest steps come first.
 */
export function* forcingChain(position: Position): Iterable<Step> {
  const refute = createRefuter(position);
  const refutations = new Map(
    candidatesIn(position, CELLS, ALL_DIGITS).map((candidate) => [
      keyOf(candidate),
      refute(candidate),
    ]),
  );
  const lengthOf = (way: Candidate): number =>
    refutations.get(keyOf(way))?.consequences.length ?? UNREFUTED_COST;
  const costOf = (ways: readonly Candidate[]): number =>
    ways.reduce((sum, way) => sum + lengthOf(way), 0);
  const cheapestFirst = CONSTRAINTS.map((constraint) =>
    candidatesFor(position, constraint).sort((a, b) => lengthOf(a) - lengthOf(b)),
  )
    .map((ways) => ({ ways, cost: costOf(ways) }))
    .sort((a, b) => a.cost - b.cost);
  for (const key of new Set(cheapestFirst.flatMap(({ ways }) => ways.map(keyOf)))) {
    const refutation = refutations.get(key);
    if (refutation) yield stepOf(refutation);
  }
}
