import { countFilled, type Grid } from "../../sudoku/grid";
import { estimateMs, type Work } from "../../sudoku/work";
import { accept, type Decision, refuse } from "../decision";
import type { EventBody } from "../events";
import {
  boardOf,
  givensFor,
  givensOf,
  type Member,
  playersOf,
  type Room,
  type TimedWork,
} from "../room";
import { startOf } from "../time/clock";
import { CASUAL_PACE, type Paces } from "../time/pace";
import { humansAmong } from "./computers";
import { fractionDone, speedOf } from "./places";

/*
 * Levelling the field. Each round shows how long its players took over so much work. A pace and a bias are fitted to
 * each player's rounds, so a handicap that missed is corrected by the next. Times are compared as logarithms.
 */

/** The work in each of a round's puzzles, by their givens. Only the solver can tell. */
export type WorkByPuzzle = ReadonlyMap<Grid, Work>;

/** How much a round counts against the one after it. */
const EARLIER_WEIGHT = 0.85;
/** Less progress than this says only that a player is slow, and not how slow. */
const LEAST_DONE = 0.1;
/** With little to go by, this keeps the bias near 0. */
const BIAS_PENALTY = 0.0001;
/** Each different handicap is a search for givens, so there are few. */
const BIASES = [0, -0.2, 0.2, -0.4, 0.4, -0.6, 0.6, -0.8, 0.8, -1, 1];
const SHARES_A_HALVING = 8;
const LEAST_SHARE = 0.02;

/** What somebody took over their own givens, or would have. Null if the round says nothing of them. */
function timeTakenBy(room: Room, { id, finish, tally }: Member): number | null {
  const board = boardOf(room, id);
  if (board.moves === 0) return null;
  if (finish) return finish.timeMs;
  const stoppedAt = tally === null ? board.movedAt : (room.endedAt ?? 0);
  const done = fractionDone(room, id, tally ?? countFilled(board.entry));
  return (stoppedAt - (startOf(room, id) ?? 0)) / Math.max(LEAST_DONE, done);
}

/** Records how fast each human was in a finished round. */
export function assessPlayers(room: Room, works: WorkByPuzzle): EventBody[] {
  const alone = humansAmong(playersOf(room)).filter(({ team }) => team === undefined);
  const solves = alone.flatMap((player) => {
    const [ms, work] = [
      Math.round(timeTakenBy(room, player) ?? 0),
      works.get(givensFor(room, player.id)),
    ];
    return work && ms > 0 ? [[player.id, { ...work, ms }] as const] : [];
  });
  const speeds = Object.fromEntries(alone.map((player) => [player.id, speedOf(room, player)]));
  return solves.length > 0
    ? [{ type: "assessed", solves: Object.fromEntries(solves), speeds }]
    : [];
}

/** Somebody takes `pace` times `estimateMs` at this bias. */
interface Fit {
  readonly pace: number;
  readonly bias: number;
}

function fitTo(solves: readonly TimedWork[]): Fit {
  const weights = solves.map((_, index) => EARLIER_WEIGHT ** (solves.length - 1 - index));
  const weighted = (values: readonly number[]): number =>
    values.reduce((sum, value, index) => sum + value * weights[index], 0);
  const fits = BIASES.map((bias) => {
    const logs = solves.map((solve) => Math.log(solve.ms / estimateMs(solve, bias)));
    const mean = weighted(logs) / weighted(logs.map(() => 1));
    const error = weighted(logs.map((log) => (log - mean) ** 2)) + BIAS_PENALTY * bias ** 2;
    return { pace: Math.exp(mean), bias, error };
  });
  return fits.reduce((best, fit) => (fit.error < best.error ? fit : best));
}

/** As this room has seen them, or else as their pace suggests. A computer's is known. */
function fitOf(room: Room, { id, pace }: Member, paces: Paces): Fit | undefined {
  const solves = room.solves[id] ?? [];
  if (solves.length > 0) return fitTo(solves);
  const known = pace ?? paces.get(id);
  return known === undefined ? undefined : { pace: known, bias: 0 };
}

export const knownPaceOf = (room: Room, member: Member, paces: Paces): number =>
  fitOf(room, member, paces)?.pace ?? CASUAL_PACE;

function nearestShare(share: number): number {
  const halvings = Math.round(SHARES_A_HALVING * Math.log2(share)) / SHARES_A_HALVING;
  return Math.max(LEAST_SHARE, Number((2 ** halvings).toPrecision(2)));
}

/** Gives players the handicaps with which they should finish together. A player with no history keeps theirs. */
export function levelField(
  room: Room,
  players: readonly Member[],
  paces: Paces,
  works: WorkByPuzzle,
): Decision {
  const work = works.get(givensOf(room));
  const known = players.flatMap((player) => {
    const fit = fitOf(room, player, paces);
    return fit && work
      ? [{ player, bias: fit.bias, ms: fit.pace * estimateMs(work, fit.bias) }]
      : [];
  });
  if (known.length < 2) return refuse("no-rounds");
  // In a class, one prodigy would leave the rest with next to nothing to solve.
  const unaided = room.options.gentle ? Math.floor(known.length / 4) : 0;
  const target = known.map(({ ms }) => ms).sort((a, b) => a - b)[unaided];
  return accept(
    ...known.flatMap(({ player, ms, bias }): EventBody[] => {
      const [member, share] = [player.id, nearestShare(Math.min(1, target / ms))];
      const isSame = share === player.share && (share === 1 || bias === player.bias);
      const changes: EventBody[] = isSame ? [] : [{ type: "handicap", member, share, bias }];
      // A head start on top would make up for the same slowness twice.
      return player.headStartMs > 0 ? [...changes, { type: "head-start", member, ms: 0 }] : changes;
    }),
  );
}
