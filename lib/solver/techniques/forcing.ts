import { ALL_DIGITS } from "../../sudoku/digit-set";
import { type Candidate, cellName, CELLS } from "../../sudoku/grid";
import { type Phrase, phrase } from "../../words/words";
import { candidatesIn, CONSTRAINTS, type Position, type Step } from "../position";
import {
  candidatesFor,
  type Consequence,
  createRefuter,
  type Refutation,
} from "./helpers/consequences";
import { houseName } from "./helpers/format";

/** The assumed chain length for a candidate that can't be refuted yet. */
const UNREFUTED_COST = 100;

const keyOf = ({ cell, digit }: Candidate): number => 10 * cell + digit;
const bare = ({ cell, digit }: Candidate): Candidate => ({ cell, digit });

function inWords({ cell, digit, constraint }: Consequence): Phrase {
  return constraint && "house" in constraint
    ? phrase("Then the {digit} of {house} is in {cell}.", {
        digit,
        house: houseName(constraint.house),
        cell: cellName(cell),
      })
    : phrase("Then {cell} is {digit}.", { cell: cellName(cell), digit });
}

function stepOf({ consequences, unmet }: Refutation): Step {
  const [supposed, ...following] = consequences;
  const ending =
    "cell" in unmet
      ? phrase("That leaves {cell} with no digit.", { cell: cellName(unmet.cell) })
      : phrase("That leaves {house} with no place for a {digit}.", {
          house: houseName(unmet.house),
          digit: unmet.digit,
        });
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
    reason: () => [
      phrase("Suppose {cell} is {digit}.", {
        cell: cellName(supposed.cell),
        digit: supposed.digit,
      }),
      ...following.map(inWords),
      ending,
    ],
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
