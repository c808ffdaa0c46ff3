import type { Instant } from "../../basics/time";
import { type Cell, countFilled } from "../../sudoku/grid";
import type { Board } from "../board/board";
import type { EventBody } from "../events";
import { isConnected } from "../members/presence";
import { modeOf } from "../modes";
import {
  boardOf,
  isDone,
  isRunning,
  memberOf,
  playersOf,
  teamOf,
  type Member,
  type PlayerId,
  type Room,
} from "../room";
import { humansAmong } from "./computers";

/** Asks the referee; the rules never see the solution. */
export type MistakesOn = (board: Board) => Cell[];

/** When time runs out, the end waits this long for somebody who is cut off, so that places seldom need a `recount`. */
const CUT_OFF_MS = 5000;
/** A device that is back has sent its waiting moves within this. */
const BACKLOG_MS = 2000;

const tallyOf = (board: Board, mistakesOn: MistakesOn): number =>
  countFilled(board.entry) - 2 * mistakesOn(board).length;

/** Counts a player's digits again if their move was made before the round's end and arrived after it. */
export function recount(room: Room, player: PlayerId, mistakesOn: MistakesOn): EventBody[] {
  const board = boardOf(room, player);
  const before = memberOf(room, player)?.tally ?? null;
  if (before === null || board.movedAt >= (room.endedAt ?? 0)) return [];
  const tally = tallyOf(board, mistakesOn);
  return tally === before ? [] : [{ type: "recounted", member: player, tally }];
}

/** Ends a round that not everyone is done with. A race in which nobody has moved is simply called off. */
export function endEarly(room: Room, mistakesOn: MistakesOn, since?: Instant): EventBody {
  if (!modeOf(room).hasPlaces || Object.keys(room.boards).length === 0)
    return { type: "ended", since };
  const rest = playersOf(room).filter(({ id }) =>
    teamOf(room, id).some((each) => each.role === "player" && !isDone(each)),
  );
  return {
    type: "ended",
    since,
    tallies: Object.fromEntries(rest.map(({ id }) => [id, tallyOf(boardOf(room, id), mistakesOn)])),
  };
}

/** Ends a round that everyone is done with. A team's board waits for whoever comes next. */
export function endIfOver(room: Room): EventBody[] {
  if (!isRunning(room)) return [];
  const players = playersOf(room);
  const isOver = modeOf(room).start === "at-once" ? players.some(isDone) : players.every(isDone);
  return isOver ? [{ type: "ended" }] : [];
}

/** Nobody could reach the server before `upSince`, when it started. */
export function endIfTimeIsUp(
  room: Room,
  now: Instant,
  upSince: Instant,
  mistakesOn: MistakesOn,
): EventBody[] {
  const { endsAt } = room;
  if (!isRunning(room) || endsAt === null || now < endsAt) return [];
  const mayHaveMore = (player: Member): boolean =>
    !isDone(player) && (!isConnected(player) || now - player.connectedAt < BACKLOG_MS);
  const isPatient = now - Math.max(endsAt, upSince) < CUT_OFF_MS;
  return isPatient && humansAmong(playersOf(room)).some(mayHaveMore)
    ? []
    : [endEarly(room, mistakesOn, endsAt)];
}
