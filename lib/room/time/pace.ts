import type { Difficulty } from "../../sudoku/difficulty";
import { estimateMs, type Work } from "../../sudoku/work";

/*
 * A pace is somebody's time as a multiple of a casual player's, so 0.5 is twice as quick. It gives expected
 * times, computer rivals' speeds and a first guess at handicaps.
 */

export const CASUAL_PACE = 1;
export const SOLVES_FOR_PACE = 9;

/** Each difficulty's median. Most of its puzzles' effort is within about half as much again. */
export const TYPICAL_WORK: Readonly<Record<Difficulty, Work>> = {
  beginner: { cells: 20, effort: 8 },
  easy: { cells: 45, effort: 62 },
  medium: { cells: 54, effort: 280 },
  hard: { cells: 54, effort: 960 },
  expert: { cells: 54, effort: 1900 },
  master: { cells: 54, effort: 4000 },
  "6x6-easy": { cells: 18, effort: 11 },
  "6x6-medium": { cells: 25, effort: 61 },
  "6x6-hard": { cells: 26, effort: 280 },
  "4x4-easy": { cells: 7, effort: 2 },
  "4x4-medium": { cells: 12, effort: 8 },
  "diagonal-easy": { cells: 45, effort: 52 },
  "diagonal-medium": { cells: 55, effort: 240 },
  "diagonal-hard": { cells: 59, effort: 1800 },
  "jigsaw-easy": { cells: 45, effort: 59 },
  "jigsaw-medium": { cells: 55, effort: 290 },
  "jigsaw-hard": { cells: 59, effort: 2800 },
  "killer-easy": { cells: 57, effort: 780 },
  "killer-medium": { cells: 81, effort: 3800 },
  "killer-hard": { cells: 81, effort: 8400 },
};

export const expectedMs = (pace: number, difficulty: Difficulty): number =>
  Math.round(pace * estimateMs(TYPICAL_WORK[difficulty]));

/** By player, for those who have solved anything unaided. */
export type Paces = ReadonlyMap<string, number>;

export interface TimedSolve {
  readonly difficulty: Difficulty;
  readonly timeMs: number;
}

/** With an even count it takes the lower middle value, since a time can be far too long but never far too short. */
export const lowMedianOf = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)];

/** From somebody's unaided solves, the latest first. A median, so a game left open over lunch moves it little. */
export function paceOf(solves: readonly TimedSolve[]): number {
  const paces = solves
    .slice(0, SOLVES_FOR_PACE)
    .map(({ difficulty, timeMs }) => timeMs / expectedMs(1, difficulty));
  // A single slow solve may be such an outlier.
  return lowMedianOf(paces.length < 2 ? [...paces, CASUAL_PACE] : paces);
}
