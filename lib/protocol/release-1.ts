import type { Span } from "../basics/spans";
import type { Instant } from "../basics/time";
import { joined } from "../room/apply";
import { BLANK_BOARD, type Change } from "../room/board";
import type { RoomEvent } from "../room/events";
import {
  emptyRoom,
  type Finish,
  type History,
  historyOf,
  type Member,
  type PlayerId,
  type Room,
} from "../room/room";
import { readingAt, STOPPED } from "../room/stopwatch";
import { nameOf, type VisibleRoom } from "../room/visible-room";

/*
 * The replica of the first release, whose pages name no version and can't be made to reload. They are
 * still sent it, and a device may still hold one.
 */

interface OldMember extends Pick<
  Member,
  "id" | "seat" | "role" | "watching" | "headStartMs" | "score" | "gaveUp" | "helped"
> {
  readonly name: string;
  readonly finish: Pick<Finish, "at" | "timeMs" | "flagged"> | null;
}

type OldHistory = Readonly<Record<keyof History, readonly (readonly Change[])[]>>;

type Added =
  | "members"
  | "histories"
  | "stopwatch"
  | "hasFirstPuzzle"
  | "late"
  | "owner"
  | "hasFormerMembers"
  | "endsAt"
  | "dealtAt"
  | "ownGivens"
  | "plans"
  | "solves"
  | "lastResults"
  | "nicknames";

export interface OldVisibleRoom extends Pick<VisibleRoom, "me" | "rivals"> {
  readonly room: Omit<Room, Added> & {
    readonly pausedAt: Instant | null;
    /** Time since the start that doesn't count. */
    readonly stoppedMs: number;
    readonly members: readonly OldMember[];
    readonly histories: Readonly<Partial<Record<PlayerId, OldHistory>>>;
  };
}

export function toRelease1(visible: VisibleRoom, now: Instant): OldVisibleRoom {
  const { me, room, rivals } = visible;
  const { pausedAt } = room.stopwatch;
  const until = room.endedAt ?? pausedAt ?? now;
  const stoppedMs = Math.max(
    0,
    until - (room.startsAt ?? until) - readingAt(room.stopwatch, until),
  );
  const members = room.members.map((member) => ({ ...member, name: nameOf(visible, member.id) }));
  const { undo, redo } = historyOf(room, me);
  const histories = {
    [me]: { undo: undo.map(({ changes }) => changes), redo: redo.map(({ changes }) => changes) },
  };
  return { me, rivals, room: { ...room, pausedAt, stoppedMs, members, histories } };
}

/** Good for playing on until the server sends a fresh one. */
export function fromRelease1({ me, room, rivals }: OldVisibleRoom): VisibleRoom {
  const { startsAt, stoppedMs, pausedAt, at } = room;
  const { undo = [], redo = [] } = room.histories[me] ?? {};
  const histories = {
    [me]: {
      undo: undo.map((changes) => ({ changes })),
      redo: redo.map((changes) => ({ changes })),
    },
  };
  const counted: Span[] = startsAt === null ? [] : [[startsAt + stoppedMs, at]];
  const members = room.members.map(({ finish, ...member }) => ({
    ...joined({ ...member, member: member.id, at }),
    ...member,
    finish: finish && { ...finish, receivedAt: finish.at, repeat: false },
  }));
  return {
    me,
    rivals,
    names: Object.fromEntries(room.members.map(({ id, name }) => [id, name])),
    room: {
      ...emptyRoom(room.mode),
      ...room,
      options: { ...emptyRoom(room.mode).options, ...room.options },
      members,
      histories,
      boards: Object.fromEntries(
        Object.entries(room.boards).map(([id, board]) => [id, { ...BLANK_BOARD, ...board }]),
      ),
      stopwatch: { ...STOPPED, counted, pausedAt },
    },
  };
}

/** Whether such a page needs a snapshot after this event, because its own rules don't know it. */
export const misleadsRelease1 = (event: RoomEvent): boolean =>
  ["clock", "placed", "recounted", "late", "day-closed", "line-deleted"].includes(event.type) ||
  (event.type === "joined" && Boolean(event.score)) ||
  (event.type === "move" &&
    (Boolean(event.renews) ||
      event.changes.some(({ layer }) => layer === "colour" || layer === "tint")));
