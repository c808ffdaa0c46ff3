import { t } from "../../words/words";
import { countFilled, type Grid } from "../grid";
import { MIN_GIVENS, plainRulesOf } from "../rules";
import type { PuzzleReading, Reading } from "./cells";
import type { Finding } from "./recogniser";

/* Decides which findings to return, depending on the findings around them. */

const MAX_FALLBACKS = 100;

/** Whether a grid has every one of these givens. */
export const containsGivens = (grid: Grid, givens: Grid): boolean =>
  grid.length === givens.length &&
  givens.every((given, cell) => given === 0 || given === grid[cell]);

const solves = (solution: Grid, puzzle: Grid): boolean =>
  !solution.includes(0) && puzzle.includes(0) && containsGivens(solution, puzzle);

/** Of two grids side by side, the solution may come first. */
export function withoutLeadingSolution(readings: Reading[]): Reading[] {
  if (readings.length !== 2) return readings;
  const [first, second] = readings;
  return "grid" in first && "grid" in second && solves(first.grid, second.grid)
    ? [second]
    : readings;
}

/** Adds entries and marks to a reading, leaving out either if it is empty. */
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

/** Adds a saved state's progress to a puzzle. Null if the state belongs to another puzzle. */
function mergeProgress(
  puzzle: PuzzleReading,
  state: PuzzleReading,
  role: Finding["role"],
): PuzzleReading | null {
  const { line, grid } = puzzle;
  if (state.grid.length !== grid.length || puzzle.rules || state.rules) return null;
  const digits = state.grid.map((digit, cell) => digit || (state.entries?.[cell] ?? 0));
  const fits =
    role === "progress"
      ? digits.every((digit, cell) => digit === 0 || grid[cell] === 0 || digit === grid[cell])
      : !puzzle.marks &&
        countFilled(grid) >= MIN_GIVENS[plainRulesOf(grid).size] &&
        containsGivens(digits, grid);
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

/** Skips solutions, merges progress into its puzzle, and holds fallbacks until the end. */
export class FindingFilter {
  #previous: PuzzleReading | null = null;
  /** Keyed by link or message. Null once a puzzle has been found. */
  #fallbacks: Map<string, Reading> | null = new Map();

  feed(findings: readonly Finding[]): Reading[] {
    return findings.map((finding) => this.#process(finding)).filter((reading) => reading !== null);
  }

  end(): Reading[] {
    return [...(this.#fallbacks?.values() ?? [])];
  }

  #process(finding: Finding): Reading | null {
    const { role } = finding;
    const [reading, previous] = [withoutRole(finding), this.#previous];
    if (!("grid" in reading)) {
      if (role === "fallback")
        return this.#addFallback("error" in reading ? reading.error : reading.link, reading);
      this.#previous = null;
      return reading;
    }
    const joined = role && previous ? mergeProgress(previous, reading, role) : null;
    if (role === "progress" && !joined)
      return (
        previous && {
          line: reading.line,
          error: t("The saved digits don't fit this puzzle, and were left out."),
        }
      );
    this.#previous = joined ?? reading;
    this.#fallbacks = null;
    // A full grid that completes the puzzle before it is that puzzle's solution.
    return (
      joined ?? (previous && !reading.rules && solves(reading.grid, previous.grid) ? null : reading)
    );
  }

  #addFallback(key: string, reading: Reading): null {
    const kept = this.#fallbacks;
    if (kept && kept.size < MAX_FALLBACKS && !kept.has(key)) kept.set(key, reading);
    return null;
  }
}

/** Filters the findings of a whole text, returning each puzzle once. */
export function filterFindings(findings: readonly Finding[]): Reading[] {
  const sifter = new FindingFilter();
  const readings: Reading[] = [];
  for (const reading of [...sifter.feed(findings), ...sifter.end()]) {
    if ("grid" in reading && reading.continues) {
      const { line, grid, entries, marks } = reading;
      readings.splice(-1, 1, withProgress({ line, grid }, entries, marks));
    } else readings.push(reading);
  }
  return readings;
}
