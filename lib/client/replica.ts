import type { Instant } from "../basics/time";
import type { Snapshot } from "../protocol/socket";
import { decideMove, decidePause, whyNotPlaying } from "../room/board/moves";
import { isMove, type NumberedCommand } from "../room/commands";
import type { EventBody, VisibleEvent } from "../room/events";
import { memberOf } from "../room/room";
import type { Stopwatch } from "../room/time/stopwatch";
import { applyVisible, type VisibleRoom } from "../room/view/visible-room";

/** What the server has confirmed. */
export interface Replica {
  readonly visible: VisibleRoom;
  /** For each of this player's clients, the highest number that the room reflects. */
  readonly numbers: ReadonlyMap<string, number>;
}

export function replicaOf({ replica }: Snapshot): Replica {
  if (!replica)
    throw new Error("A snapshot has a replica only for a client that gives its version.");
  return { visible: replica.visible, numbers: new Map(replica.numbers) };
}

/** The replica after an event; the same if it has seen it, and null if one before it is missing. */
export function applyConfirmed(replica: Replica, event: VisibleEvent): Replica | null {
  const { visible, numbers } = replica;
  if (event.seq <= visible.room.seq) return replica;
  if (event.seq > visible.room.seq + 1) return null;
  const { player, client, n } = event;
  const isMine = player === visible.me && client !== undefined && n !== undefined;
  return {
    visible: applyVisible(visible, event),
    numbers: isMine ? new Map(numbers).set(client, n) : numbers,
  };
}

export const includesCommand = ({ numbers }: Replica, { client, n }: NumberedCommand): boolean =>
  n <= (numbers.get(client) ?? -1);

function predictedEvents(
  { room, me }: VisibleRoom,
  command: NumberedCommand,
  at: Instant,
): readonly EventBody[] {
  const member = memberOf(room, me);
  if (!member || room.givens === null || command.round !== room.round) return [];
  // Having the puzzle shows that the round has begun, whatever this page's clock says.
  if (whyNotPlaying(room, member, Math.max(at, room.startsAt ?? at))) return [];
  if (command.type === "pause" || command.type === "resume")
    return decidePause(room, command.type).events;
  const decision = isMove(command) ? decideMove(room, member, command) : null;
  return decision?.ok ? decision.events : [];
}

/** What a room will look like once the server has taken a command, by the server's own rules. */
export const predict = (visible: VisibleRoom, command: NumberedCommand, at: Instant): VisibleRoom =>
  predictedEvents(visible, command, at).reduce(
    (before, event) =>
      applyVisible(before, {
        ...event,
        seq: visible.room.seq,
        at,
        client: command.client,
        n: command.n,
      }),
    visible,
  );

export const withStopwatch = (visible: VisibleRoom, stopwatch: Stopwatch): VisibleRoom => ({
  ...visible,
  room: { ...visible.room, stopwatch },
});
