import { FEWEST_GIVENS } from "../givens";
import { CELLS, countFilled, type Grid } from "../grid";
import type { PuzzleReading, Reading } from "./cells";
import type { Finding } from "./recogniser";

/* What a finding is worth, given its neighbours. */

const MOST_LAST_RESORTS = 100;

/** Whether a grid has every one of these givens. */
export const holds = (grid: Grid, givens: Grid): boolean =>
  givens.every((given, cell) => given === 0 || given === grid[cell]);

const solves = (solution: Grid, puzzle: Grid): boolean =>
  !solution.includes(0) && puzzle.includes(0) && holds(solution, puzzle);

/** Of two grids side by side, the solution may come first. */
export function withoutLeadingSolution(readings: Reading[]): Reading[] {
  if (readings.length !== 2) return readings;
  const [first, second] = readings;
  return "grid" in first && "grid" in second && solves(first.grid, second.grid)
    ? [second]
    : readings;
}

/** A reading that has entries and marks only if there are any. */
export function withProgress(
  reading: PuzzleReading,
  entries: Grid = [],
  marks: readonly number[] = [],
): PuzzleReading {
  const open = marks.map((set, cell) => (reading.grid[cell] || entries[cell] ? 0 : set));
  return {
    ...reading,
    ...(entries.some(Boolean) && { entries }),
    ...(open.some(Boolean) && { marks: open }),
  };
}

/** The puzzle with a later state's progress, if that is a state of this puzzle. */
function continued(
  puzzle: PuzzleReading,
  state: PuzzleReading,
  role: Finding["role"],
): PuzzleReading | null {
  const { line, grid } = puzzle;
  const digits = CELLS.map((cell) => state.grid[cell] || (state.entries?.[cell] ?? 0));
  const fits =
    role === "progress"
      ? digits.every((digit, cell) => digit === 0 || grid[cell] === 0 || digit === grid[cell])
      : !puzzle.marks && countFilled(grid) >= FEWEST_GIVENS && holds(digits, grid);
  if (!fits) return null;
  const entries = digits.map((digit, cell) =>
    grid[cell] === 0 ? digit || (puzzle.entries?.[cell] ?? 0) : 0,
  );
  return withProgress({ line, grid, continues: true }, entries, state.marks ?? puzzle.marks);
}

function withoutRole(finding: Finding): Reading {
  if (!finding.role) return finding;
  const reading = { ...finding };
  delete reading.role;
  return reading;
}

/** Passes over solutions, joins progress to its puzzle, and keeps last resorts until the end. */
export class Sifter {
  #previous: PuzzleReading | null = null;
  /** By their link or message. Null once there has been a puzzle. */
  #lastResorts: Map<string, Reading> | null = new Map();

  sift(findings: readonly Finding[]): Reading[] {
    return findings.map((finding) => this.#weigh(finding)).filter((reading) => reading !== null);
  }

  end(): Reading[] {
    return [...(this.#lastResorts?.values() ?? [])];
  }

  #weigh(finding: Finding): Reading | null {
    const { role } = finding;
    const [reading, previous] = [withoutRole(finding), this.#previous];
    if (!("grid" in reading)) {
      if (role === "last-resort")
        return this.#putBy("error" in reading ? reading.error : reading.link, reading);
      this.#previous = null;
      return reading;
    }
    const joined = role && previous ? continued(previous, reading, role) : null;
    if (role === "progress" && !joined)
      return (
        previous && {
          line: reading.line,
          error: "The saved digits don't fit this puzzle, and were left out.",
        }
      );
    this.#previous = joined ?? reading;
    this.#lastResorts = null;
    // A full grid that completes the puzzle before it is that puzzle's solution.
    return joined ?? (previous && solves(reading.grid, previous.grid) ? null : reading);
  }

  #putBy(key: string, reading: Reading): null {
    const kept = this.#lastResorts;
    if (kept && kept.size < MOST_LAST_RESORTS && !kept.has(key)) kept.set(key, reading);
    return null;
  }
}

/** Sifts all that a text holds, with each puzzle once. */
export function sifted(findings: readonly Finding[]): Reading[] {
  const sifter = new Sifter();
  const readings: Reading[] = [];
  for (const reading of [...sifter.sift(findings), ...sifter.end()]) {
    if ("grid" in reading && reading.continues) {
      const { line, grid, entries, marks } = reading;
      readings.splice(-1, 1, withProgress({ line, grid }, entries, marks));
    } else readings.push(reading);
  }
  return readings;
}
