import type { RoomKey } from "@/lib/links/key";
import { Problem } from "@/lib/protocol/errors";
import type { Seat } from "@/lib/room/board/board";
import { REFUSALS } from "@/lib/room/decision";
import { type EventOf, type RoomEvent, timeOf } from "@/lib/room/events";
import { modeOf } from "@/lib/room/modes";
import { isComputer } from "@/lib/room/race/computers";
import { seesOnlyLeaders } from "@/lib/room/race/high-places";
import {
  memberOf,
  teamBoardId,
  type Deal,
  type Ghost,
  type PlayerId,
  type Room,
} from "@/lib/room/room";
import { notesOf, playTimeOf, timedEntriesOf, type TimedEntry } from "@/lib/room/view/replay";
import type { Grid } from "@/lib/sudoku/grid";
import { shapeFor } from "@/lib/sudoku/shape";
import { phrase } from "@/lib/words/words";
import { restoreRoom, type RoomId, roomIdOf, type RoomLog, type StoredRoom } from "../log/room-log";

interface History extends Pick<RoomLog, "formerMember"> {
  replay(id: RoomId): Promise<StoredRoom | null>;
  round(id: RoomId, round: number): Promise<RoomEvent[]>;
}

/** One player's part in a round. Times are milliseconds of play since the first start. */
export interface Participant {
  readonly id: PlayerId;
  readonly seat: Seat;
  readonly team: number | undefined;
  /** The id of the board that they wrote on. */
  readonly board: string;
  readonly startMs: number;
  readonly headStartMs: number;
  readonly handicap?: { readonly share: number; readonly givens?: Grid };
  readonly timeMs: number | null;
  /** They finished after the round's end, or too long after for it to count. */
  readonly isLate: boolean;
  /** If they were placed on their digits. */
  readonly tally: number | undefined;
  readonly gaveUpMs: number | null;
  readonly place: number | null;
  readonly helped: boolean;
  readonly offline: boolean;
}

export interface PastRound {
  readonly round: number;
  readonly deal: Deal & { readonly givens: Grid };
  readonly ghost: Ghost | undefined;
  readonly nicknames: Room["nicknames"];
  readonly isFinal: boolean;
  /** The viewer may see only the leaders and themselves. */
  readonly hidesLast: boolean;
  readonly endMs: number | null;
  readonly strokes: readonly TimedEntry[];
  readonly notes: ReturnType<typeof notesOf>;
  readonly participants: readonly Participant[];
}

const ofType = <Type extends RoomEvent["type"]>(
  events: readonly RoomEvent[],
  type: Type,
): EventOf<Type>[] => events.filter((event): event is EventOf<Type> => event.type === type);

/** Whoever started a round, or did anything in it. */
function playersIn(events: readonly RoomEvent[]): PlayerId[] {
  const dealtIn = ofType(events, "start").flatMap(({ headStarts = {} }) => Object.keys(headStarts));
  const started = events.findLastIndex(({ type }) => type === "start");
  const hasLeftSinceStart = (id: PlayerId): boolean =>
    ofType(events.slice(started), "left").some(({ member }) => member === id);
  const acts = [
    ...ofType(events, "move"),
    ...ofType(events, "gave-up"),
    ...ofType(events, "placed"),
  ];
  // A computer may have made way for a person during the countdown.
  const stayed = dealtIn.filter((id) => !isComputer(id) || !hasLeftSinceStart(id));
  return [...new Set([...stayed, ...acts.map(({ member }) => member)])];
}

/** Each player's seat as their digits show it, since they may have another by now, or none. */
function seatsIn(events: readonly RoomEvent[]): Map<PlayerId, Seat> {
  const seats = new Map<PlayerId, Seat>();
  for (const { member, kind, changes } of ofType(events, "move")) {
    const seat = changes.at(0)?.by;
    if (kind === "set" && seat) seats.set(member, seat);
  }
  return seats;
}

function placeIn(events: readonly RoomEvent[], player: PlayerId): number | null {
  // In older logs a finish took the next place by itself.
  const atOnce = ofType(events, "solved").filter(({ awaitsPlace }) => !awaitsPlace);
  const index = atOnce.findIndex(({ member }) => member === player);
  const placed = ofType(events, "placed").findLast(({ member }) => member === player);
  return placed?.place ?? (index >= 0 ? index + 1 : null);
}

