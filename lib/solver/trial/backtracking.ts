import { only } from "../../sudoku/digit-set";
import type { Cell, Digit } from "../../sudoku/grid";
import { PEERS } from "../../sudoku/houses";
import { FILLED, type Slate } from "./strategies";

export const BACKTRACKING = ["copy", "trail"] as const;
export type Backtracking = (typeof BACKTRACKING)[number];

/** Changes a slate in place, and can take the changes back, last first. */
interface Scribe {
  place(cell: Cell, digit: Digit): void;
  takeBack(): void;
  /** The memory now held in order to go back. */
  bytes(): number;
}

function place(slate: Slate, cell: Cell, digit: Digit, beforeChange?: (cell: Cell) => void): void {
  beforeChange?.(cell);
  slate[cell] = FILLED + digit;
  for (const peer of PEERS[cell]) {
    if (slate[peer] >= FILLED || (slate[peer] & only(digit)) === 0) continue;
    beforeChange?.(peer);
    slate[peer] ^= only(digit);
  }
}

// Searches run one at a time and to their end, so they can share their scratch space.
const copies = Array.from({ length: 81 }, () => new Uint16Array(81));
const trail = new Uint16Array(81 * 21 * 2);

function byCopy(slate: Slate): Scribe {
  let depth = 0;
  return {
    place(cell, digit) {
      copies[depth++].set(slate);
      place(slate, cell, digit);
    },
    takeBack: () => slate.set(copies[--depth]),
    bytes: () => depth * slate.byteLength,
  };
}

function byTrail(slate: Slate): Scribe {
  let top = 0;
  const record = (cell: Cell): void => {
    trail[top++] = cell;
    trail[top++] = slate[cell];
  };
  return {
    place: (cell, digit) => place(slate, cell, digit, record),
    takeBack() {
      // A placement's first record is the one cell that it filled.
      for (let wasFilled = false; !wasFilled; top -= 2) {
        wasFilled = slate[trail[top - 2]] >= FILLED;
        slate[trail[top - 2]] = trail[top - 1];
      }
    },
    bytes: () => top * trail.BYTES_PER_ELEMENT,
  };
}

export const SCRIBES: Readonly<Record<Backtracking, (slate: Slate) => Scribe>> = {
  copy: byCopy,
  trail: byTrail,
};
