import type { NumberedCommand } from "../room/commands";
import type { PlayerId } from "../room/room";
import type { VisibleRoom } from "../room/visible-room";
import type { Replica } from "./replica";
import { keep, keysUnder, recall } from "./storage";

/* What a device keeps of a room, so that a reload loses nothing, even offline. */

interface StoredReplica {
  readonly room: string;
  readonly visible: VisibleRoom;
  readonly numbers: [string, number][];
  readonly clockOffset: number;
}

/** Each tab writes under its own key, so tabs never overwrite each other's moves. */
export class Outbox {
  readonly #prefix: string;
  /** Commands that other tabs left, in the order in which those tabs were opened. */
  readonly inherited: readonly NumberedCommand[];
  #clients: string[];

  constructor(
    player: PlayerId,
    room: string,
    private readonly client: string,
  ) {
    this.#prefix = `outbox:${player}:${room}:`;
    const keys = keysUnder(this.#prefix).sort();
    this.#clients = keys.map((key) => key.slice(this.#prefix.length));
    this.inherited = keys.flatMap((key) => (recall(key) ?? []) as NumberedCommand[]);
  }

  save(unanswered: readonly NumberedCommand[]): void {
    const of = (client: string): NumberedCommand[] =>
      unanswered.filter((command) => command.client === client);
    const own = of(this.client);
    keep(this.#prefix + this.client, own.length > 0 ? own : null);
    // Another tab may still be open and adding to its list, so only what was taken over is removed.
    for (const client of this.#clients.filter((each) => of(each).length === 0)) {
      const taken = Math.max(
        ...this.inherited.filter((command) => command.client === client).map(({ n }) => n),
      );
      const rest = ((recall(this.#prefix + client) ?? []) as NumberedCommand[]).filter(
        ({ n }) => n > taken,
      );
      keep(this.#prefix + client, rest.length > 0 ? rest : null);
    }
    this.#clients = this.#clients.filter((client) => of(client).length > 0);
  }
}

export function keepReplica(
  room: string,
  { visible, numbers }: Replica,
  clockOffset: number,
): void {
  keep("replica", { room, visible, numbers: [...numbers], clockOffset } satisfies StoredReplica);
}

/** Only the room last played is kept. */
export function recallReplica(
  player: PlayerId,
  room: string,
): (Replica & { clockOffset: number }) | null {
  const stored = recall("replica") as StoredReplica | null;
  return stored?.room === room && stored.visible.me === player
    ? { ...stored, numbers: new Map(stored.numbers) }
    : null;
}
