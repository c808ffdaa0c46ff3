import { ALL_DIGITS, type DigitSet, sizeOf } from "../../sudoku/digit-set";
import type { Cell } from "../../sudoku/grid";
import { CELLS_OF, HOUSES } from "../../sudoku/houses";
import type { Strategy } from "../../sudoku/strategy";
import type { Random } from "../random";

/** For each cell, its candidates; a filled cell holds FILLED plus its digit instead. */
export type Slate = Uint16Array;
export const FILLED = 1 << 9;

interface Choice {
  readonly cell: Cell;
  readonly digits: DigitSet;
}

/** Picks the cell to branch on and the digits to try there; null once the grid is full. */
type Chooser = (slate: Slate, random: Random) => Choice | null;

const choice = (slate: Slate, cell: Cell): Choice | null =>
  cell === -1 ? null : { cell, digits: slate[cell] };

const firstEmpty = (slate: Slate): Choice | null =>
  choice(
    slate,
    slate.findIndex((value) => value < FILLED),
  );

function firstOfFewest(slate: Slate): Choice | null {
  let best = -1;
  for (let cell = 0, fewest = 10; cell < 81 && fewest > 1; cell++) {
    if (slate[cell] >= FILLED || sizeOf(slate[cell]) >= fewest) continue;
    best = cell;
    fewest = sizeOf(slate[cell]);
  }
  return choice(slate, best);
}

function randomOfFewest(slate: Slate, random: Random): Choice | null {
  const first = firstOfFewest(slate);
  // Forced cells all get filled whichever comes first, so only a real guess is worth the dice.
  if (!first || sizeOf(first.digits) < 2) return first;
  const tied: Cell[] = [];
  for (let cell = first.cell; cell < 81; cell++) {
    if (slate[cell] < FILLED && sizeOf(slate[cell]) === sizeOf(first.digits)) tied.push(cell);
  }
  return choice(slate, tied[random(tied.length)]);
}

function withHiddenSingles(slate: Slate): Choice | null {
  const fewest = firstOfFewest(slate);
  if (!fewest || sizeOf(fewest.digits) < 2) return fewest;
  for (const house of HOUSES) {
    let [once, twice] = [0, 0];
    for (const cell of CELLS_OF[house]) {
      if (slate[cell] >= FILLED) continue;
      twice |= once & slate[cell];
      once |= slate[cell];
    }
    for (const cell of CELLS_OF[house]) {
      const lone = slate[cell] < FILLED ? slate[cell] & ~twice : 0;
      if (lone !== 0) return { cell, digits: lone & -lone };
    }
  }
  return fewest;
}

export const CHOOSERS: Readonly<Record<Strategy, Chooser>> = {
  "every-digit": (slate) => {
    const next = firstEmpty(slate);
    return next && { cell: next.cell, digits: ALL_DIGITS };
  },
  legal: firstEmpty,
  "fewest-first": firstOfFewest,
  "fewest-random": randomOfFewest,
  "hidden-singles": withHiddenSingles,
};
