import type { Instant } from "../../basics/time";
import type { Cell } from "../../sudoku/grid";
import type { RoomEvent } from "../events";
import { gridFor, memberOf, type PlayerId, type Room } from "../room";

export interface MissedEvents {
  readonly cells: Cell[];
  readonly messages: number[];
  readonly finished: boolean;
  readonly authors: PlayerId[];
  /** When the player came back, if they have. */
  readonly until: Instant | null;
}

/** What others did to a shared grid between a player's last look, at `seenSeq`, and their return. `later` is the events since that look. */
export function missedIn(
  room: Room,
  me: PlayerId,
  seenSeq: number,
  later: readonly RoomEvent[],
): MissedEvents {
  const shownSince =
    memberOf(room, me)?.tabs.flatMap(({ away, since }) => (away ? [] : since)) ?? [];
  const backAt = Math.min(...shownSince);
  const isReturn = (event: RoomEvent): boolean =>
    event.at > backAt ||
    ((event.type === "connected" || event.type === "visibility") &&
      event.member === me &&
      !event.away);
  const untilSeq = later.find(isReturn)?.seq ?? Infinity;

  const writers = new Map<Cell, PlayerId>();
  for (const event of later) {
    if (event.type === "round") writers.clear();
    if (event.type !== "move" || event.seq >= untilSeq) continue;
    for (const { cell, to } of event.changes.filter(({ layer }) => layer === "entry")) {
      if (to === 0) writers.delete(cell);
      else writers.set(cell, event.member);
    }
  }
  const finishers = later.flatMap((event) =>
    event.type === "solved" && event.seq < untilSeq && event.member !== me ? event.member : [],
  );
  const grid = gridFor(room, me);
  const written = [...writers].filter(([cell, writer]) => writer !== me && grid[cell] !== 0);
  const lines = room.chat.filter(
    ({ seq, player }) => player !== me && seq > seenSeq && seq < untilSeq,
  );
  return {
    cells: written.map(([cell]) => cell),
    messages: lines.map(({ seq }) => seq),
    finished: finishers.length > 0,
    authors: [
      ...new Set([
        ...finishers,
        ...written.map(([, writer]) => writer),
        ...lines.map(({ player }) => player),
      ]),
    ],
    until: shownSince.length > 0 ? backAt : null,
  };
}
