import type { Instant } from "../../lib/basics/time";
import { silhouetteOf } from "../../lib/room/board";
import { phaseOf } from "../../lib/room/clock";
import type { RoomEvent, VisibleEvent } from "../../lib/room/events";
import type { Mode } from "../../lib/room/key";
import { boardOf, ownerOf, type PlayerId, type Room } from "../../lib/room/room";
import type { VisibleRoom } from "../../lib/room/visible-room";

/* The allow-list: all that a member learns of a room is named here. */

export const hasStartedFor = (room: Room, viewer: PlayerId, now: Instant): boolean =>
  ["playing", "finished"].includes(phaseOf(room, viewer, now));

export function visibleRoomOf(room: Room, me: PlayerId, now: Instant): VisibleRoom {
  const started = hasStartedFor(room, me, now);
  const owner = ownerOf(room, me);
  const rivals = Object.keys(room.boards).filter((each) => each !== owner);
  return {
    me,
    room: {
      mode: room.mode,
      seq: room.seq,
      at: room.at,
      round: room.round,
      difficulty: room.difficulty,
      startsAt: room.startsAt,
      pausedAt: room.pausedAt,
      stoppedMs: room.stoppedMs,
      endedAt: room.endedAt,
      ranked: room.ranked,
      host: room.host,
      options: room.options,
      members: room.members,
      chat: room.chat,
      ghost: room.ghost,
      seed: started ? room.seed : null,
      givens: started ? room.givens : null,
      boards: room.boards[owner] ? { [owner]: room.boards[owner] } : {},
      histories: room.histories[me] ? { [me]: room.histories[me] } : {},
    },
    rivals: Object.fromEntries(rivals.map((rival) => [rival, silhouetteOf(boardOf(room, rival))])),
  };
}

/** An event as its own `member` sees it, or as everyone else does. */
export function visibleEvent(event: RoomEvent, mode: Mode, isOwn: boolean): VisibleEvent {
  const { seq, at } = event;
  switch (event.type) {
    case "move": {
      if (isOwn || mode === "coop") return event;
      const entries = event.changes.filter(({ layer }) => layer === "entry");
      const filled = entries.filter(({ from }) => from === 0).map(({ cell }) => cell);
      const emptied = entries.filter(({ to }) => to === 0).map(({ cell }) => cell);
      return { type: "progress", seq, at, member: event.member, filled, emptied };
    }
    case "round": {
      // Each member gets the puzzle in a snapshot, at their own start.
      const { round, difficulty, ghost, player, client, n } = event;
      return {
        type: "round",
        seq,
        at,
        player,
        client,
        n,
        round,
        difficulty,
        ghost,
        seed: null,
        givens: null,
      };
    }
    // A new kind of event fails to compile here until someone decides who may see it.
    case "start":
    case "helped":
    case "solved":
    case "gave-up":
    case "ended":
    case "paused":
    case "resumed":
    case "absent":
    case "joined":
    case "renamed":
    case "role":
    case "host":
    case "left":
    case "forgotten":
    case "head-start":
    case "options":
    case "chat":
      return event;
  }
}
