import { CELLS_OF } from "../sudoku/classic";
import type { Grid } from "../sudoku/grid";
import { bandTables, WHOLE_BAND } from "./bands";

/*
 * The fast depth-first search: the one place for mutation and bit tricks.
 *
 * The state is 30 integers. `state[3 * (digit - 1) + band]`, a plane, holds the places still open
 * to that digit in that band (see bands.ts); `state[OPEN + band]` holds the band's unsolved cells.
 * A set of planes, such as those changed and not yet propagated, is 27 bits too.
 *
 * A guess pushes a copy of the state without the guessed candidate, and goes on with it placed. A
 * dead end pops that copy. Every guess solves a cell, so 81 frames are enough, and nothing is
 * allocated while searching.
 */

const OPEN = 27;
const CHANGED = 30;
const GUESSED_ON = 31;
const FRAME = 32;
const EVERY_PLANE = (1 << 27) - 1;

/*
 * In a sparse grid, the search can guess in one corner for hours while the contradiction is in
 * another. So it restarts after this many guesses, with a higher limit. After a restart it also
 * branches on a digit's place in a house, and prefers the branches that have failed most.
 */
const FIRST_GUESS_LIMIT = 1500;

interface Found {
  /** How many solutions there are, counted up to the limit. */
  readonly count: number;
  /** The first solution found. */
  readonly solution: Grid | null;
  readonly guesses: number;
}

