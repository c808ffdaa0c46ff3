import type { PlayerId } from "@/lib/room/room";
import type { UsedNumber } from "./room-log";

export class UsedNumbers {
  readonly #highest = new Map<PlayerId, Map<string, number>>();

  highest(player: PlayerId, client: string): number {
    return this.#highest.get(player)?.get(client) ?? -1;
  }

  use({ player, client, n }: Partial<UsedNumber>): void {
    if (
      player === undefined ||
      client === undefined ||
      n === undefined ||
      n <= this.highest(player, client)
    )
      return;
    const clients = this.#highest.get(player) ?? new Map<string, number>();
    // Set anew, so that the clients stay in the order of their last use.
    if (clients.size > 1) clients.delete(client);
    this.#highest.set(player, clients.set(client, n));
  }

  with(more: readonly Partial<UsedNumber>[]): UsedNumbers {
    const copy = new UsedNumbers();
    for (const each of [...this.all(), ...more]) copy.use(each);
    return copy;
  }

  of(player: PlayerId): [client: string, n: number][] {
    return [...(this.#highest.get(player) ?? [])];
  }

  all(): UsedNumber[] {
    return [...this.#highest.keys()].flatMap((player) =>
      this.of(player).map(([client, n]) => ({ player, client, n })),
    );
  }
}
