import type { NumberedCommand } from "../room/commands";
import type { PlayerId } from "../room/room";
import { storage } from "./storage";

/**
 * The unsent commands on this device, in their wire format, which every later release accepts. Each tab has
 * its own key, so tabs never overwrite each other's moves.
 */
export class Outbox {
  readonly #prefix: string;
  /** For each other tab, the highest of its numbers that this one has taken on. */
  readonly #adopted = new Map<string, number>();

  constructor(
    player: PlayerId,
    room: string,
    private readonly client: string,
  ) {
    this.#prefix = `outbox:${player}:${room}:`;
  }

  /** Takes on the commands of other tabs, open or closed, in the order in which those were opened. */
  adopt(): NumberedCommand[] {
    const clients = storage
      .keys(this.#prefix)
      .sort()
      .map((key) => key.slice(this.#prefix.length));
    const commands = clients
      .filter((client) => client !== this.client)
      .flatMap((client) => this.#read(client));
    for (const { client, n } of commands) this.#adopted.set(client, n);
    return commands;
  }

  /** Calls back when another tab's commands change. Gives the function that stops that. */
  subscribe(listener: () => void): () => void {
    return storage.subscribe(this.#prefix, listener);
  }

  save(unanswered: readonly NumberedCommand[]): void {
    this.#write(
      this.client,
      unanswered.filter(({ client }) => client === this.client),
    );
    for (const [other, highest] of this.#adopted) {
      if (unanswered.some(({ client }) => client === other)) continue;
      // That tab may still be open and adding to its list, so only what was taken on is removed.
      this.#write(
        other,
        this.#read(other).filter(({ n }) => n > highest),
      );
      this.#adopted.delete(other);
    }
  }

  #read(client: string): NumberedCommand[] {
    return (storage.load(this.#prefix + client) ?? []) as NumberedCommand[];
  }

  #write(client: string, commands: readonly NumberedCommand[]): void {
    storage.save(this.#prefix + client, commands.length > 0 ? commands : null);
  }
}

/** In all rooms. */
export const movesWaitingFor = (player: PlayerId): number =>
  storage.keys(`outbox:${player}:`).flatMap((key) => storage.load(key)).length;

/** A room's key may hold colons, and a client's id holds none. */
export function roomsWithWaiting(player: PlayerId): string[] {
  const prefix = `outbox:${player}:`;
  return [
    ...new Set(storage.keys(prefix).map((key) => key.slice(prefix.length, key.lastIndexOf(":")))),
  ];
}
