import { ALL_DIGITS } from "../../sudoku/digit-set";
import type { Candidate } from "../../sudoku/grid";
import { type Phrase, phrase } from "../../words/words";
import type { Names } from "../names";
import { candidatesIn, constraintsOf, type Position, shapeIn, type Step } from "../position";
import {
  candidatesFor,
  type Consequence,
  createRefuter,
  type Refutation,
} from "./helpers/consequences";

/** The assumed chain length for a candidate that can't be refuted yet. */
const UNREFUTED_COST = 100;

const keyOf = ({ cell, digit }: Candidate): number => 10 * cell + digit;
const bare = ({ cell, digit }: Candidate): Candidate => ({ cell, digit });

function inWords({ cell, digit, constraint }: Consequence, name: Names): Phrase {
  return constraint && "house" in constraint
    ? phrase("Then the {digit} of {house} is in {cell}.", {
        digit,
        house: name.house(constraint.house),
        cell: name.cell(cell),
      })
    : phrase("Then {cell} is {digit}.", { cell: name.cell(cell), digit });
}

function stepOf({ consequences, unmet }: Refutation): Step {
  const [supposed, ...following] = consequences;
  const ending = (name: Names): Phrase =>
    "cell" in unmet
      ? phrase("That leaves {cell} with no digit.", { cell: name.cell(unmet.cell) })
      : phrase("That leaves {house} with no place for a {digit}.", {
          house: name.house(unmet.house),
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
    reason: (name) => [
      phrase("Suppose {cell} is {digit}.", {
        cell: name.cell(supposed.cell),
        digit: supposed.digit,
      }),
      ...following.map((each) => inWords(each, name)),
      ending(name),
    ],
  };
}

/**
 * The last resort: assumes a candidate and follows it to a contradiction. The chains that place a
 * digit in the fewest steps come first.
 */
export function* forcingChain(position: Position): Iterable<Step> {
  const shape = shapeIn(position);
  const refute = createRefuter(position);
  const refutations = new Map(
    candidatesIn(position, shape.cells, ALL_DIGITS).map((candidate) => [
      keyOf(candidate),
      refute(candidate),
    ]),
  );
  const lengthOf = (way: Candidate): number =>
    refutations.get(keyOf(way))?.consequences.length ?? UNREFUTED_COST;
  const costOf = (ways: readonly Candidate[]): number =>
    ways.reduce((sum, way) => sum + lengthOf(way), 0);
  const cheapestFirst = constraintsOf(shape)
    .map((constraint) =>
      candidatesFor(position, constraint).sort((a, b) => lengthOf(a) - lengthOf(b)),
    )
    .map((ways) => ({ ways, cost: costOf(ways) }))
    .sort((a, b) => a.cost - b.cost);
  for (const key of new Set(cheapestFirst.flatMap(({ ways }) => ways.map(keyOf)))) {
    const refutation = refutations.get(key);
    if (refutation) yield stepOf(refutation);
  }
}
