import { totalIn } from "../../../sudoku/cages";
import { type Cell, cellsWhere, countEmpty, type Grid } from "../../../sudoku/grid";
import { CLASSIC, type Rules } from "../../../sudoku/rules";
import { type Position, positionOf } from "../../position";
import type { Puzzle } from "../../puzzle";
import { type Random, shuffled } from "../../random";
import { CELLS, firstMade, NEIGHBOURS, pick, randomSolution, removeGivens } from "./grids";
import { solveOn, solvesBy, type VariantGrade } from "./solve-by";

/*
 * Cages are cut from a solution at random. Where the techniques get stuck, the cages there are cut again, until the
 * puzzle is solved. No cage has only one cell, which would be a given in disguise.
 */

type Cages = readonly (readonly Cell[])[];

/** The sizes that cages are grown to, each as often as it is listed. */
const SIZES: Readonly<Record<VariantGrade, readonly number[]>> = {
  easy: [2, 2, 2, 3, 3],
  medium: [2, 2, 2, 3, 3, 4],
  hard: [2, 2, 3, 3, 3, 4, 4],
};
const LARGEST = 5;
const EASY_GIVENS = 24;
const MOST_RECUTS = 12;
const NO_GIVENS: Grid = CELLS.map(() => 0);

/** Null if a cell is left that fits in no cage. */
function cut(
  cells: readonly Cell[],
  solution: Grid,
  grade: VariantGrade,
  random: Random,
): Cages | null {
  const free = new Set(shuffled(cells, random));
  const cages: Cell[][] = [];
  const fits = (cell: Cell, cage: readonly Cell[]): boolean =>
    cage.every((each) => solution[each] !== solution[cell]);
  const freeAround = (cell: Cell): Cell[] => NEIGHBOURS[cell].filter((other) => free.has(other));
  while (free.size > 0) {
    // The most enclosed cell goes first, so that few are stranded.
    const first = [...free].reduce((a, b) => (freeAround(b).length < freeAround(a).length ? b : a));
    const cage = [first];
    free.delete(first);
    for (const size = pick(SIZES[grade], random); cage.length < size;) {
      const choices = cage.flatMap(freeAround).filter((cell) => fits(cell, cage));
      if (choices.length === 0) break;
      cage.push(pick(choices, random));
      free.delete(cage[cage.length - 1]);
    }
    if (cage.length > 1) cages.push(cage);
    else {
      const host = cages.find(
        (each) =>
          each.length < LARGEST &&
          fits(first, each) &&
          NEIGHBOURS[first].some((cell) => each.includes(cell)),
      );
      if (!host) return null;
      host.push(first);
    }
  }
  return cages;
}

const rulesOf = (cages: Cages, solution: Grid): Rules => ({
  ...CLASSIC,
  cages: cages
    .map((cells) => ({ cells: cells.toSorted((a, b) => a - b), sum: totalIn(solution, cells) }))
    .sort((a, b) => a.cells[0] - b.cells[0]),
});

/** Cuts a cell's cage again, with those that touch it. */
function recut(cages: Cages, cell: Cell, cutUp: (cells: readonly Cell[]) => Cages | null): Cages {
  const around = (cages.find((cage) => cage.includes(cell)) ?? []).flatMap(
    (each) => NEIGHBOURS[each],
  );
  const old = cages.filter((cage) => cage.some((each) => around.includes(each)));
  const fresh = cutUp(old.flat());
  return fresh ? [...cages.filter((cage) => !old.includes(cage)), ...fresh] : cages;
}

/** Cages that this grade's techniques solve with no givens, and the easier grade's don't. */
function withoutGivens(solution: Grid, grade: VariantGrade, random: Random): Rules | null {
  const cutUp = (cells: readonly Cell[]): Cages | null => cut(cells, solution, grade, random);
  const stuckAt = (cages: Cages): Position =>
    solveOn(positionOf(NO_GIVENS, rulesOf(cages, solution)), grade);
  let cages = firstMade(() => cutUp(CELLS));
  let stuck = stuckAt(cages);
  for (let recuts = 0; recuts < MOST_RECUTS && stuck.grid.includes(0); recuts++) {
    const changed = recut(
      cages,
      pick(
        cellsWhere(stuck.grid, (digit) => digit === 0),
        random,
      ),
      cutUp,
    );
    const next = stuckAt(changed);
    if (countEmpty(next.grid) <= countEmpty(stuck.grid)) [cages, stuck] = [changed, next];
  }
  const rules = rulesOf(cages, solution);
  return stuck.grid.includes(0) || (grade === "hard" && solvesBy("medium", NO_GIVENS, rules))
    ? null
    : rules;
}

export function generateKiller(grade: VariantGrade, random: Random): Puzzle {
  return firstMade(() => {
    const solution = randomSolution(CLASSIC, random);
    if (!solution) return null;
    if (grade !== "easy") {
      const rules = withoutGivens(solution, grade, random);
      return rules && { givens: [...NO_GIVENS], solution, rules };
    }
    const rules = rulesOf(
      firstMade(() => cut(CELLS, solution, grade, random)),
      solution,
    );
    const givens = removeGivens(
      solution,
      EASY_GIVENS,
      (fewer) => solvesBy(grade, fewer, rules),
      random,
    );
    return { givens, solution, rules };
  });
}
