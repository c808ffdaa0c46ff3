import { candidatesOf } from "../../sudoku/candidates";
import type { Difficulty } from "../../sudoku/difficulty";
import { digitsOf } from "../../sudoku/digit-set";
import { type Cell, countFilled, fromLine, type Grid } from "../../sudoku/grid";
import { PLAIN_RULES, plainRulesOf, type Size } from "../../sudoku/rules";
import { type Shape, shapeFor, shapeOf } from "../../sudoku/shape";
import type { TechniqueId } from "../../sudoku/technique";
import { solutionsOf } from "../any-search";
import { fillsGrid, LADDER, solveSteps } from "../ladder";
import type { Puzzle } from "../puzzle";
import { type Random, seededRandom, shuffled } from "../random";
import HARD_6X6 from "./hard-6x6.json" with { type: "json" };

/* FROZEN, with hard-6x6.json: a change here would change the puzzle of every 4×4 and 6×6 seed. */

type SmallDifficulty = Extract<Difficulty, `${"4x4" | "6x6"}-${string}`>;

interface Recipe {
  readonly size: Size;
  readonly givens: readonly [fewest: number, most: number];
  /** These are enough to solve it. */
  readonly techniques: readonly TechniqueId[];
  /** These are not. */
  readonly tooEasy?: readonly TechniqueId[];
}

const EASY: readonly TechniqueId[] = ["full-house", "hidden-single-box"];
const SINGLES: readonly TechniqueId[] = [...EASY, "hidden-single-line", "naked-single"];

const RECIPES: Readonly<Record<Exclude<SmallDifficulty, "6x6-hard">, Recipe>> = {
  "4x4-easy": { size: 4, givens: [9, 9], techniques: ["full-house"] },
  "4x4-medium": { size: 4, givens: [4, 5], techniques: SINGLES, tooEasy: ["full-house"] },
  "6x6-easy": { size: 6, givens: [18, 18], techniques: EASY },
  "6x6-medium": { size: 6, givens: [11, 13], techniques: SINGLES, tooEasy: EASY },
};

const MAX_ATTEMPTS = 5000;

export const isSmall = (difficulty: Difficulty): difficulty is SmallDifficulty =>
  difficulty in RECIPES || difficulty === "6x6-hard";

function randomSolution({ cells, emptyGrid }: Shape, random: Random): Grid {
  function fill(grid: Grid, cell: Cell): Grid | null {
    if (cell === cells.length) return grid;
    for (const digit of shuffled(digitsOf(candidatesOf(grid)[cell]), random)) {
      const full = fill(grid.with(cell, digit), cell + 1);
      if (full) return full;
    }
    return null;
  }
  return fill(emptyGrid, 0) ?? emptyGrid;
}

function removeGivens(solution: Grid, fewest: number, random: Random): Grid {
  return shuffled(shapeOf(solution).cells, random).reduce((givens, cell) => {
    const fewer = givens.with(cell, 0);
    return countFilled(fewer) >= fewest && solutionsOf(fewer, 2).count === 1 ? fewer : givens;
  }, solution);
}

const solves = (ids: readonly TechniqueId[], givens: Grid): boolean =>
  fillsGrid(givens, [
    ...solveSteps(
      givens,
      LADDER.filter(({ id }) => ids.includes(id)),
    ),
  ]);

function byRecipe(
  { size, givens: [fewest, most], techniques, tooEasy }: Recipe,
  random: Random,
): Grid {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const givens = removeGivens(
      randomSolution(shapeFor(PLAIN_RULES[size]), random),
      fewest,
      random,
    );
    const isHardEnough = countFilled(givens) <= most && !(tooEasy && solves(tooEasy, givens));
    if (isHardEnough && solves(techniques, givens)) return givens;
  }
  throw new Error(`No ${size}×${size} puzzle was found in ${MAX_ATTEMPTS} attempts.`);
}

/**
 * Only one random 6×6 in 250 needs more than singles, which is too slow to wait for. So a known one has its rows,
 * columns and digits shuffled, in one of 2.5 million ways.
 */
function fromStock(random: Random): Grid {
  const grid = fromLine(HARD_6X6[random(HARD_6X6.length)]);
  const order = (groups: number[][]): number[] =>
    shuffled(groups, random).flatMap((group) => shuffled(group, random));
  const rows = order([
    [0, 1],
    [2, 3],
    [4, 5],
  ]);
  const columns = order([
    [0, 1, 2],
    [3, 4, 5],
  ]);
  const digits = [0, ...shuffled([1, 2, 3, 4, 5, 6], random)];
  return rows.flatMap((row) => columns.map((column) => digits[grid[6 * row + column]]));
}

export function generateSmall(difficulty: SmallDifficulty, seed: string): Puzzle {
  const random = seededRandom(`${difficulty}/${seed}`);
  const givens =
    difficulty === "6x6-hard" ? fromStock(random) : byRecipe(RECIPES[difficulty], random);
  return {
    givens,
    solution: solutionsOf(givens, 1).solution ?? givens,
    rules: plainRulesOf(givens),
  };
}
