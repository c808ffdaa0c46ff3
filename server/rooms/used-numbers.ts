import { LRUCache } from "lru-cache";
import type { Numbering } from "../../lib/room/commands";
import type { PlayerId } from "../../lib/room/room";
import type { Used } from "./log";

/** The highest number that each client has used in a room. */
export class UsedNumbers {
  readonly #highest = new Map<PlayerId, Map<string, number>>();

  highest(player: PlayerId, client: string): number {
    return this.#highest.get(player)?.get(client) ?? -1;
  }

  use({ player, client, n }: Partial<Used>): void {
    if (
      player === undefined ||
      client === undefined ||
      n === undefined ||
      n <= this.highest(player, client)
    )
      return;
    const clients = this.#highest.get(player) ?? new Map<string, number>();
    this.#highest.set(player, clients.set(client, n));
  }

  of(player: PlayerId): [client: string, n: number][] {
    return [...(this.#highest.get(player) ?? [])];
  }

  all(): Used[] {
    return [...this.#highest.keys()].flatMap((player) =>
      this.of(player).map(([client, n]) => ({ player, client, n })),
    );
  }
}

const HELD_CLIENTS = 1000;
const HELD_NUMBERS = 1000;

/** Numbers that were told to try again. Until they do, their client's later ones must wait. */
export class AwaitedRetries {
  // Made on first need: few rooms ever have any.
  #held: LRUCache<string, Set<number>> | null = null;

  hold(player: PlayerId, { client, n }: Numbering): void {
    this.#held ??= new LRUCache({ max: HELD_CLIENTS });
    const numbers = this.#held.get(`${player}/${client}`) ?? new Set();
    if (numbers.size < HELD_NUMBERS) this.#held.set(`${player}/${client}`, numbers.add(n));
  }

  /** Whether a command has to wait for a number above `highest`, the last that was used. */
  blocks(player: PlayerId, { client, n }: Numbering, highest: number): boolean {
    const numbers = this.#held?.get(`${player}/${client}`);
    if (!numbers) return false;
    for (const held of numbers) if (held <= highest) numbers.delete(held);
    return [...numbers].some((held) => held < n);
  }
}
