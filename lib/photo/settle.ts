import { search } from "../solver/search";
import { findTypos } from "../solver/typos";
import { conflictsOf } from "../sudoku/candidates";
import { type Cell, CELLS, type Digit, DIGITS, type Grid } from "../sudoku/grid";
import type { Doubt, Sighting } from "./sighting";

/* Lets the rules settle what the eye can't: a real puzzle has no repeats, and one solution. */

/** For each cell, the chance that it is empty, and then that of each digit. */
type Chances = readonly (readonly number[])[];

interface Change {
  readonly cell: Cell;
  readonly digit: Digit;
  /** How much less likely it is than the first reading, as a logarithm. */
  readonly cost: number;
}

/** One digit may be taken for another at this chance. */
const POSSIBLE = 0.0005;
/** A given is added or dropped only if the picture itself goes this far towards it. */
const VISIBLE = 0.03;
const SURE = 0.9;
const MOST_CHANGES = 16;
const MOST_COST = 14;
const MOST_TRIES = 600;
/** Where no reading is a puzzle, the network and the rules may each name this many cells to check. */
const MOST_SUSPECTS = 5;

const isProper = (grid: Grid): boolean => search(grid, 2).count === 1;
const costOf = (changes: readonly Change[]): number =>
  changes.reduce((sum, { cost }) => sum + cost, 0);

/** Other readings of single cells, the likeliest first. */
function changesTo(grid: Grid, chances: Chances): Change[] {
  return CELLS.flatMap((cell) =>
    chances[cell].flatMap((chance, digit) => {
      const least = digit === 0 || grid[cell] === 0 ? VISIBLE : POSSIBLE;
      const cost = Math.log(chances[cell][grid[cell]] / chance);
      return digit === grid[cell] || chance < least ? [] : [{ cell, digit, cost }];
    }),
  )
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_CHANGES);
}

/** The likeliest sets of changes, from none upwards. */
function combinations(changes: readonly Change[]): Change[][] {
  let sets: Change[][] = [[]];
  for (const change of changes) {
    const open = sets.filter((set) => set.every(({ cell }) => cell !== change.cell));
    sets = [...sets, ...open.map((set) => [...set, change])]
      .filter((set) => costOf(set) < MOST_COST)
      .sort((a, b) => costOf(a) - costOf(b))
      .slice(0, MOST_TRIES);
  }
  return sets;
}

function doubtsOf(grid: Grid, chances: Chances, isDoubtful: (cell: Cell) => boolean): Doubt[] {
  return CELLS.filter(isDoubtful).map((cell) => {
    const others = [0, ...DIGITS].filter((digit) => digit !== grid[cell]);
    others.sort((a, b) => chances[cell][b] - chances[cell][a]);
    return { cell, readings: [grid[cell], ...others.slice(0, 2)] };
  });
}

export function settle(chances: Chances): Sighting {
  const seen = chances.map((each) => each.indexOf(Math.max(...each)));
  const changed = (changes: readonly Change[]): Grid =>
    changes.reduce((grid, { cell, digit }) => grid.with(cell, digit), seen);
  const changes = changesTo(seen, chances);
  const mend = combinations(changes).find((set) => isProper(changed(set)));
  if (!mend) {
    const { typos, slip } = findTypos(seen);
    const suspects = [
      ...conflictsOf(seen),
      ...changes.slice(0, MOST_SUSPECTS).map(({ cell }) => cell),
      ...[...(slip?.cells ?? []), ...typos].slice(0, MOST_SUSPECTS),
    ];
    const isSuspect = (cell: Cell): boolean =>
      chances[cell][seen[cell]] < SURE || suspects.includes(cell);
    return { grid: seen, doubts: doubtsOf(seen, chances, isSuspect), isProper: false };
  }
  const grid = changed(mend);
  // Doubt stays where the rules overruled the eye, and where they would allow its second thought too.
  const isDoubtful = (cell: Cell): boolean =>
    chances[cell][grid[cell]] < 0.5 ||
    chances[cell].some(
      (chance, digit) =>
        digit !== grid[cell] && chance > VISIBLE && isProper(grid.with(cell, digit)),
    );
  return { grid, doubts: doubtsOf(grid, chances, isDoubtful), isProper: true };
}
