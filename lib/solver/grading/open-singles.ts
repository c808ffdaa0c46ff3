import { cached } from "../../basics/cached";
import { type DigitSet, digitsOf, only } from "../../sudoku/digit-set";
import type { Candidate, Cell } from "../../sudoku/grid";
import type { Shape } from "../../sudoku/shape";
import { shapeIn, type Position, type Step } from "../position";

/** Houses are counted in the order of `houses` here. */
const tablesOf = cached(({ houses, cellsOf, housesOf, peers }: Shape) => ({
  peers,
  houseCells: houses.map((house) => cellsOf[house]),
  /** For each cell, its houses as bits. */
  houseBits: housesOf.map((own) =>
    own.reduce((bits, house) => bits | (1 << houses.indexOf(house)), 0),
  ),
}));

const isSingle = (digits: DigitSet): boolean => digits !== 0 && (digits & (digits - 1)) === 0;

/**
 * Tracks the singles that are available during a solve. Most of the time spent on grading and
 * handicaps goes here, so it changes in place and recounts only the houses that changed.
 */
export class OpenSingles {
  readonly #tables: ReturnType<typeof tablesOf>;
  readonly #candidates: DigitSet[];
  /** For each house, the digits with only one place, and the number of cells that hold them. */
  readonly #hiddenDigits: DigitSet[];
  readonly #hiddenCounts: number[];
  #hiddenTotal = 0;
  #nakedTotal: number;
  #changedHouses: number;

  /** A naked single has a weight of 1. A hidden single has `hiddenWeight` in each of its houses. */
  constructor(
    position: Position,
    private readonly hiddenWeight: number,
  ) {
    const { candidates } = position;
    this.#tables = tablesOf(shapeIn(position));
    const { houseCells } = this.#tables;
    this.#hiddenDigits = houseCells.map(() => 0);
    this.#hiddenCounts = houseCells.map(() => 0);
    this.#changedHouses = (1 << houseCells.length) - 1;
    this.#candidates = [...candidates];
    this.#nakedTotal = candidates.filter(isSingle).length;
  }

  totalWeight(): number {
    for (let rest = this.#changedHouses; rest !== 0; rest &= rest - 1)
      this.#recount(31 - Math.clz32(rest & -rest));
    this.#changedHouses = 0;
    return this.#hiddenTotal * this.hiddenWeight + this.#nakedTotal;
  }

  /** The single at an offset below `totalWeight()`. Hidden singles come first, house by house. */
  pick(offset: number): Candidate {
    const hiddenEnd = this.#hiddenTotal * this.hiddenWeight;
    const candidates = this.#candidates;
    if (offset >= hiddenEnd) {
      let skip = offset - hiddenEnd;
      const cell = candidates.findIndex((digits) => isSingle(digits) && skip-- === 0);
      return { cell, digit: digitsOf(candidates[cell])[0] };
    }
    let skip = Math.floor(offset / this.hiddenWeight);
    let house = 0;
    while (skip >= this.#hiddenCounts[house]) skip -= this.#hiddenCounts[house++];
    const hidden = this.#hiddenDigits[house];
    const cells = this.#tables.houseCells[house];
    const cell =
      cells[cells.findIndex((each) => (candidates[each] & hidden) !== 0 && skip-- === 0)];
    return { cell, digit: digitsOf(candidates[cell] & hidden)[0] };
  }

  apply({ place, eliminate }: Pick<Step, "place" | "eliminate">): void {
    for (const { cell, digit } of eliminate) this.#remove(cell, only(digit));
    if (!place) return;
    const placed = only(place.digit);
    this.#remove(place.cell, this.#candidates[place.cell]);
    for (const peer of this.#tables.peers[place.cell]) this.#remove(peer, placed);
  }

  #remove(cell: Cell, digits: DigitSet): void {
    const before = this.#candidates[cell];
    if ((before & digits) === 0) return;
    this.#candidates[cell] = before & ~digits;
    this.#nakedTotal += Number(isSingle(before & ~digits)) - Number(isSingle(before));
    this.#changedHouses |= this.#tables.houseBits[cell];
  }

  #recount(house: number): void {
    const cells = this.#tables.houseCells[house];
    const candidates = this.#candidates;
    let once = 0;
    let twice = 0;
    for (let index = 0; index < cells.length; index++) {
      twice |= once & candidates[cells[index]];
      once |= candidates[cells[index]];
    }
    const hidden = once & ~twice;
    let count = 0;
    for (let index = 0; hidden !== 0 && index < cells.length; index++)
      if (candidates[cells[index]] & hidden) count++;
    this.#hiddenTotal += count - this.#hiddenCounts[house];
    this.#hiddenDigits[house] = hidden;
    this.#hiddenCounts[house] = count;
  }
}
