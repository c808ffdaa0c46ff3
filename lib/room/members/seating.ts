import type { Instant } from "../../basics/time";
import type { Seat } from "../board/board";
import { accept, type Decision, refuse } from "../decision";
import type { EventBody } from "../events";
import { LIMITS } from "../limits";
import { modeOf } from "../modes";
import { finalistsAmong, isFinalsLobby } from "../race/competition";
import { isComputer, unusedComputer } from "../race/computers";
import { areTeammates } from "../race/places";
import {
  boardOf,
  isDone,
  isFinal,
  isRunning,
  memberOf,
  playersOf,
  type FormerMember,
  type Member,
  type PlayerId,
  type Room,
} from "../room";
import { phaseOf } from "../time/clock";
import { staysHost } from "./host";
import { isActive, isConnected, isGone } from "./presence";

/** This many absent spectators with a score stay in the list. */
const ABSENT_SCORERS_KEPT = 10;

/** A viewer with no head start, whose phase is the room's own. */
const ANYONE = "";

interface Arrival {
  readonly id: PlayerId;
  readonly watching: boolean;
  readonly former: FormerMember | null;
}

const playerEvent = ({ id }: Member): EventBody => ({
  type: "role",
  member: id,
  role: "player",
  watching: false,
});
const spectatorEvent = ({ id }: Member): EventBody => ({
  type: "role",
  member: id,
  role: "spectator",
  watching: false,
});
export const leftEvent = ({ id, score, role }: Member): EventBody => ({
  type: "left",
  member: id,
  score,
  removed: role === "removed",
});

const spectatorsOf = (room: Room): Member[] =>
  room.members.filter(({ role }) => role === "spectator");
const byScore = (a: Member, b: Member): number => a.score - b.score;

/** Friends wait a while for one who has left. Strangers don't. */
const keepsLane = (room: Room, member: Member, now: Instant): boolean =>
  modeOf(room).isAmongStrangers ? isActive(member, now) : !isGone(member, now);

/** The events that let one more member play now. Null if they must wait for the next round. */
function freeSeat(room: Room, now: Instant): EventBody[] | null {
  const { isOneTeam, start, lanes } = modeOf(room);
  // A final is seated by the standings.
  if (isFinal(room)) return null;
  const players = playersOf(room);
  const computer = players.findLast(({ id }) => isComputer(id));
  // In a quick race's countdown, a computer makes way for a person whose page was slow to load.
  if (start === "by-itself" && computer && phaseOf(room, ANYONE, now) === "countdown")
    return [leftEvent(computer)];
  const staysOpen = isOneTeam || room.options.latecomers;
  const isClosed = staysOpen ? phaseOf(room, ANYONE, now) === "finished" : room.startsAt !== null;
  if (room.members.length > 0 && isClosed) return null;
  if (players.length < lanes) return [];
  const absentee = players.find((player) => !keepsLane(room, player, now));
  return absentee ? [spectatorEvent(absentee)] : null;
}

/** Somebody whose team has finished without them waits for the next round. */
function seatFor(room: Room, member: Member, now: Instant): EventBody[] | null {
  const isTooLate = room.members.some(
    (each) => each.finish && each !== member && areTeammates(each, member),
  );
  return isTooLate ? null : freeSeat(room, now);
}

export const hasFreeSeat = (room: Room, now: Instant): boolean => freeSeat(room, now) !== null;

/** An absent spectator makes way for one more, so the room is full only if all are connected. */
const isFullOfSpectators = (room: Room): boolean =>
  spectatorsOf(room).filter(isConnected).length >= LIMITS.spectators;

/** The lowest number that is neither a member's nor on the board. */
function unusedSeat(room: Room, player: PlayerId): Seat {
  const taken = new Set([
    ...room.members.map(({ seat }) => seat),
    ...boardOf(room, player).authors,
  ]);
  let seat = 1;
  while (taken.has(seat)) seat++;
  return seat;
}

/** A room is owned by the first who comes to play in it. */
const claimRoom = (room: Room, member: PlayerId): EventBody[] =>
  room.owner === null && modeOf(room).start !== "by-itself"
    ? [{ type: "host", member, owns: true }]
    : [];

function readmit(room: Room, member: Member, now: Instant): Decision {
  if (member.role === "removed") return refuse("removed");
  const wantsSeat = member.role === "spectator" && !member.watching;
  const seating = wantsSeat ? seatFor(room, member, now) : null;
  return seating ? accept(...seating, playerEvent(member)) : accept();
}

