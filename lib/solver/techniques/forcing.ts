import { ALL_DIGITS } from "../../sudoku/digit-set";
import { type Candidate, cellName, CELLS } from "../../sudoku/grid";
import { houseName } from "../../sudoku/houses";
import { candidatesIn, NEEDS, type Position, type Step } from "../position";
import { type Consequence, type Refutation, refuter, waysToMeet } from "./consequences";

/** What a way that can't be refuted yet is taken to cost, in consequences. */
const OUT_OF_REACH = 100;

const keyOf = ({ cell, digit }: Candidate): number => 10 * cell + digit;
const bare = ({ cell, digit }: Candidate): Candidate => ({ cell, digit });

function inWords({ cell, digit, need }: Consequence): string {
  return need && "house" in need
    ? `the ${digit} of ${houseName(need.house)} is in ${cellName(cell)}`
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
    restsOn: [unmet, ...following.flatMap(({ need }) => need ?? [])],
    reason: () =>
      `Suppose ${inWords(supposed)}. ${following.length > 0 ? `Then, one after another: ${following.map(inWords).join("; ")}. ` : ""}That leaves ${ending}.`,
  };
}

/** The last resort: suppose a candidate, and follow it to a contradiction. Those that lead to a digit with least reading come first. */
export function* forcingChain(position: Position): Iterable<Step> {
  const refute = refuter(position);
  const refutations = new Map(
    candidatesIn(position, CELLS, ALL_DIGITS).map((candidate) => [
      keyOf(candidate),
      refute(candidate),
    ]),
  );
  const lengthOf = (way: Candidate): number =>
    refutations.get(keyOf(way))?.consequences.length ?? OUT_OF_REACH;
  const costOf = (ways: readonly Candidate[]): number =>
    ways.reduce((sum, way) => sum + lengthOf(way), 0);
  const cheapestFirst = NEEDS.map((need) =>
    waysToMeet(position, need).sort((a, b) => lengthOf(a) - lengthOf(b)),
  )
    .map((ways) => ({ ways, cost: costOf(ways) }))
    .sort((a, b) => a.cost - b.cost);
  for (const key of new Set(cheapestFirst.flatMap(({ ways }) => ways.map(keyOf)))) {
    const refutation = refutations.get(key);
    if (refutation) yield stepOf(refutation);
  }
}
