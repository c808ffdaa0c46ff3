import { accept, type Decision, refuse } from "./decision";
import type { EventBody } from "./events";
import { LIMITS } from "./limits";
import { type Member, memberOf, type PlayerId, playersOf, type Room } from "./room";

/** Whether a member is connected, or was a moment ago. Never stored, so it is passed in. */
export type IsPresent = (player: PlayerId) => boolean;

export interface Arrival {
  readonly id: PlayerId;
  readonly name: string;
  readonly watching: boolean;
}

/** Whether somebody can start playing now, rather than next round. */
export const hasFreeSeat = (room: Room): boolean =>
  playersOf(room).length < LIMITS.players &&
  (room.members.length === 0 || (room.mode === "coop" ? room.endedAt : room.startsAt) === null);

function rejoin(room: Room, member: Member, { id, name }: Arrival): Decision {
  if (member.role === "removed") return refuse("removed");
  const events: EventBody[] = member.name === name ? [] : [{ type: "renamed", member: id, name }];
  if (member.role === "spectator" && !member.watching && hasFreeSeat(room)) {
    events.push({ type: "role", member: id, role: "player", watching: false });
  }
  return accept(...events);
}

export function admit(room: Room, arrival: Arrival, isPresent: IsPresent): Decision {
  const { id, name, watching } = arrival;
  const known = memberOf(room, id);
  if (known) return rejoin(room, known, arrival);
  if (room.options.locked) return refuse("locked");

  const events: EventBody[] = [];
  const role = !watching && hasFreeSeat(room) ? "player" : "spectator";
  const spectators = room.members.filter((member) => member.role === "spectator");
  if (role === "spectator" && spectators.length >= LIMITS.spectators) {
    const absentee = spectators
      .toSorted((a, b) => a.score - b.score)
      .find((member) => !isPresent(member.id));
    if (!absentee) return refuse("room-full");
    events.push({ type: "left", member: absentee.id });
  }
  const seat = 1 + Math.max(0, ...room.members.map((member) => member.seat));
  events.push({ type: "joined", member: id, name, seat, role, watching });
  if (room.host === null && !watching) events.push({ type: "host", member: id });
  return accept(...events);
}

/** Who plays the next round: those present who want to, current players first. */
export function nextPlayers(room: Room, isPresent: IsPresent): Member[] {
  const waiting = room.members.filter(({ role, watching }) => role === "spectator" && !watching);
  return [...playersOf(room), ...waiting]
    .filter(({ id }) => isPresent(id))
    .slice(0, LIMITS.players);
}

/** Seats these players, and benches the rest until they are back. */
export const reseat = (room: Room, players: readonly Member[]): EventBody[] =>
  room.members.flatMap((member): EventBody[] => {
    const role = players.includes(member) ? "player" : "spectator";
    return [role, "removed"].includes(member.role)
      ? []
      : [{ type: "role", member: member.id, role, watching: false }];
  });

/** When the host has gone, the role goes to whoever has been here longest, players first. */
export function passHost(room: Room, isPresent: IsPresent): EventBody[] {
  const present = room.members.filter(({ id, role }) => role !== "removed" && isPresent(id));
  if (present.some(({ id }) => id === room.host)) return [];
  const heir =
    present.find(({ role }) => role === "player") ?? present.find(({ watching }) => !watching);
  return heir ? [{ type: "host", member: heir.id }] : [];
}
