import type { Instant } from "@/lib/basics/time";
import type { Profile } from "@/lib/room/avatars";
import { silhouetteOf } from "@/lib/room/board/board";
import type { RoomEvent, VisibleEvent } from "@/lib/room/events";
import { boardIdOf, givensFor, type PlayerId, type Room } from "@/lib/room/room";
import { phaseOf } from "@/lib/room/time/clock";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { withoutPuzzle } from "@/lib/room/view/without-puzzle";
import { rulesBeforeStart } from "@/lib/sudoku/rules";

/* The allow-list: all that a member learns of a room is named here. */

export const hasStartedFor = (room: Room, viewer: PlayerId, now: Instant): boolean =>
  ["playing", "finished"].includes(phaseOf(room, viewer, now));

export function visibleRoomOf(
  room: Room,
  { names, avatars }: Pick<VisibleRoom, "names" | "avatars">,
  me: PlayerId,
  now: Instant,
): VisibleRoom {
  const started = hasStartedFor(room, me, now);
  const own = boardIdOf(room, me);
  const rivals = Object.entries(room.boards).flatMap(([id, board]) =>
    board && id !== own ? [[id, silhouetteOf(board)] as const] : [],
  );
  return {
    me,
    names,
    avatars,
    room: {
      mode: room.mode,
      seq: room.seq,
      at: room.at,
      round: room.round,
      difficulty: room.difficulty,
      startsAt: room.startsAt,
      hasFirstPuzzle: room.hasFirstPuzzle,
      dealtAt: room.dealtAt,
      endsAt: room.endsAt,
      stopwatch: room.stopwatch,
      endedAt: room.endedAt,
      ranked: room.ranked,
      late: room.late,
      owner: room.owner,
      host: room.host,
      options: room.options,
      competition: room.competition,
      members: room.members,
      hasFormerMembers: room.hasFormerMembers,
      chat: room.chat.filter(({ to }) => to?.includes(me) ?? true),
      ghost: room.ghost,
      seed: started ? room.seed : null,
      givens: started ? givensFor(room, me) : null,
      rules: started ? room.rules : rulesBeforeStart(room.rules),
      credit: room.credit,
      ownGivens: {},
      plans: {},
      solves: {},
      lastResults: room.lastResults,
      nicknames: room.nicknames,
      boards: room.boards[own] ? { [own]: room.boards[own] } : {},
      histories: room.histories[me] ? { [me]: room.histories[me] } : {},
    },
    rivals: Object.fromEntries(rivals),
  };
}

/** Whether this member sees more of an event than an outsider does. */
export function isInsider(room: Room, viewer: PlayerId, event: RoomEvent): boolean {
  if (event.type === "chat") return event.to?.includes(viewer) ?? false;
  return event.type === "move" && boardIdOf(room, event.member) === boardIdOf(room, viewer);
}

/** An event as an outsider sees it. */
export function visibleEvent(
  event: RoomEvent,
  profileOf: (player: PlayerId) => Profile,
): VisibleEvent {
  const { seq, at } = event;
  switch (event.type) {
    case "move": {
      const entries = event.changes.filter(({ layer }) => layer === "entry");
      const filled = entries.filter(({ from }) => from === 0).map(({ cell }) => cell);
      const emptied = entries.filter(({ to }) => to === 0).map(({ cell }) => cell);
      return { type: "progress", seq, at, member: event.member, filled, emptied };
    }
    case "chat":
      // It still takes its seq.
      return event.to ? { type: "answered", seq, at } : event;
    case "round":
    case "extra-givens":
    case "planned":
    case "assessed":
    case "late":
      return withoutPuzzle(event);
    case "joined":
    case "renamed":
      return { ...event, ...profileOf(event.member) };
    // A new kind of event fails to compile here until someone decides who may see it.
    case "start":
    case "helped":
    case "solved":
    case "gave-up":
    case "ended":
    case "paused":
    case "resumed":
    case "absent":
    case "clock":
    case "day-closed":
    case "placed":
    case "recounted":
    case "connected":
    case "visibility":
    case "disconnected":
    case "heard":
    case "answered":
    case "role":
    case "host":
    case "left":
    case "forgotten":
    case "head-start":
    case "handicap":
    case "match":
    case "line-deleted":
    case "options":
    case "competition":
    case "teams":
    case "hint-sent":
      return event;
  }
}
