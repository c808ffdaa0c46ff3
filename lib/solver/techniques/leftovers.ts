import { cached } from "../../basics/cached";
import { type DigitSet, only } from "../../sudoku/digit-set";
import type { Cell } from "../../sudoku/grid";
import type { Shape } from "../../sudoku/shape";
import { phrase } from "../../words/words";
import { candidatesIn, type Position, shapeIn, type Step } from "../position";
import { runsOfLines } from "../sums";

/** Larger groups hold nearly every digit. */
const MOST_CELLS = 4;

/** For each run of lines that about matches as many regions: the cells that only the lines have, and only the regions. */
const mismatchesOf = cached((shape: Shape) => {
  const { isJigsaw, boxes, cellsOf, size } = shape;
  return (isJigsaw ? runsOfLines(shape) : [])
    .flatMap((lines) => {
      const inLines = lines.flatMap((line) => cellsOf[line]);
      const inRegions = boxes
        .map((region) => cellsOf[region])
        .filter((cells) => 2 * cells.filter((cell) => inLines.includes(cell)).length > size)
        .flat();
      const inside = inLines.filter((cell) => !inRegions.includes(cell));
      const outside = inRegions.filter((cell) => !inLines.includes(cell));
      const isUseful =
        inside.length === outside.length && inside.length > 0 && inside.length <= MOST_CELLS;
      return isUseful ? { lines, inside, outside } : [];
    })
    .sort((a, b) => a.inside.length - b.inside.length);
});

/** Some lines hold the same digits as as many regions, so where the two differ, their leftovers do too. */
export function* leftovers(position: Position): Iterable<Step> {
  const { grid, candidates } = position;
  const digitsOn = (cells: readonly Cell[]): DigitSet =>
    cells.reduce((digits, cell) => digits | candidates[cell] | only(grid[cell]), 0);
  for (const { lines, inside, outside } of mismatchesOf(shapeIn(position))) {
    const shared = digitsOn(inside) & digitsOn(outside);
    const area = [...inside, ...outside];
    const eliminate = candidatesIn(position, area, ~shared);
    if (eliminate.length === 0) continue;
    yield {
      eliminate,
      pattern: candidatesIn(position, area, shared),
      houses: lines,
      area,
      dependsOn: area.map((cell) => ({ cell })),
      reason: (name) => [
        phrase(
          "The digits in {houses} are those of as many regions. So what each has left over is the same: {inside} against {outside}.",
          { houses: name.houses(lines), inside: name.cells(inside), outside: name.cells(outside) },
        ),
      ],
    };
  }
}
