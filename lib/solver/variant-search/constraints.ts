import { cached } from "../../basics/cached";
import type { Cell } from "../../sudoku/grid";
import type { Shape } from "../../sudoku/shape";
import { areasOf, leftOverIn, type Sum } from "../sums";
import { pruneCage, pruneHouse, pruneSum, type State } from "./prune";

/** One rule over some cells. It narrows their candidates, and gives false if it can't be met. */
export interface Constraint {
  readonly cells: readonly Cell[];
  readonly prune: (state: State) => boolean;
}

/** A sum over more cells than this, that may repeat digits, rules out too little to repay its cost. */
const MOST_IN_LOOSE_SUM = 6;

const areAllPeers = (cells: readonly Cell[], { arePeers }: Shape): boolean =>
  cells.every((a) => cells.every((b) => a === b || arePeers(a, b)));

/** Splits cells into groups in which no digit can repeat. */
function inGroups(cells: readonly Cell[], shape: Shape): Cell[][] {
  const groups: Cell[][] = [];
  for (const cell of cells) {
    const group = groups.find((each) => each.every((other) => shape.arePeers(cell, other)));
    if (group) group.push(cell);
    else groups.push([cell]);
  }
  return groups;
}

/** The cages, and what the rule of 45 makes of them. */
function sumsOf(shape: Shape): Sum[] {
  const cages = shape.rules.cages
    .filter(({ sum }) => sum > 0)
    .map((cage) => ({ ...cage, less: [] }));
  if (cages.length === 0) return [];
  const derived = areasOf(shape).flatMap((area) => {
    const mostlyInside = area.crossing.filter(
      ({ cells }) => 2 * cells.filter((cell) => area.cells.includes(cell)).length > cells.length,
    );
    return [[], mostlyInside, area.crossing]
      .map((crossing) => leftOverIn(area, crossing))
      .filter(({ cells, less }) =>
        less.length === 0 && area.houses.length === 1 && areAllPeers(cells, shape)
          ? cells.length < shape.size
          : cells.length + less.length <= MOST_IN_LOOSE_SUM,
      );
  });
  const keyOf = ({ cells, less, sum }: Sum): string =>
    `${[cells, less]
      .map((side) => side.toSorted((a, b) => a - b).join())
      .sort()
      .join("-")}=${Math.abs(sum)}`;
  return [...new Map([...cages, ...derived].map((sum) => [keyOf(sum), sum])).values()].filter(
    ({ cells }) => cells.length > 0,
  );
}

function constraintOf({ cells, less, sum }: Sum, shape: Shape): Constraint {
  if (less.length === 0 && areAllPeers(cells, shape)) {
    const seeing = shape.peers[cells[0]].filter((other) =>
      cells.every((cell) => shape.arePeers(cell, other)),
    );
    return { cells, prune: (state) => pruneCage(state, cells, sum, seeing) };
  }
  const added = inGroups(cells, shape);
  const groups = [...added, ...inGroups(less, shape)];
  return {
    cells: [...cells, ...less],
    prune: (state) => pruneSum(state, groups, added.length, sum),
  };
}

/** Everything that the search checks, besides that peers differ. */
export const constraintsFor = cached((shape: Shape): readonly Constraint[] => [
  ...sumsOf(shape).map((sum) => constraintOf(sum, shape)),
  ...shape.cellsOf.map((cells) => ({
    cells,
    prune: (state: State) => pruneHouse(state, cells, shape.allDigits),
  })),
]);
