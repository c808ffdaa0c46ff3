import { search } from "../solver/search";
import { findTypos } from "../solver/typos";
import { conflictsOf } from "../sudoku/candidates";
import { CELLS, DIGITS } from "../sudoku/classic";
import type { Cell, Digit, Grid } from "../sudoku/grid";
import type { PhotoReading, UncertainCell } from "./photo-reading";

/* Corrects the network's reading with the rules: a real puzzle has no conflicts and one solution. */

/** For each cell, the probability that it is empty, and then of each digit. */
type Probabilities = readonly (readonly number[])[];

interface Change {
  readonly cell: Cell;
  readonly digit: Digit;
  /** How much less likely it is than the first reading, as a logarithm. */
  readonly cost: number;
}

/** The minimum probability for replacing one digit with another. */
const POSSIBLE = 0.0005;
/** The minimum probability for adding or removing a given. */
const VISIBLE = 0.03;
const SURE = 0.9;
const MAX_CHANGES = 16;
const MAX_COST = 14;
const MAX_TRIES = 600;
/** If no reading is valid, the network and the typo search may each flag this many cells. */
const MAX_SUSPECTS = 5;

const isProper = (grid: Grid): boolean => search(grid, 2).count === 1;
const costOf = (changes: readonly Change[]): number =>
  changes.reduce((sum, { cost }) => sum + cost, 0);

/** Other readings of single cells, the likeliest first. */
function changesTo(grid: Grid, probabilities: Probabilities): Change[] {
  return CELLS.flatMap((cell) =>
    probabilities[cell].flatMap((probability, digit) => {
      const least = digit === 0 || grid[cell] === 0 ? VISIBLE : POSSIBLE;
      const cost = Math.log(probabilities[cell][grid[cell]] / probability);
      return digit === grid[cell] || probability < least ? [] : [{ cell, digit, cost }];
    }),
  )
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MAX_CHANGES);
}

/** The likeliest sets of changes, from none upwards. */
function combinations(changes: readonly Change[]): Change[][] {
  let sets: Change[][] = [[]];
  for (const change of changes) {
    const open = sets.filter((set) => set.every(({ cell }) => cell !== change.cell));
    sets = [...sets, ...open.map((set) => [...set, change])]
      .filter((set) => costOf(set) < MAX_COST)
      .sort((a, b) => costOf(a) - costOf(b))
      .slice(0, MAX_TRIES);
  }
  return sets;
}

function doubtsOf(
  grid: Grid,
  probabilities: Probabilities,
  isDoubtful: (cell: Cell) => boolean,
): UncertainCell[] {
  return CELLS.filter(isDoubtful).map((cell) => {
    const others = [0, ...DIGITS].filter((digit) => digit !== grid[cell]);
    others.sort((a, b) => probabilities[cell][b] - probabilities[cell][a]);
    return { cell, readings: [grid[cell], ...others.slice(0, 2)] };
  });
}

export function applyRules(probabilities: Probabilities): PhotoReading {
  const seen = probabilities.map((each) => each.indexOf(Math.max(...each)));
  const changed = (changes: readonly Change[]): Grid =>
    changes.reduce((grid, { cell, digit }) => grid.with(cell, digit), seen);
  const changes = changesTo(seen, probabilities);
  const fix = combinations(changes).find((set) => isProper(changed(set)));
  if (!fix) {
    const { typos, slip } = findTypos(seen);
    const suspects = [
      ...conflictsOf(seen),
      ...changes.slice(0, MAX_SUSPECTS).map(({ cell }) => cell),
      ...[...(slip?.cells ?? []), ...typos].slice(0, MAX_SUSPECTS),
    ];
    const isSuspect = (cell: Cell): boolean =>
      probabilities[cell][seen[cell]] < SURE || suspects.includes(cell);
    return { grid: seen, doubts: doubtsOf(seen, probabilities, isSuspect), isProper: false };
  }
  const grid = changed(fix);
  // Flag a cell if the rules overrode the network, or if another likely digit is also valid.
  const isDoubtful = (cell: Cell): boolean =>
    probabilities[cell][grid[cell]] < 0.5 ||
    probabilities[cell].some(
      (probability, digit) =>
        digit !== grid[cell] && probability > VISIBLE && isProper(grid.with(cell, digit)),
    );
  return { grid, doubts: doubtsOf(grid, probabilities, isDoubtful), isProper: true };
}
