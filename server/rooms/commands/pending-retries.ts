import { LRUCache } from "lru-cache";
import type { Numbering } from "@/lib/room/commands";
import type { PlayerId } from "@/lib/room/room";

const HELD_CLIENTS = 1000;
const HELD_NUMBERS = 1000;

/** The numbers that a client must send again. Its later commands wait for them. */
export class PendingRetries {
  // Made on first need: few rooms ever have any.
  #held: LRUCache<string, Set<number>> | null = null;

  add(player: PlayerId, { client, n }: Numbering): void {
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
