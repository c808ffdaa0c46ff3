import { candidatesOf } from "../../sudoku/candidates";
import { CELLS, EMPTY_GRID } from "../../sudoku/classic";
import type { ClassicDifficulty } from "../../sudoku/difficulty";
import { digitsOf } from "../../sudoku/digit-set";
import { countFilled, type Grid } from "../../sudoku/grid";
import type { Puzzle } from "../puzzle";
import { type Random, seededRandom, shuffled } from "../random";
import { search } from "../search";
import { fewestGivens, matchesDifficulty } from "./acceptance";
import { beginnerGivens } from "./beginner";

/*
 * FROZEN, with acceptance.ts and beginner.ts: any change in the use of random numbers changes every
 * seed's puzzle. The search can be tuned, because only its solution count and a unique solution are
 * used.
 */

/** The rarest difficulty takes some 25 attempts, so running out is less likely than 1 in 10^80. */
const MAX_ATTEMPTS = 5000;

/** Cells are removed in symmetric pairs, so only the first half is shuffled. */
const HALF = CELLS.slice(0, 41);

/** Places random legal digits until the search can complete the grid in only one way. */
function randomSolution(random: Random): Grid {
  let grid = EMPTY_GRID;
  for (const cell of shuffled(CELLS, random)) {
    for (const digit of shuffled(digitsOf(candidatesOf(grid)[cell]), random)) {
      const { count, solution } = search(grid.with(cell, digit), 2);
      if (!solution) continue;
      if (count === 1) return solution;
      grid = grid.with(cell, digit);
      break;
    }
  }
  return grid;
}

function removeGivens(solution: Grid, fewest: number, random: Random): Grid {
  return shuffled(HALF, random).reduce((givens, cell) => {
    const fewer = givens.with(cell, 0).with(80 - cell, 0);
    return countFilled(fewer) >= fewest && search(fewer, 2).count === 1 ? fewer : givens;
  }, solution);
}

/** Null if this solution has given no puzzle of that difficulty. */
function givensOf(difficulty: ClassicDifficulty, solution: Grid, random: Random): Grid | null {
  if (difficulty === "beginner") return beginnerGivens(solution, random);
  const givens = removeGivens(solution, fewestGivens(difficulty), random);
  return matchesDifficulty(difficulty, givens) ? givens : null;
}

export function generateClassic(difficulty: ClassicDifficulty, seed: string): Puzzle {
  const random = seededRandom(`${difficulty}/${seed}`);
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const solution = randomSolution(random);
    const givens = givensOf(difficulty, solution, random);
    if (givens) return { givens, solution };
  }
  throw new Error(
    `No ${difficulty} puzzle came of the seed "${seed}" in ${MAX_ATTEMPTS} attempts.`,
  );
}
