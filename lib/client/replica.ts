import type { Snapshot } from "../protocol/socket";
import { isMove, type NumberedCommand } from "../room/commands";
import type { Happening, SeenEvent } from "../room/events";
import { decideMove } from "../room/moves";
import { isDone, memberOf } from "../room/room";
import { advance, type Sight } from "../room/sight";

/** What the server has confirmed. */
export interface Replica {
  readonly sight: Sight;
  /** For each of this player's clients, the highest number that the sight reflects. */
  readonly numbers: ReadonlyMap<string, number>;
}

export const replicaOf = ({ replica }: Snapshot): Replica => ({
  sight: replica.sight,
  numbers: new Map(replica.numbers),
});

/** The replica after an event; the same if it has seen it, and null if one before it is missing. */
export function confirm(replica: Replica, event: SeenEvent): Replica | null {
  const { sight, numbers } = replica;
  if (event.seq <= sight.room.seq) return replica;
  if (event.seq > sight.room.seq + 1) return null;
  const { player, client, n } = event;
  const isMine = player === sight.me && client !== undefined && n !== undefined;
  return {
    sight: advance(sight, event),
    numbers: isMine ? new Map(numbers).set(client, n) : numbers,
  };
}

export const reflects = ({ numbers }: Replica, { client, n }: NumberedCommand): boolean =>
  n <= (numbers.get(client) ?? -1);

function foreseen({ room, me }: Sight, command: NumberedCommand): readonly Happening[] {
  const member = memberOf(room, me);
  const isPlaying =
    member?.role === "player" && !isDone(member) && room.givens !== null && room.endedAt === null;
  if (!isPlaying || command.round !== room.round) return [];
  if (command.type === "pause" && room.pausedAt === null) return [{ type: "paused" }];
  if (command.type === "resume") return [{ type: "resumed" }];
  const decision = isMove(command) ? decideMove(room, member, command) : null;
  return decision?.ok ? decision.events : [];
}

/** What a sight will be once the server has taken a command, by the server's own rules. */
export const predict = (sight: Sight, command: NumberedCommand, at: number): Sight =>
  foreseen(sight, command).reduce(
    (before, event) => advance(before, { ...event, seq: sight.room.seq, at }),
    sight,
  );