export function admit(room: Room, { id, watching, former }: Arrival, now: Instant): Decision {
  const known = memberOf(room, id);
  if (known) return readmit(room, known, now);
  if (former?.removed) return refuse("removed");
  if (room.options.locked && !former) return refuse("locked");

  const seating = watching ? null : freeSeat(room, now);
  if (!seating && isFullOfSpectators(room)) return refuse("room-full");
  const role = seating ? "player" : "spectator";
  const events: EventBody[] = [
    ...(seating ?? []),
    {
      type: "joined",
      member: id,
      seat: unusedSeat(room, id),
      role,
      watching,
      // Those who have points in a competition never leave the list.
      score: room.options.rounds === null ? former?.score : undefined,
    },
  ];
  return accept(...events, ...(watching ? [] : claimRoom(room, id)));
}

export function addComputer(room: Room, pace: number): Decision {
  const member = unusedComputer(room);
  if (member === undefined || playersOf(room).length >= modeOf(room).lanes)
    return refuse("no-lane");
  const seat = unusedSeat(room, member);
  return accept({ type: "joined", member, seat, role: "player", watching: false, pace });
}

export function chooseToWatch(room: Room, member: Member, on: boolean, now: Instant): Decision {
  const isPlayer = member.role === "player";
  const isRacing = isPlayer && !modeOf(room).isOneTeam && room.startsAt !== null;
  if (isRacing) return refuse("not-in-lobby");
  if (on && isPlayer && isFullOfSpectators(room)) return refuse("room-full");
  if (on) return accept({ type: "role", member: member.id, role: "spectator", watching: true });
  const seating = isPlayer ? [] : seatFor(room, member, now);
  const events = seating ? [...seating, playerEvent(member)] : [spectatorEvent(member)];
  return accept(...events, ...claimRoom(room, member.id));
}

export const waitingToPlay = (room: Room): Member[] =>
  spectatorsOf(room).filter(({ watching }) => !watching);

export function seatLatecomer(room: Room, now: Instant): EventBody[] {
  if (!room.options.latecomers || !isRunning(room)) return [];
  for (const next of waitingToPlay(room).filter(isConnected)) {
    const seating = seatFor(room, next, now);
    if (seating) return [...seating, playerEvent(next)];
  }
  return [];
}

/** Who plays the next round: those who want to and are not gone, current players first. */
export function nextPlayers(room: Room, now: Instant): Member[] {
  const willing = [...playersOf(room), ...waitingToPlay(room)].filter((member) =>
    keepsLane(room, member, now),
  );
  return (isFinalsLobby(room) ? finalistsAmong(room, willing) : willing).slice(
    0,
    modeOf(room).lanes,
  );
}

/** Seats these players, and benches the rest until they are back. */
export const reseat = (room: Room, players: readonly Member[]): EventBody[] => [
  ...playersOf(room)
    .filter((member) => !players.includes(member))
    .map(spectatorEvent),
  ...players.filter(({ role }) => role !== "player").map(playerEvent),
];

export const seatFinalists = (room: Room, now: Instant): EventBody[] =>
  isFinalsLobby(room) ? reseat(room, nextPlayers(room, now)) : [];

/**
 * Takes those who no longer matter to the round off the list, so that a room doesn't grow with its
 * past. The store remembers their score, and whether they may come back.
 */
export function removeAbsentMembers(room: Room, now: Instant): EventBody[] {
  // An organiser who came back as a newcomer would be entered in their own competition.
  const isOrganiser = ({ id, watching }: Member): boolean => watching && id === room.owner;
  const absent = room.members.filter(
    (member) =>
      member.role !== "player" &&
      !isConnected(member) &&
      !staysHost(room, member) &&
      !isOrganiser(member),
  );
  const tookPart = (member: Member): boolean =>
    isDone(member) ||
    member.helped ||
    member.id in room.histories ||
    (room.options.rounds !== null && member.id in room.competition.totals);
  const idle = absent.filter((member) => !tookPart(member)).sort(byScore);

  const spectators = idle.filter(({ role }) => role === "spectator");
  // Keep those with a handicap or wins, since the store saves only a score.
  const hasMore = ({ wins, headStartMs, share }: Member): boolean =>
    headStartMs > 0 || share < 1 || (wins > 0 && room.options.matchWins !== null);
  const kept = [
    ...spectators.filter(({ score }) => score > 0).slice(-ABSENT_SCORERS_KEPT),
    ...spectators.filter(hasMore).slice(-LIMITS.players),
  ];
  const gone = idle.filter((member) => isGone(member, now) && !kept.includes(member));
  // A late finish may still change their score.
  if (gone.length > 0 && room.lastResults === null) return gone.map(leftEvent);

  const others = room.members.length - playersOf(room).length;
  const surplus = Math.max(0, others - LIMITS.spectators);
  const makeWay = [
    ...idle,
    ...absent.filter((member) => tookPart(member) && member.role === "spectator"),
  ];
  return makeWay.slice(0, surplus).map(leftEvent);
}
