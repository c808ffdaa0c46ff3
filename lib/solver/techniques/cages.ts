import { totalIn } from "../../sudoku/cages";
import { ALL_DIGITS, digitsOf, has, only } from "../../sudoku/digit-set";
import type { Cell } from "../../sudoku/grid";
import { list, phrase } from "../../words/words";
import { candidatesIn, type Position, seenByAll, type Step } from "../position";
import { cageFillings } from "./helpers/fillings";

interface OpenCage {
  readonly empty: readonly Cell[];
  /** What the empty cells must add up to. */
  readonly rest: number;
  /** What every step on this cage has in common. */
  readonly step: Required<Pick<Step, "houses" | "area" | "sums">>;
}

/** The cages with a sum and an empty cell. Those with the fewest come first, as the easiest to work out. */
function openCages({ grid, rules }: Position): OpenCage[] {
  return (rules?.cages ?? [])
    .flatMap(({ cells, sum }) => {
      const empty = cells.filter((cell) => grid[cell] === 0);
      if (sum === 0 || empty.length === 0) return [];
      const rest = sum - totalIn(grid, cells);
      return { empty, rest, step: { houses: [], area: cells, sums: { whole: sum, rest } } };
    })
    .sort((a, b) => a.empty.length - b.empty.length);
}

export function* lastInCage(position: Position): Iterable<Step> {
  for (const { empty, rest: digit, step } of openCages(position)) {
    if (empty.length > 1) return;
    const place = { cell: empty[0], digit };
    if (digit > 9 || !has(position.candidates[place.cell], digit)) continue;
    yield {
      ...step,
      place,
      eliminate: [],
      pattern: [place],
      dependsOn: [],
      reason: (name) => [
        phrase("{cell} is the last empty square in a cage of {whole}, which needs {digit} more.", {
          cell: name.cell(place.cell),
          whole: step.sums.whole,
          digit,
        }),
      ],
    };
  }
}

/** A note goes if no way of making the cage's sum uses it. */
export function* cageCombinations(position: Position): Iterable<Step> {
  for (const { empty, rest, step } of openCages(position)) {
    const { possible, sets } = cageFillings(position, empty, rest);
    const eliminate = empty.flatMap((cell, index) =>
      candidatesIn(position, [cell], ~possible[index]),
    );
    if (eliminate.length === 0) continue;
    yield {
      ...step,
      eliminate,
      pattern: empty.flatMap((cell, index) => candidatesIn(position, [cell], possible[index])),
      dependsOn: empty.map((cell) => ({ cell })),
      reason: (name) => [
        phrase("To complete their cage, {cells} must add up to {rest}, as {combinations}.", {
          cells: name.cells(empty),
          rest,
          combinations: list(sets.map((set) => digitsOf(set).join("+")).sort(), "or"),
        }),
      ],
    };
  }
}

/** A digit that is in every way of making a cage's sum leaves the cells that see all its places there. */
export function* neededDigit(position: Position): Iterable<Step> {
  for (const { empty, rest, step } of openCages(position)) {
    const { sets } = cageFillings(position, empty, rest);
    for (const digit of digitsOf(sets.reduce((all, set) => all & set, ALL_DIGITS))) {
      const places = empty.filter((cell) => has(position.candidates[cell], digit));
      // A last place is that digit's, so its other notes go.
      const eliminate =
        places.length === 1 && position.candidates[places[0]] !== only(digit)
          ? candidatesIn(position, places, ~only(digit))
          : seenByAll(position, places, digit);
      if (eliminate.length === 0) continue;
      yield {
        ...step,
        eliminate,
        pattern: places.map((cell) => ({ cell, digit })),
        dependsOn: empty.map((cell) => ({ cell })),
        reason: (name) => [
          phrase("Every way to complete a cage of {whole} has the {digit}, in {cells}.", {
            whole: step.sums.whole,
            digit,
            cells: name.cells(places, "or"),
          }),
        ],
      };
    }
  }
}
