import { CELLS_OF, HOUSES } from "../../sudoku/classic";
import { ALL_DIGITS, type DigitSet, sizeOf } from "../../sudoku/digit-set";
import type { Cell } from "../../sudoku/grid";
import type { Strategy } from "../../sudoku/strategy";
import type { Random } from "../random";

/** For each cell, its candidates; a filled cell holds FILLED plus its digit instead. */
export type SearchGrid = Uint16Array;
export const FILLED = 1 << 9;

interface Choice {
  readonly cell: Cell;
  readonly digits: DigitSet;
}

/** Picks the cell to branch on and the digits to try there; null once the grid is full. */
type Chooser = (searchGrid: SearchGrid, random: Random) => Choice | null;

const choice = (searchGrid: SearchGrid, cell: Cell): Choice | null =>
  cell === -1 ? null : { cell, digits: searchGrid[cell] };

const firstEmpty = (searchGrid: SearchGrid): Choice | null =>
  choice(
    searchGrid,
    searchGrid.findIndex((value) => value < FILLED),
  );

function firstOfFewest(searchGrid: SearchGrid): Choice | null {
  let best = -1;
  for (let cell = 0, fewest = 10; cell < 81 && fewest > 1; cell++) {
    if (searchGrid[cell] >= FILLED || sizeOf(searchGrid[cell]) >= fewest) continue;
    best = cell;
    fewest = sizeOf(searchGrid[cell]);
  }
  return choice(searchGrid, best);
}

function randomOfFewest(searchGrid: SearchGrid, random: Random): Choice | null {
  const first = firstOfFewest(searchGrid);
  // The order of forced cells doesn't matter, so pick at random only for a real guess.
  if (!first || sizeOf(first.digits) < 2) return first;
  const tied: Cell[] = [];
  for (let cell = first.cell; cell < 81; cell++) {
    if (searchGrid[cell] < FILLED && sizeOf(searchGrid[cell]) === sizeOf(first.digits))
      tied.push(cell);
  }
  return choice(searchGrid, tied[random(tied.length)]);
}

function withHiddenSingles(searchGrid: SearchGrid): Choice | null {
  const fewest = firstOfFewest(searchGrid);
  if (!fewest || sizeOf(fewest.digits) < 2) return fewest;
  for (const house of HOUSES) {
    let [once, twice] = [0, 0];
    for (const cell of CELLS_OF[house]) {
      if (searchGrid[cell] >= FILLED) continue;
      twice |= once & searchGrid[cell];
      once |= searchGrid[cell];
    }
    for (const cell of CELLS_OF[house]) {
      const lone = searchGrid[cell] < FILLED ? searchGrid[cell] & ~twice : 0;
      if (lone !== 0) return { cell, digits: lone & -lone };
    }
  }
  return fewest;
}

export const CHOOSERS: Readonly<Record<Strategy, Chooser>> = {
  "every-digit": (searchGrid) => {
    const next = firstEmpty(searchGrid);
    return next && { cell: next.cell, digits: ALL_DIGITS };
  },
  legal: firstEmpty,
  "fewest-first": firstOfFewest,
  "fewest-random": randomOfFewest,
  "hidden-singles": withHiddenSingles,
};
