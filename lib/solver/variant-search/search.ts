import { type DigitSet, digitsOf, only, sizeOf } from "../../sudoku/digit-set";
import type { Cell, Grid } from "../../sudoku/grid";
import type { Shape } from "../../sudoku/shape";
import { type Constraint, constraintsFor } from "./constraints";
import type { State } from "./prune";

/*
 * A search under any rules. After each guess it narrows candidates until no constraint has more to say. It guesses
 * where there are few candidates and where guesses have lately failed, which takes it to a puzzle's hard core.
 */

/** A search gives up after this many guesses. A count, so that every machine takes and refuses the same puzzles. */
export const MAX_GUESSES = 50_000;

export interface Solutions {
  readonly count: number;
  /** The first that was found. */
  readonly solution: Grid | null;
  /** The second, if there is one. */
  readonly other?: Grid;
  /** There may be more than were counted. */
  readonly gaveUp?: true;
}

/** Each failure counts this much more than the one before, so that old ones fade. */
const GROWTH = 1.001;

class Search implements State {
  readonly candidates: Uint16Array;
  readonly found: Grid[] = [];
  guesses = 0;
  readonly #constraints: readonly Constraint[];
  /** For each cell, the constraints that it is in. */
  readonly #watchers: number[][];
  readonly #blame: Float64Array;
  #weight = 1;
  /** Cells that have come down to one candidate, which their peers have yet to lose. */
  readonly #placed: Uint8Array;
  #placedCount = 0;
  /** A ring of the constraints that are to be checked. */
  readonly #waiting = new Uint16Array(1024);
  readonly #isWaiting: Uint8Array;
  #head = 0;
  #tail = 0;

  constructor(
    private readonly shape: Shape,
    private readonly limit: number,
  ) {
    const { cells, allDigits } = shape;
    this.candidates = new Uint16Array(cells.length).fill(allDigits);
    this.#constraints = constraintsFor(shape);
    this.#watchers = cells.map(() => []);
    this.#blame = new Float64Array(cells.length);
    this.#placed = new Uint8Array(cells.length);
    this.#isWaiting = new Uint8Array(this.#constraints.length);
    this.#constraints.forEach((constraint, index) => {
      this.#wait(index);
      for (const cell of constraint.cells) {
        this.#watchers[cell].push(index);
        this.#blame[cell] += 1 / constraint.cells.length ** 2;
      }
    });
  }

  keep(cell: Cell, digits: DigitSet): boolean {
    const before = this.candidates[cell];
    const after = before & digits;
    if (after === before) return true;
    if (after === 0) return false;
    this.candidates[cell] = after;
    if ((after & (after - 1)) === 0) this.#placed[this.#placedCount++] = cell;
    for (const index of this.#watchers[cell]) this.#wait(index);
    return true;
  }

  /** Finds the solutions that go on from the present candidates, and may leave those changed. */
  explore(): void {
    const { candidates } = this;
    for (let last = -1; this.#settle(last);) {
      const cell = this.#bestCell();
      if (cell < 0)
        return void this.found.push(Array.from(candidates, (digits) => digitsOf(digits)[0]));
      const digit = candidates[cell] & -candidates[cell];
      const saved = candidates.slice();
      this.guesses++;
      this.keep(cell, digit);
      if (this.#settle(cell)) this.explore();
      if (this.found.length >= this.limit || this.guesses > MAX_GUESSES) return;
      candidates.set(saved);
      this.keep(cell, ~digit);
      last = cell;
    }
  }

  #wait(index: number): void {
    if (this.#isWaiting[index] === 1) return;
    this.#isWaiting[index] = 1;
    this.#waiting[this.#tail++ & 1023] = index;
  }

  /** Narrows candidates for as long as it can. False at a dead end, for which the cell just guessed is blamed. */
  #settle(guessed: Cell): boolean {
    if (this.#narrow()) return true;
    this.#isWaiting.fill(0);
    this.#head = this.#tail = this.#placedCount = 0;
    if (guessed >= 0) this.#blame[guessed] += this.#weight *= GROWTH;
    return false;
  }

  #narrow(): boolean {
    const { candidates } = this;
    const { peers } = this.shape;
    for (;;) {
      while (this.#placedCount > 0) {
        const cell = this.#placed[--this.#placedCount];
        const digit = candidates[cell];
        for (const peer of peers[cell])
          if (candidates[peer] & digit && !this.keep(peer, ~digit)) return false;
      }
      if (this.#head === this.#tail) return true;
      const index = this.#waiting[this.#head++ & 1023];
      this.#isWaiting[index] = 0;
      const { cells, prune } = this.#constraints[index];
      if (prune(this)) continue;
      for (const cell of cells) this.#blame[cell] += this.#weight / cells.length;
      return false;
    }
  }

  /** Or -1, if all are filled. */
  #bestCell(): Cell {
    const { candidates } = this;
    let [best, highest] = [-1, -1];
    for (let cell = 0; cell < candidates.length; cell++) {
      const count = sizeOf(candidates[cell]);
      if (count > 1 && this.#blame[cell] / count > highest)
        [best, highest] = [cell, this.#blame[cell] / count];
    }
    return best;
  }
}

export function searchUnder(shape: Shape, givens: Grid, limit: number): Solutions {
  const search = new Search(shape, limit);
  if (givens.every((digit, cell) => digit === 0 || search.keep(cell, only(digit))))
    search.explore();
  const { found, guesses } = search;
  return {
    count: found.length,
    solution: found.at(0) ?? null,
    ...(found.length > 1 && { other: found[1] }),
    ...(guesses > MAX_GUESSES && found.length < limit && { gaveUp: true }),
  };
}
