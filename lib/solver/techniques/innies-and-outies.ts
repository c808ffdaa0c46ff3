import { cached } from "../../basics/cached";
import { totalIn } from "../../sudoku/cages";
import type { Cage } from "../../sudoku/rules";
import type { Shape } from "../../sudoku/shape";
import { phrase } from "../../words/words";
import { candidatesIn, type Finder, shapeIn } from "../position";
import { type Area, areasOf, leftOverIn } from "../sums";
import { possibleDigits } from "./helpers/fillings";

/** People set no more houses than this against their cages. */
const MOST_HOUSES = 4;
/** Nor do they keep track of more cells, filled or not. */
const MOST_CELLS = 5;
/** More cages than this are written as their total. */
const MOST_TERMS = 5;

/** Each area's innies, and its outies, where they are few. */
const leftOversOf = cached((shape: Shape) =>
  shape.rules.cages.length === 0
    ? []
    : areasOf(shape)
        .filter(({ houses }) => houses.length <= MOST_HOUSES)
        .flatMap((area) =>
          [[], area.crossing]
            .map((crossing) => ({ ...leftOverIn(area, crossing), area, crossing }))
            .filter(
              ({ cells, less }) =>
                less.length === 0 && cells.length > 0 && cells.length <= MOST_CELLS,
            ),
        ),
);

/** Innies are the whole less its cages, and outies the cages less the whole. Then their own digits come off. */
function termsOf({ total, inside }: Area, crossing: readonly Cage[], placed: number): string {
  const sums = [...inside, ...crossing].map(({ sum }) => sum);
  const shown = sums.length > MOST_TERMS ? [sums.reduce((all, sum) => all + sum)] : sums;
  const terms = crossing.length > 0 ? [shown.join(" + "), total] : [total, ...shown];
  return [...terms, ...(placed > 0 ? [placed] : [])].join(" − ");
}

/** By the rule of 45, for innies or outies of which so many are still empty. One alone is placed. */
export const inniesAndOuties = (fewest: number, most: number): Finder =>
  function* (position) {
    const { grid } = position;
    for (const { cells, sum, area, crossing } of leftOversOf(shapeIn(position))) {
      const empty = cells.filter((cell) => grid[cell] === 0);
      if (empty.length < fewest || empty.length > most) continue;
      const rest = sum - totalIn(grid, cells);
      const possible = possibleDigits(position, empty, rest);
      const among = (digitsFor: (index: number) => number) =>
        empty.flatMap((cell, index) => candidatesIn(position, [cell], digitsFor(index)));
      const place = empty.length === 1 ? { cell: empty[0], digit: rest } : undefined;
      const eliminate = place ? [] : among((index) => ~possible[index]);
      if (place ? possible[0] === 0 : eliminate.length === 0) continue;
      const { houses, total: whole } = area;
      const working = `${termsOf(area, crossing, sum - rest)} = ${rest}`;
      yield {
        place,
        eliminate,
        pattern: among((index) => possible[index]),
        houses,
        area: cells,
        sums: { whole, rest, working },
        dependsOn: place ? [] : empty.map((cell) => ({ cell })),
        reason: (name) => [
          phrase(
            "The digits in {houses} add up to {whole}. Set against the cages and digits there, that leaves {working} for {cells}.",
            { houses: name.houses(houses), whole, working, cells: name.cells(empty) },
          ),
        ],
      };
    }
  };
