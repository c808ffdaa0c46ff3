import { apply } from "@/lib/room/apply";
import { decideMove, whyNotPlaying } from "@/lib/room/board/moves";
import { isMove } from "@/lib/room/commands";
import type { Refusal } from "@/lib/room/decision";
import type { EventOf } from "@/lib/room/events";
import { modeOf } from "@/lib/room/modes";
import { championOf } from "@/lib/room/race/champion";
import { recount } from "@/lib/room/race/endings";
import { updatePlaces } from "@/lib/room/race/places";
import { type Member, memberOf, type Room } from "@/lib/room/room";
import { timeOfCommand } from "@/lib/room/time/clock";
import { isSolved, mistakesOn } from "../../engine/referee";
import type { RoomId, UsedNumber } from "../../log/room-log";
import { unwrapLate } from "../../log/round-states";
import type { ReceivedCommand } from "../connections/connection";
import type { RoomDependencies } from "../dependencies";
import { Draft } from "../draft";
import { finishEvents } from "./finish";

/*
 * Moves that a racer made offline, and that arrive after a rematch. Each is played in the room as its own round
 * left it, by the usual rules. What that causes goes in the log inside one `late` event.
 */

export function isLateMove(room: Room, { command, offlineSpan }: ReceivedCommand): boolean {
  const { hasPlaces, clock } = modeOf(room);
  const isOld = (command.round ?? Infinity) < room.round;
  return hasPlaces && clock === "race" && isOld && isMove(command) && offlineSpan !== undefined;
}

/** A device's waiting moves arrive together, so each commit reads an earlier round only once. */
const read = new WeakMap<Draft, Map<number, Room | null>>();

async function stateAfter(
  { log }: RoomDependencies,
  id: RoomId,
  { root, room }: Draft,
  round: number,
): Promise<Room | null> {
  const known = read.get(root) ?? new Map<number, Room | null>();
  read.set(root, known);
  if (!known.has(round)) known.set(round, await log.stateAfter(id, room.mode, round));
  const committed = known.get(round) ?? null;
  const since = root.events.flatMap((each) => (each.round === round ? unwrapLate(each.event) : []));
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

/** The device's time counts only from when the server last knew that it had nothing to send. */
function timeOfLateMove(room: Room, past: Room, received: ReceivedCommand, now: number): number {
  const { player, command, offlineSpan: [from, to] = [now, now] } = received;
  // A player who was removed from the member list rejoins with no `heardAt`.
  const isBack = from >= (memberOf(room, player)?.connectedAt ?? 0);
  const heardAt = Math.max(memberOf(past, player)?.heardAt ?? now, isBack ? 0 : from);
  return timeOfCommand(past, player, command, { offlineSpan: [heardAt, to], arrivedAt: now, now });
}

/** Records a late move, or gives the reason why not. */
export async function runLateMove(
  deps: RoomDependencies,
  id: RoomId,
  draft: Draft,
  received: ReceivedCommand,
  used: UsedNumber,
): Promise<Refusal | "recorded"> {
  const { player, command } = received;
  const { round = 0 } = command;
  if (memberOf(draft.room, player)?.role === "removed") return "removed";
  const before = await stateAfter(deps, id, draft, round);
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
    const events = await finishEvents(deps, past.room, player, madeAt);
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
  return "recorded";
}
