import { PEERS } from "../../sudoku/classic";
import { only } from "../../sudoku/digit-set";
import type { Cell, Digit } from "../../sudoku/grid";
import { FILLED, type SearchGrid } from "./strategies";

export const BACKTRACKING = ["copy", "trail"] as const;
export type Backtracking = (typeof BACKTRACKING)[number];

/** Places digits in a search grid, and undoes them in reverse order. */
interface Backtracker {
  place(cell: Cell, digit: Digit): void;
  undo(): void;
  /** The memory currently used for undo. */
  bytes(): number;
}

function place(
  searchGrid: SearchGrid,
  cell: Cell,
  digit: Digit,
  beforeChange?: (cell: Cell) => void,
): void {
  beforeChange?.(cell);
  searchGrid[cell] = FILLED + digit;
  for (const peer of PEERS[cell]) {
    if (searchGrid[peer] >= FILLED || (searchGrid[peer] & only(digit)) === 0) continue;
    beforeChange?.(peer);
    searchGrid[peer] ^= only(digit);
  }
}

// Searches run one at a time and to their end, so they can share their scratch space.
const copies = Array.from({ length: 81 }, () => new Uint16Array(81));
const trail = new Uint16Array(81 * 21 * 2);

function byCopy(searchGrid: SearchGrid): Backtracker {
  let depth = 0;
  return {
    place(cell, digit) {
      copies[depth++].set(searchGrid);
      place(searchGrid, cell, digit);
    },
    undo: () => searchGrid.set(copies[--depth]),
    bytes: () => depth * searchGrid.byteLength,
  };
}

function byTrail(searchGrid: SearchGrid): Backtracker {
  let top = 0;
  const record = (cell: Cell): void => {
    trail[top++] = cell;
    trail[top++] = searchGrid[cell];
  };
  return {
    place: (cell, digit) => place(searchGrid, cell, digit, record),
    undo() {
      // A placement's first record is the one cell that it filled.
      for (let wasFilled = false; !wasFilled; top -= 2) {
        wasFilled = searchGrid[trail[top - 2]] >= FILLED;
        searchGrid[trail[top - 2]] = trail[top - 1];
      }
    },
    bytes: () => top * trail.BYTES_PER_ELEMENT,
  };
}

export const BACKTRACKERS: Readonly<Record<Backtracking, (searchGrid: SearchGrid) => Backtracker>> =
  {
    copy: byCopy,
    trail: byTrail,
  };
