import { candidatesOf } from "../sudoku/candidates";
import type { Difficulty } from "../sudoku/difficulty";
import { digitsOf } from "../sudoku/digit-set";
import { CELLS, countFilled, EMPTY_GRID, type Grid } from "../sudoku/grid";
import { accepts, fewestGivens } from "./acceptance";
import { beginnersGivens } from "./beginner";
import type { Puzzle } from "./puzzle";
import { type Random, seededRandom, shuffled } from "./random";
import { search } from "./search";

/*
 * FROZEN, with acceptance.ts and beginner.ts: every draw from the random stream is part of what a seed means. The
 * search is asked only for facts (how many solutions? which is the only one?), so it can be tuned.
 */

/** The rarest difficulty takes some 25 attempts, so running out is less likely than 1 in 10^80. */
const MAX_ATTEMPTS = 5000;

/** Each cell up to the centre stands for itself and its opposite. */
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
function givensOf(difficulty: Difficulty, solution: Grid, random: Random): Grid | null {
  if (difficulty === "beginner") return beginnersGivens(solution, random);
  const givens = removeGivens(solution, fewestGivens(difficulty), random);
  return accepts(difficulty, givens) ? givens : null;
}

/** The puzzle that a normalised seed names at a difficulty. */
export function generate(difficulty: Difficulty, seed: string): Puzzle {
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