function countBits(bits: number): number {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

// Inside a closure the arrays are constants to the optimiser, also after bundling.
function createSearch(): (grid: Grid, limit: number) => Found {
  const { triadsOfRow, viablePlaces, leftToOtherBands, lonePlace, claimRow, rowAndBox, column } =
    bandTables();
  const state = new Int32Array(FRAME);
  const stack = new Int32Array(81 * FRAME);
  const first = new Int32Array(27);
  const pairs = new Int32Array(3);
  // Failed guesses for each branch point: 81 cells, then each digit in each house.
  const failures = new Int32Array(81 + 9 * 27);
  const houseParts = Int32Array.from(
    CELLS_OF.flatMap((cells) =>
      [0, 1, 2].map((band) =>
        cells.reduce(
          (places, cell) => (Math.floor(cell / 27) === band ? places | (1 << (cell % 27)) : places),
          0,
        ),
      ),
    ),
  );
  const bandOf = Int32Array.from({ length: 27 }, (_, plane) => plane % 3);
  const nextBand = Int32Array.from(
    { length: 27 },
    (_, plane) => plane - (plane % 3) + ((plane + 1) % 3),
  );

  /** Puts the givens in. False if two of them share a row, which placing alone would hide. */
  function load(grid: Grid): boolean {
    for (let i = 0; i < CHANGED; i++) state[i] = WHOLE_BAND;
    for (let band = 0, cell = 0; band < 3; band++) {
      for (let place = 0; place < 27; place++, cell++) {
        const digit = grid[cell];
        if (digit === 0) continue;
        const plane = 3 * (digit - 1) + band;
        if ((state[plane] & (1 << place)) === 0) return false;
        state[plane] &= claimRow[place];
      }
    }
    return true;
  }

  /** Locked candidates and hidden singles, a plane at a time. False at a contradiction. */
  function propagatePlanes(changed: number): boolean {
    while (changed !== 0) {
      const bit = changed & -changed;
      const plane = 31 - Math.clz32(bit);
      let places = state[plane];
      places &=
        viablePlaces[
          triadsOfRow[places & 511] |
            (triadsOfRow[(places >> 9) & 511] << 3) |
            (triadsOfRow[places >> 18] << 6)
        ];
      if (places === 0) return false;

      const top = places & 511;
      const middle = (places >> 9) & 511;
      const bottom = places >> 18;
      const left = leftToOtherBands[top | middle | bottom];
      const second = nextBand[plane];
      const third = nextBand[second];
      // `-x >>> 31` is 1 unless x is 0: no branch to mispredict.
      changed |=
        ((-(state[second] & ~left) >>> 31) << second) | ((-(state[third] & ~left) >>> 31) << third);
      state[second] &= left;
      state[third] &= left;

      const band = bandOf[plane];
      const solved =
        (lonePlace[top] | (lonePlace[middle] << 9) | (lonePlace[bottom] << 18)) &
        state[OPEN + band];
      if (solved !== 0) {
        state[OPEN + band] ^= solved;
        for (let other = band; other < 27; other += 3) {
          const lost = state[other] & solved;
          state[other] ^= lost;
          changed |= ((0 - lost) >>> 31) << other;
        }
      }
      state[plane] = places;
      changed &= ~bit;
    }
    return true;
  }

  /** Places naked singles and notes cells with two candidates. Gives the changed planes, or -1. */
  function placeNakedSingles(): number {
    let changed = 0;
    for (let band = 0; band < 3; band++) {
      let once = 0;
      let twice = 0;
      let thrice = 0;
      for (let plane = band; plane < 27; plane += 3) {
        const places = state[plane];
        thrice |= twice & places;
        twice |= once & places;
        once |= places;
      }
      if (once !== WHOLE_BAND) return -1;
      pairs[band] = twice & ~thrice;
      const singles = state[OPEN + band] & ~twice;
      if (singles === 0) continue;
      for (let plane = band; plane < 27; plane += 3) {
        for (let own = state[plane] & singles; own !== 0; own &= own - 1) {
          const bit = own & -own;
          if ((state[plane] & bit) === 0) return -1;
          state[plane] &= claimRow[31 - Math.clz32(bit)];
          changed |= 1 << plane;
        }
      }
    }
    return changed;
  }

  function propagate(changed: number): boolean {
    while (changed > 0) changed = propagatePlanes(changed) ? placeNakedSingles() : -1;
    return changed === 0;
  }

  /** Of the cells with two candidates, the one with most unsolved peers; -1 if there is none. */
  function busiestPair(): number {
    let best = -1;
    let most = -1;
    for (let band = 0; band < 3; band++) {
      const here = state[OPEN + band];
      const second = state[OPEN + nextBand[band]];
      const third = state[OPEN + nextBand[nextBand[band]]];
      for (let rest = pairs[band]; rest !== 0; rest &= rest - 1) {
        const place = 31 - Math.clz32(rest & -rest);
        const shift = place % 9;
        const below =
          ((second & column[place]) >> shift) | (((third & column[place]) >> shift) << 1);
        const peers = countBits(here & rowAndBox[place]) + countBits(below);
        if (peers > most) {
          most = peers;
          best = 27 * band + place;
        }
      }
    }
    return best;
  }

  /** Places a candidate, and saves the state without it at `top`. */
  function guess(plane: number, place: number, on: number, top: number): void {
    state[CHANGED] = 1 << plane;
    state[GUESSED_ON] = on;
    for (let i = 0; i < FRAME; i++) stack[top + i] = state[i];
    stack[top + plane] ^= 1 << place;
    state[plane] &= claimRow[place];
  }

  function guessInCell(cell: number, top: number): void {
    let plane = (cell / 27) | 0;
    const place = cell - 27 * plane;
    while ((state[plane] & (1 << place)) === 0) plane += 3;
    guess(plane, place, cell, top);
  }

  function guessInHouse(on: number, top: number): void {
    const parts = 3 * ((on - 81) % 27);
    let plane = 3 * (((on - 81) / 27) | 0);
    while ((state[plane] & houseParts[parts + bandOf[plane]]) === 0) plane++;
    guess(plane, 31 - Math.clz32(state[plane] & houseParts[parts + bandOf[plane]]), on, top);
  }

  /** Among the first `among` branch points, the one with the lowest ratio of options to failed guesses. */
  function tightest(among: number, from: number): number {
    let best = -1;
    let bestOptions = 10;
    let bestWeight = 0;
    for (let i = 0; i < among; i++) {
      const on = (from + i) % among;
      let options = 0;
      if (on < 81) {
        for (let plane = (on / 27) | 0; plane < 27; plane += 3)
          options += (state[plane] >> (on % 27)) & 1;
      } else {
        const plane = 3 * (((on - 81) / 27) | 0);
        const parts = 3 * ((on - 81) % 27);
        for (let band = 0; band < 3; band++) {
          if (houseParts[parts + band] !== 0)
            options += countBits(state[plane + band] & houseParts[parts + band]);
        }
      }
      const weight = 1 + failures[on];
      if (options > 1 && weight * bestOptions > bestWeight * options) {
        best = on;
        bestOptions = options;
        bestWeight = weight;
      }
    }
    return best;
  }

  function isFirstSolution(): boolean {
    for (let plane = 0; plane < 27; plane++) if (state[plane] !== first[plane]) return false;
    return true;
  }

  function firstSolution(): Grid {
    const grid = new Array<number>(81).fill(0);
    for (let plane = 0; plane < 27; plane++) {
      const digit = ((plane / 3) | 0) + 1;
      for (let rest = first[plane]; rest !== 0; rest &= rest - 1) {
        grid[27 * bandOf[plane] + 31 - Math.clz32(rest & -rest)] = digit;
      }
    }
    return grid;
  }

  function start(grid: Grid): boolean {
    state[CHANGED] = EVERY_PLANE;
    state[GUESSED_ON] = 0;
    return load(grid);
  }

  return (grid, limit) => {
    let count = 0;
    let guesses = 0;
    let guessLimit = FIRST_GUESS_LIMIT;
    let top = 0;
    failures.fill(0);
    for (let searching = start(grid); searching;) {
      if (!propagate(state[CHANGED])) {
        failures[state[GUESSED_ON]]++;
      } else if ((state[OPEN] | state[OPEN + 1] | state[OPEN + 2]) === 0) {
        if (count === 0) for (let plane = 0; plane < 27; plane++) first[plane] = state[plane];
        // After a restart the first solution comes round again.
        if (count === 0 || !isFirstSolution()) count++;
        if (count === limit) break;
      } else if (guesses >= guessLimit && count < 2) {
        guessLimit += guessLimit >> 2;
        failures.fill(0);
        top = 0;
        start(grid);
        continue;
      } else {
        const isFirstTry = guessLimit === FIRST_GUESS_LIMIT;
        let on = isFirstTry ? busiestPair() : -1;
        // Each restart breaks ties from another place, so that no two go the same way.
        if (on === -1) on = isFirstTry ? tightest(81, 0) : tightest(failures.length, guessLimit);
        if (on < 81) guessInCell(on, top);
        else guessInHouse(on, top);
        top += FRAME;
        guesses++;
        continue;
      }
      searching = top > 0;
      if (searching) {
        top -= FRAME;
        for (let i = 0; i < FRAME; i++) state[i] = stack[top + i];
      }
    }
    return { count, solution: count > 0 ? firstSolution() : null, guesses };
  };
}

/** Counts a grid's solutions, stopping at `limit`. */
export const search: (grid: Grid, limit: number) => Found = createSearch();
