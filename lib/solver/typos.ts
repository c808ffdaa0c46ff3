import {
  type Cell,
  CELLS,
  columnOf,
  countFilled,
  DIGITS,
  type Grid,
  rowOf,
  toLine,
} from "../sudoku/grid";
import { FEWEST_GIVENS } from "../sudoku/givens";
import type { SlipKind } from "../sudoku/slip";
import { search } from "./search";

/* The slips of the hand that could have turned a puzzle into a grid that is none. */

interface Slip {
  readonly kind: SlipKind;
  /** The givens that it got wrong, or the cell of the one that it left out. */
  readonly cells: readonly Cell[];
  /** The grid without the slip. */
  readonly mended: Grid;
  /** How often hands make it, beside the others. */
  readonly odds: number;
}

/** Sparse grids are slow to search, and nobody typed them from a newspaper. */
const MOST_GUESSES = 100_000;

const givensOf = (grid: Grid): Cell[] => CELLS.filter((cell) => grid[cell] !== 0);

/** Pairs that look alike in print. */
const LOOKALIKES = ["17", "27", "38", "49", "56", "68", "69", "89"];

function isEasilyTyped(typed: number, meant: number): boolean {
  const isNextKey = [1, 3].includes(Math.abs(typed - meant));
  return isNextKey || LOOKALIKES.includes([typed, meant].sort().join(""));
}

const wrongDigits = (grid: Grid): Slip[] =>
  givensOf(grid).flatMap((cell) =>
    [0, ...DIGITS]
      .filter((digit) => digit !== grid[cell])
      .map((digit) => ({
        kind: "mistyped",
        cells: [cell],
        mended: grid.with(cell, digit),
        odds: isEasilyTyped(grid[cell], digit) ? 2 : 1,
      })),
  );

function rearranged(grid: Grid, mended: Grid, odds: number): Slip {
  const cells = givensOf(grid).filter((cell) => mended[cell] !== grid[cell]);
  return { kind: cells.length > 1 ? "shifted" : "misplaced", cells, mended, odds };
}

/** A cell changed places with its neighbour. */
const swaps = (grid: Grid): Slip[] =>
  CELLS.flatMap((cell) =>
    [cell + 1, cell + 9]
      .filter((other) => other < 81 && grid[other] !== grid[cell])
      .map((other) =>
        rearranged(
          grid,
          grid.with(cell, grid[other]).with(other, grid[cell]),
          other === cell + 1 ? 1 : 0.3,
        ),
      ),
  );

/** A blank too few or too many, which moved all after it: until the typist caught up within a row or two, or to the end. */
const shifts = (grid: Grid): Slip[] =>
  CELLS.filter((blank) => grid[blank] === 0).flatMap((blank) =>
    CELLS.filter((to) => Math.abs(to - blank) < 18 || blank === 80 || to === 80).map((to) =>
      rearranged(grid, grid.toSpliced(blank, 1).toSpliced(to, 0, 0), 0.5),
    ),
  );

const gaps = (grid: Grid): Slip[] =>
  CELLS.filter((cell) => grid[cell] === 0).flatMap((cell) =>
    DIGITS.map((digit) => ({
      kind: "missing",
      cells: [cell],
      mended: grid.with(cell, digit),
      odds: 0.5,
    })),
  );

/** Where a cell's partner is, in each symmetry that setters use. */
const SYMMETRIES: readonly ((cell: Cell) => Cell)[] = [
  (cell) => 80 - cell,
  (cell) => 9 * rowOf(cell) + 8 - columnOf(cell),
  (cell) => 9 * (8 - rowOf(cell)) + columnOf(cell),
  (cell) => 9 * columnOf(cell) + rowOf(cell),
  (cell) => 80 - 9 * columnOf(cell) - rowOf(cell),
];

const isSymmetric = (grid: Grid): boolean =>
  SYMMETRIES.some((partnerOf) => givensOf(grid).every((cell) => grid[partnerOf(cell)] !== 0));

/** The slips whose mending leaves exactly one solution, the likeliest first. */
function slipsIn(grid: Grid): Slip[] {
  if (countFilled(grid) < FEWEST_GIVENS - 1) return [];
  const found: Slip[] = [];
  const tried = new Set([grid.join("")]);
  let guessed = 0;
  for (const slip of [wrongDigits, swaps, shifts, gaps].flatMap((slipsOf) => slipsOf(grid))) {
    const line = slip.mended.join("");
    if (tried.has(line) || guessed > MOST_GUESSES) continue;
    tried.add(line);
    const { count, guesses } = search(slip.mended, 2);
    guessed += guesses;
    // Printed puzzles are mostly symmetric and mostly easy, and one made by chance is seldom either.
    const resemblance = (isSymmetric(slip.mended) ? 100 : 1) * (guesses === 0 ? 3 : 1);
    if (count === 1) found.push({ ...slip, odds: slip.odds * resemblance });
  }
  // Where a symmetric puzzle is within reach, a lopsided one takes more than a wrong digit to believe.
  const hasSymmetric = found.some(({ mended }) => isSymmetric(mended));
  return found
    .filter(({ kind, mended }) => kind === "mistyped" || !hasSymmetric || isSymmetric(mended))
    .sort((a, b) => b.odds - a.odds);
}

/** The givens that the slips point at, the likeliest first. */
function typosOf(slips: readonly Slip[]): Cell[] {
  const odds = new Map<Cell, number>();
  for (const [rank, slip] of slips.entries()) {
    // A shift points at many givens at once, which only helps if it is the best guess.
    if (slip.kind === "missing" || (slip.kind === "shifted" && rank > 0)) continue;
    for (const cell of slip.cells) odds.set(cell, (odds.get(cell) ?? 0) + slip.odds);
  }
  return [...odds].sort(([, a], [, b]) => b - a).map(([cell]) => cell);
}

interface Typos {
  readonly typos: readonly Cell[];
  readonly slip?: {
    readonly kind: SlipKind;
    readonly cells: readonly Cell[];
    readonly mended?: string;
  };
}

/** Where to look in a grid that has no single solution. It names no digit that the grid doesn't have. */
export function findTypos(grid: Grid): Typos {
  const slips = slipsIn(grid);
  const typos = typosOf(slips);
  if (slips.length === 0) return { typos };
  const [{ kind, cells, mended }] = slips;
  if (kind === "mistyped") return { typos, slip: { kind, cells } };
  if (kind !== "missing") return { typos, slip: { kind, cells, mended: toLine(mended) } };
  const gaps = new Set(slips.flatMap((slip) => (slip.kind === kind ? slip.cells : [])));
  return { typos, slip: { kind, cells: [...gaps] } };
}
