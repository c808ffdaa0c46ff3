import { countFilled } from "../sudoku/grid";
import { startOf } from "./clock";
import { accept, type Decision, refuse } from "./decision";
import type { EventBody } from "./events";
import type { Paces } from "./pace";
import { doneBy } from "./places";
import { boardOf, type Member, playersOf, type Room } from "./room";

/*
 * Levelling the field. Each round shows how long its players would have taken over the whole puzzle.
 * Puzzles differ, so only the ratios between players count. They are kept as logarithms, which average well.
 */

/** How much the latest round counts against all the earlier ones. */
const LATEST_WEIGHT = 0.4;
/** Less progress than this says only that a player is slow, and not how slow. */
const LEAST_DONE = 0.1;
/** Each different share is a search for givens, so there are few. */
const SHARES = [1, 0.8, 0.65, 0.5, 0.4, 0.3, 0.25, 0.2, 0.15, 0.12, 0.1, 0.08, 0.06];

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Null if the round says nothing of them. */
function timeForWhole(room: Room, player: Member): number | null {
  const { id, finish, tally, share } = player;
  const board = boardOf(room, id);
  if (board.moves === 0) return null;
  if (finish) return finish.timeMs / share;
  const stoppedAt = tally === null ? board.movedAt : (room.endedAt ?? 0);
  const done = doneBy(room, id, tally ?? countFilled(board.entry));
  return (stoppedAt - (startOf(room, id) ?? 0)) / Math.max(LEAST_DONE, done) / share;
}

/** What a round that is over adds to the room's picture of its players. */
export function assess(room: Room): EventBody[] {
  const seen = playersOf(room).flatMap((player) => {
    const ms = timeForWhole(room, player) ?? 0;
    return ms > 0 ? [{ id: player.id, log: Math.log(ms), before: room.slowness[player.id] }] : [];
  });
  if (seen.length < 2) return [];
  // Those who are known already show how hard this puzzle was.
  const known = seen.flatMap(({ log, before }) => (before === undefined ? [] : [log - before]));
  const hardness = meanOf(known.length > 0 ? known : seen.map(({ log }) => log));
  const slowness = Object.fromEntries(room.members.map(({ id }) => [id, room.slowness[id]]));
  for (const { id, log, before = log - hardness } of seen)
    slowness[id] = before + LATEST_WEIGHT * (log - hardness - before);
  return [{ type: "assessed", slowness }];
}

function nearestShare(log: number): number {
  const missOf = (share: number): number => Math.abs(Math.log(share) - log);
  return SHARES.reduce((best, share) => (missOf(share) < missOf(best) ? share : best));
}

/** Each player's slowness: as this room has seen it, or else as their pace suggests. */
function slownessOf(
  room: Room,
  players: readonly Member[],
  paces: Paces,
): (Member & { slowness: number })[] {
  const known = players.map((player) => {
    const pace = player.pace ?? paces.get(player.id);
    return {
      player,
      seen: room.slowness[player.id],
      guess: pace === undefined ? pace : Math.log(pace),
    };
  });
  // Those who have both show how the two scales line up.
  const gaps = known.flatMap(({ seen, guess }) =>
    seen === undefined || guess === undefined ? [] : [seen - guess],
  );
  const gap = gaps.length > 0 ? meanOf(gaps) : 0;
  return known.flatMap(({ player, seen, guess }) => {
    const slowness = seen ?? (guess === undefined ? guess : guess + gap);
    return slowness === undefined ? [] : [{ ...player, slowness }];
  });
}

/** Gives these players the handicaps with which they should finish together. One of whom nothing is known keeps theirs. */
export function level(room: Room, players: readonly Member[], paces: Paces): Decision {
  const known = slownessOf(room, players, paces);
  if (known.length < 2) return refuse("no-rounds");
  const quickest = Math.min(...known.map(({ slowness }) => slowness));
  return accept(
    ...known.flatMap(({ id, share: before, headStartMs, slowness }): EventBody[] => {
      const share = nearestShare(quickest - slowness);
      const changes: EventBody[] =
        share === before ? [] : [{ type: "handicap", member: id, share }];
      // A head start on top would make up for the same slowness twice.
      return headStartMs > 0 ? [...changes, { type: "head-start", member: id, ms: 0 }] : changes;
    }),
  );
}
