import type { Snapshot } from "../protocol/socket";
import { isMove, type NumberedCommand } from "../room/commands";
import type { EventBody, VisibleEvent } from "../room/events";
import { decideMove } from "../room/moves";
import { isDone, memberOf } from "../room/room";
import { advance, type VisibleRoom } from "../room/visible-room";

/** What the server has confirmed. */
export interface Replica {
  readonly visible: VisibleRoom;
  /** For each of this player's clients, the highest number that the visible reflects. */
  readonly numbers: ReadonlyMap<string, number>;
}

export const replicaOf = ({ replica }: Snapshot): Replica => ({
  visible: replica.visible,
  numbers: new Map(replica.numbers),
});

/** The replica after an event; the same if it has seen it, and null if one before it is missing. */
export function confirm(replica: Replica, event: VisibleEvent): Replica | null {
  const { visible, numbers } = replica;
  if (event.seq <= visible.room.seq) return replica;
  if (event.seq > visible.room.seq + 1) return null;
  const { player, client, n } = event;
  const isMine = player === visible.me && client !== undefined && n !== undefined;
  return {
    visible: advance(visible, event),
    numbers: isMine ? new Map(numbers).set(client, n) : numbers,
  };
}

export const reflects = ({ numbers }: Replica, { client, n }: NumberedCommand): boolean =>
  n <= (numbers.get(client) ?? -1);

function foreseen({ room, me }: VisibleRoom, command: NumberedCommand): readonly EventBody[] {
  const member = memberOf(room, me);
  const isPlaying =
    member?.role === "player" && !isDone(member) && room.givens !== null && room.endedAt === null;
  if (!isPlaying || command.round !== room.round) return [];
  if (command.type === "pause" && room.pausedAt === null) return [{ type: "paused" }];
  if (command.type === "resume") return [{ type: "resumed" }];
  const decision = isMove(command) ? decideMove(room, member, command) : null;
  return decision?.ok ? decision.events : [];
}

/** What a visible will be once the server has taken a command, by the server's own rules. */
export const predict = (visible: VisibleRoom, command: NumberedCommand, at: number): VisibleRoom =>
  foreseen(visible, command).reduce(
    (before, event) => advance(before, { ...event, seq: visible.room.seq, at }),
    visible,
  );
