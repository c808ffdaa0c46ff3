import type { Difficulty } from "../sudoku/difficulty";

/*
 * The one model of how fast somebody is. A pace is their time as a multiple of a casual player's, so 0.5
 * is twice as quick. It gives expected times, computer rivals' speeds and a first guess at handicaps.
 */

export const CASUAL_PACE = 1;
/** What a casual player takes over a typical easy puzzle. */
const CASUAL_EASY_MS = 5 * 60_000;
/** People's times grow as this power of a puzzle's effort. */
const GROWTH = 0.4;
export const SOLVES_LEARNT_FROM = 9;

/** Each difficulty's median. The generator keeps its puzzles within about half as much again. */
export const TYPICAL_EFFORT: Readonly<Record<Difficulty, number>> = {
  beginner: 8,
  easy: 62,
  medium: 280,
  hard: 960,
  expert: 1900,
  master: 4000,
};

export const expectedMs = (pace: number, effort: number): number =>
  pace * CASUAL_EASY_MS * (Math.max(1, effort) / TYPICAL_EFFORT.easy) ** GROWTH;

/** By player, for those who have solved anything unaided. */
export type Paces = ReadonlyMap<string, number>;

export interface TimedSolve {
  readonly difficulty: Difficulty;
  readonly timeMs: number;
}

/** Of two in the middle it takes the lower, since a time can be far too long but never far too short. */
export const lowMedianOf = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)];

/** From somebody's unaided solves, the latest first. A median, so a game left open over lunch moves it little. */
export function paceOf(solves: readonly TimedSolve[]): number {
  const paces = solves
    .slice(0, SOLVES_LEARNT_FROM)
    .map(({ difficulty, timeMs }) => timeMs / expectedMs(1, TYPICAL_EFFORT[difficulty]));
  // A single slow solve may be that very game.
  return lowMedianOf(paces.length < 2 ? [...paces, CASUAL_PACE] : paces);
}
