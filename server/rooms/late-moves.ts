import { apply } from "../../lib/room/apply";
import { timeOfCommand } from "../../lib/room/clock";
import { isMove } from "../../lib/room/commands";
import type { Refusal } from "../../lib/room/decision";
import { recount } from "../../lib/room/endings";
import type { EventOf } from "../../lib/room/events";
import { championOf } from "../../lib/room/match";
import { rulesOf } from "../../lib/room/modes";
import { decideMove, whyNotPlaying } from "../../lib/room/moves";
import { updatePlaces } from "../../lib/room/places";
import { type Member, memberOf, type Room } from "../../lib/room/room";
import type { Received } from "./connection";
import { Draft } from "./draft";
import { finishOf } from "./finish";
import type { RoomId, Used } from "./log";
import { isSolved, mistakesOn } from "./referee";
import { unwrapped } from "./round-states";
import type { Services } from "./services";

/*
 * Moves that a racer made offline, and that arrive after a rematch. Each is played in the room as its own round
 * left it, by the usual rules. What that causes goes in the log inside one `late` event.
 */

export function isLateMove(room: Room, { command, unheard }: Received): boolean {
  const { hasPlaces, clock } = rulesOf(room);
  const isOld = (command.round ?? Infinity) < room.round;
  return hasPlaces && clock === "race" && isOld && isMove(command) && unheard !== undefined;
}

/** A device's waiting moves arrive together, so each commit reads an earlier round only once. */
const read = new WeakMap<Draft, Map<number, Room | null>>();

async function stateAfter(
  { log }: Services,
  id: RoomId,
  { whole, room }: Draft,
  round: number,
): Promise<Room | null> {
  const known = read.get(whole) ?? new Map<number, Room | null>();
  read.set(whole, known);
  if (!known.has(round)) known.set(round, await log.stateAfter(id, room.mode, round));
  const committed = known.get(round) ?? null;
  const since = whole.events.flatMap((each) => (each.round === round ? unwrapped(each.event) : []));
  return committed && since.reduce(apply, committed);
}

/** What a rematch leaves of somebody's wins: none, if the round made a champion and so ended a match. */
const winsCarried = (room: Room, { wins }: Member): number => (championOf(room) ? 0 : wins);

function gainsBetween(before: Room, after: Room): EventOf<"late">["gains"] {
  const gains = after.members.flatMap((member) => {
    const { id, score } = member;
    const earlier = memberOf(before, id) ?? member;
    const gain = [
      score - earlier.score,
      winsCarried(after, member) - winsCarried(before, earlier),
    ] as const;
    return gain.some(Boolean) ? [[id, gain] as const] : [];
  });
  return Object.fromEntries(gains);
}

/** The device's time is believed only from when the server last knew that it had nothing to send. */
function timeOfLateMove(room: Room, past: Room, received: Received, now: number): number {
  const { player, command, unheard: [from, to] = [now, now] } = received;
  // Somebody who was taken off the room's list comes back with no past.
  const isBack = from >= (memberOf(room, player)?.connectedAt ?? 0);
  const heardAt = Math.max(memberOf(past, player)?.heardAt ?? now, isBack ? 0 : from);
  return timeOfCommand(past, player, command, { unheard: [heardAt, to], arrivedAt: now, now });
}

/** Records a late move, or gives the reason why not. */
export async function takeLateMove(
  services: Services,
  id: RoomId,
  draft: Draft,
  received: Received,
  used: Used,
): Promise<Refusal | null> {
  const { player, command } = received;
  const { round = 0 } = command;
  if (memberOf(draft.room, player)?.role === "removed") return "removed";
  const before = await stateAfter(services, id, draft, round);
  const member = before && memberOf(before, player);
  if (!before || !member || !isMove(command)) return "wrong-round";
  const madeAt = timeOfLateMove(draft.room, before, received, draft.now());
  if (whyNotPlaying(before, member, madeAt)) return "wrong-round";
  const decision = decideMove(before, member, command);
  if (!decision.ok) return decision.refusal;

  const isOpen = draft.room.lastResults !== null && round === draft.room.round - 1;
  const past = new Draft(before, () => draft.now());
  const cause = { ...used, madeAt };
  past.record(decision.events, cause);
  if (isSolved(past.room, player)) {
    const events = await finishOf(services, past.room, player, madeAt);
    past.record(
      events.map((event) =>
        event.type === "solved" && !isOpen ? { ...event, unplaced: true } : event,
      ),
      cause,
    );
  } else if (isOpen) past.record(recount(past.room, player, (board) => mistakesOn(before, board)));
  if (isOpen) past.record(updatePlaces(past.room));

  const { finish, place, tally } = memberOf(past.room, player) ?? member;
  const champion = championOf(past.room)?.id ?? null;
  const late = {
    type: "late",
    member: player,
    round,
    events: past.events.map(({ event }) => event),
    gains: isOpen ? gainsBetween(before, past.room) : undefined,
    champion: champion === (championOf(before)?.id ?? null) ? undefined : champion,
    finish: finish
      ? { timeMs: finish.timeMs, place: isOpen && tally === null ? place : null }
      : undefined,
  } as const;
  draft.record([late], used);
  draft.milestones.push(...past.milestones);
  return null;
}
