import { withChanges } from "./board";
import { FORGOTTEN_NAME, type RoomEvent } from "./events";
import { LIMITS } from "./limits";
import {
  boardOf,
  type History,
  historyOf,
  type Member,
  ownerOf,
  type PlayerId,
  playersOf,
  type Room,
} from "./room";

type EventOf<Type> = RoomEvent & { readonly type: Type };

const FRESH_ROUND = { finish: null, gaveUp: false, helped: false } as const;

function updated(room: Room, id: PlayerId, change: Partial<Member>): Pick<Room, "members"> {
  return {
    members: room.members.map((member) => (member.id === id ? { ...member, ...change } : member)),
  };
}

function remembered(history: History, { kind, changes }: EventOf<"move">): History {
  const { undo, redo } = history;
  const pushed = (stack: History["undo"]): History["undo"] =>
    changes.length === 0 ? stack : [...stack.slice(1 - LIMITS.undoDepth), changes];
  if (kind === "undo") return { undo: undo.slice(0, -1), redo: pushed(redo) };
  if (kind === "redo") return { undo: pushed(undo), redo: redo.slice(0, -1) };
  return changes.length === 0 ? history : { undo: pushed(undo), redo: [] };
}

/** In a race, a finish scores a point, and one more for each rival who has not finished. */
function solved(
  room: Room,
  { member: solver, at, timeMs, flagged }: EventOf<"solved">,
): Pick<Room, "members"> {
  const points = room.mode === "race" ? playersOf(room).filter(({ finish }) => !finish).length : 0;
  const shares = ({ id, role }: Member): boolean =>
    room.mode === "coop" ? role === "player" : id === solver;
  return {
    members: room.members.map((member) =>
      shares(member)
        ? { ...member, finish: { at, timeMs, flagged }, score: member.score + points }
        : member,
    ),
  };
}

function effectOf(room: Room, event: RoomEvent): Partial<Room> {
  switch (event.type) {
    case "move":
      return {
        boards: {
          ...room.boards,
          [ownerOf(room, event.member)]: withChanges(boardOf(room, event.member), event.changes),
        },
        histories: {
          ...room.histories,
          [event.member]: remembered(historyOf(room, event.member), event),
        },
      };
    case "round": {
      const { round, seed, difficulty, givens, ghost = null } = event;
      const clock = { startsAt: null, pausedAt: null, stoppedMs: 0, endedAt: null };
      const members = room.members.map((member) => ({ ...member, ...FRESH_ROUND }));
      return {
        round,
        seed,
        difficulty,
        givens,
        ghost,
        ...clock,
        members,
        boards: {},
        histories: {},
      };
    }
    case "start":
      return { startsAt: event.startsAt, ranked: event.ranked };
    case "helped":
      return { ...updated(room, event.member, { helped: true }), ranked: false };
    case "solved":
      return solved(room, event);
    case "gave-up":
      return updated(room, event.member, { gaveUp: true });
    case "ended":
      return { endedAt: event.at };
    case "paused":
      return { pausedAt: event.at };
    case "resumed":
      return { pausedAt: null, stoppedMs: room.stoppedMs + event.at - (room.pausedAt ?? event.at) };
    case "absent":
      return { stoppedMs: room.stoppedMs + event.ms };
    case "joined": {
      const { member: id, name, seat, role, watching } = event;
      return {
        members: [
          ...room.members,
          { id, name, seat, role, watching, headStartMs: 0, score: 0, ...FRESH_ROUND },
        ],
      };
    }
    case "renamed":
      return updated(room, event.member, { name: event.name });
    case "role":
      return updated(room, event.member, { role: event.role, watching: event.watching });
    case "host":
      return { host: event.member };
    case "left":
      return { members: room.members.filter(({ id }) => id !== event.member) };
    case "forgotten":
      return {
        ...updated(room, event.member, { name: FORGOTTEN_NAME, role: "removed" }),
        chat: room.chat.filter(({ player }) => player !== event.member),
      };
    case "head-start":
      return updated(room, event.member, { headStartMs: event.ms });
    case "options":
      return { options: event.options };
    case "chat":
      return {
        chat: [
          ...room.chat.slice(1 - LIMITS.chatKept),
          { seq: event.seq, player: event.member, text: event.text },
        ],
      };
  }
}

/** The one reducer, on the server and in the browser. */
export const apply = (room: Room, event: RoomEvent): Room => ({
  ...room,
  ...effectOf(room, event),
  seq: event.seq,
  at: event.at,
});
