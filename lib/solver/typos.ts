import { CELLS, columnOf, DIGITS, rowOf } from "../sudoku/classic";
import { type Cell, countFilled, type Digit, type Grid, toLine } from "../sudoku/grid";
import { MIN_GIVENS } from "../sudoku/rules";
import type { TypoKind } from "../sudoku/typo";
import { search } from "./search";

/* Finds the typos that could have turned a valid puzzle into this grid. */

interface Slip {
  readonly kind: TypoKind;
  /** The givens that it got wrong, or the cell of the one that it left out. */
  readonly cells: readonly Cell[];
  /** The grid with the typo fixed. */
  readonly mended: Grid;
  /** Its relative likelihood. */
  readonly odds: number;
}

/** Give up after this many guesses. Sparse grids are slow to search, and are not printed puzzles. */
const MAX_GUESSES = 100_000;

const MAX_CHOICES = 8;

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
  const cells = CELLS.filter((cell) => mended[cell] !== grid[cell] && grid[cell] !== 0);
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

/** A missing or extra blank shifted the later cells, for up to two rows or to the end of the grid. */
const shifts = (grid: Grid): Slip[] =>
  CELLS.filter((blank) => grid[blank] === 0).flatMap((blank) =>
    CELLS.filter((to) => Math.abs(to - blank) < 18 || blank === 80 || to === 80).map((to) =>
      rearranged(grid, grid.toSpliced(blank, 1).toSpliced(to, 0, 0), 0.5),
    ),
  );

/** A blank too many, which pushed the last cell off the end. */
const overflows = (grid: Grid, overflow: Digit): Slip[] =>
  CELLS.filter((blank) => grid[blank] === 0).map((blank) => {
    const mended = [...grid.toSpliced(blank, 1), overflow];
    const cells = CELLS.filter((cell) => cell >= blank && (grid[cell] !== 0 || cell === 80));
    return { kind: "shifted", cells, mended, odds: 1 };
  });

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

/**
 * The fixes that leave exactly one solution, likeliest first. `isComplete` is false if the search
 * gave up.
 */
function fitting(grid: Grid, slips: readonly Slip[]): { fits: Slip[]; isComplete: boolean } {
  const found: Slip[] = [];
  const tried = new Set([String.fromCharCode(...grid)]);
  let guessed = 0;
  for (const slip of slips) {
    const key = String.fromCharCode(...slip.mended);
    if (tried.has(key) || guessed > MAX_GUESSES) continue;
    tried.add(key);
    const { count, guesses } = search(slip.mended, 2);
    guessed += guesses;
    if (count !== 1) continue;
    // Printed puzzles are usually symmetric and easy. A puzzle made by chance is rarely either.
    const resemblance = (isSymmetric(slip.mended) ? 100 : 1) * (guesses === 0 ? 3 : 1);
    found.push({ ...slip, odds: slip.odds * resemblance });
  }
  return { fits: found.sort((a, b) => b.odds - a.odds), isComplete: guessed <= MAX_GUESSES };
}

/** If some fix gives a symmetric puzzle, drop the asymmetric fixes, except those of a wrong digit. */
function plausible(fits: readonly Slip[]): Slip[] {
  const hasSymmetric = fits.some(({ mended }) => isSymmetric(mended));
  return fits.filter(
    ({ kind, mended }) => kind === "mistyped" || !hasSymmetric || isSymmetric(mended),
  );
}

function slipsIn(grid: Grid, overflow: Digit | undefined): ReturnType<typeof fitting> {
  if (countFilled(grid) < MIN_GIVENS[9] - 1) return { fits: [], isComplete: true };
  const pushedOff = overflow === undefined ? null : fitting(grid, overflows(grid, overflow));
  if (pushedOff?.fits.length) return pushedOff;
  return fitting(
    grid,
    [wrongDigits, swaps, shifts, gaps].flatMap((slipsOf) => slipsOf(grid)),
  );
}

/** The givens that are probably wrong, likeliest first. */
function typosOf(slips: readonly Slip[]): Cell[] {
  const odds = new Map<Cell, number>();
  for (const [rank, slip] of slips.entries()) {
    // A shift points at many givens at once, which only helps if it is the best guess.
    if (slip.kind === "missing" || (slip.kind === "shifted" && rank > 0)) continue;
    for (const cell of slip.cells) odds.set(cell, (odds.get(cell) ?? 0) + slip.odds);
  }
  return [...odds].sort(([, a], [, b]) => b - a).map(([cell]) => cell);
}

const isMove = ({ kind }: Slip): boolean => kind === "misplaced" || kind === "shifted";

interface Typos {
  readonly typos: readonly Cell[];
  readonly slip?: {
    readonly kind: TypoKind;
    readonly cells: readonly Cell[];
    readonly mended?: string;
    readonly choices?: readonly string[];
  };
}

/**
 * Finds likely typos in a grid with no unique solution. `overflow` is a digit typed after the last
 * cell. The result never reveals a digit that was not typed, and has `mended` only if exactly one
 * fix works.
 */
export function findTypos(grid: Grid, overflow?: Digit): Typos {
  const { fits, isComplete } = slipsIn(grid, overflow);
  const likely = plausible(fits);
  const typos = typosOf(likely).filter((cell) => grid[cell] !== 0);
  if (fits.length === 0) return { typos };
  const [likeliest] = likely;
  const rivals = likely.filter(
    ({ mended }) => isSymmetric(mended) === isSymmetric(likeliest.mended),
  );
  const lines = rivals.some(isMove) ? fits.filter(isMove).map(({ mended }) => toLine(mended)) : [];
  const isCertain = isComplete && fits.length === 1 && lines.length === 1;
  const mends = isCertain
    ? { mended: lines[0] }
    : lines.length > 0 && { choices: lines.slice(0, MAX_CHOICES) };
  // A missing given explains only a grid with many solutions, and is by far the commonest cause of
  // one.
  const gapCells = new Set(rivals.flatMap(({ kind, cells }) => (kind === "missing" ? cells : [])));
  const { kind, cells } =
    gapCells.size > 0 ? { kind: "missing" as const, cells: [...gapCells] } : likeliest;
  return { typos, slip: { kind, cells, ...mends } };
}