/** The lobby may have had other puzzles and other handicaps. Only what stood in the end counts. */
function handicapOf(
  events: readonly RoomEvent[],
  dealt: RoomEvent,
  player: PlayerId,
): Participant["handicap"] {
  const latest = events.findLast(
    (event) =>
      ["extra-givens", "handicap", "left"].includes(event.type) &&
      "member" in event &&
      event.member === player,
  );
  return latest?.type === "extra-givens" && latest.seq > dealt.seq
    ? { share: latest.share, givens: latest.givens }
    : undefined;
}

function readRound(
  room: Room,
  events: readonly RoomEvent[],
  dealt: EventOf<"round">,
  start: EventOf<"start">,
): Omit<PastRound, "hidesLast"> {
  const { headStarts = {} } = start;
  const lead = Math.max(0, ...Object.values(headStarts).map(Number));
  const times = playTimeOf(room.mode, events, start.startsAt - lead);
  const msOf = (event: RoomEvent | undefined): number | null => (event && times.get(event)) ?? null;
  const strokes = timedEntriesOf(times);

  const finishes = ofType(events, "solved");
  const surrenders = ofType(events, "gave-up");
  const helps = ofType(events, "helped");
  const ended = ofType(events, "ended").at(0);
  const cutShortAt = (id: PlayerId): number =>
    ended?.tallies?.[id] === undefined ? Infinity : (ended.since ?? ended.at);
  const tallyOf = (id: PlayerId): number | undefined =>
    ofType(events, "recounted").findLast(({ member }) => boardIn(member) === boardIn(id))?.tally ??
    ended?.tallies?.[id];
  const seats = seatsIn(events);
  const dealtLater = ofType(events, "teams").filter(({ seq }) => seq > start.seq);
  const teams = new Map([start, ...dealtLater].flatMap((each) => Object.entries(each.teams ?? {})));
  const teamIn = (id: PlayerId): number | undefined => teams.get(id) ?? undefined;
  const boardIn = (id: PlayerId): string => teamBoardId(room, { id, team: teamIn(id) });
  const participants = playersIn(events).map((id, index): Participant => {
    const isOnBoard = ({ member }: { member: PlayerId }): boolean =>
      boardIn(member) === boardIn(id);
    const solved = finishes.find(isOnBoard);
    const headStartMs = headStarts[id] ?? 0;
    const isLate = solved !== undefined && (solved.unplaced ?? timeOf(solved) >= cutShortAt(id));
    return {
      id,
      seat: seats.get(id) ?? memberOf(room, id)?.seat ?? index + 1,
      team: teamIn(id),
      board: boardIn(id),
      startMs: lead - headStartMs,
      headStartMs,
      handicap: handicapOf(events, dealt, id),
      timeMs: solved?.timeMs ?? null,
      isLate,
      tally: solved && !isLate ? undefined : tallyOf(id),
      gaveUpMs: msOf(surrenders.find(({ member }) => member === id)),
      place: modeOf(room).hasPlaces ? placeIn(events, id) : null,
      helped: helps.some(isOnBoard),
      offline: modeOf(room).clock === "race" && solved?.madeAt !== undefined && !isComputer(id),
    };
  });
  const { round, seed, difficulty, givens, rules, credit, ghost } = dealt;
  const deal = { seed, difficulty, givens: givens ?? shapeFor(rules).emptyGrid, rules, credit };
  return {
    round,
    deal,
    ghost,
    nicknames: room.nicknames,
    isFinal: start.final ?? false,
    endMs: msOf(ended),
    strokes,
    notes: notesOf(times),
    participants,
  };
}

/** A round that has started, for a member of its room or for anyone who played in it. */
export async function loadPastRound(
  log: History,
  key: RoomKey,
  asked: number | undefined,
  viewer: PlayerId,
): Promise<PastRound> {
  const id = roomIdOf(key, viewer);
  const room = restoreRoom(key, await log.replay(id));
  const round = asked ?? room.round;
  const events = await log.round(id, round);
  const isMember = (memberOf(room, viewer)?.role ?? "removed") !== "removed";
  const wasMember = async (): Promise<boolean> =>
    !memberOf(room, viewer) && (await log.formerMember(id, viewer))?.removed === false;
  if (!isMember && !playersIn(events).includes(viewer) && !(await wasMember()))
    throw new Problem(
      "forbidden",
      phrase("Only those who were in a room can look back on its rounds."),
    );

  const [dealt, start] = [ofType(events, "round").at(-1), ofType(events, "start").at(-1)];
  if (!dealt) throw new Problem("not-found", phrase("This room has no round {round}.", { round }));
  if (!start) throw new Problem("not-finished", REFUSALS["not-finished"]);
  return {
    ...readRound(room, events, dealt, start),
    hidesLast: seesOnlyLeaders(room, viewer, start.gentle),
  };
}
