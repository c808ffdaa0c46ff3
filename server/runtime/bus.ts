import type { Action } from "@/lib/protocol/operator";
import type { Profile } from "@/lib/room/avatars";
import type { PlayerId, Room } from "@/lib/room/room";

export type BusMessage =
  /** A board was solved on this node. */
  | { readonly type: "finished"; readonly room: Room }
  /** A room has been empty for a while, and has left this node's memory. */
  | { readonly type: "room-closed"; readonly id: string }
  | { readonly type: "leaderboards-changed"; readonly topics: readonly string[] }
  // These come from the change feed, so they reach every node, and may come twice.
  | { readonly type: "renamed"; readonly player: PlayerId; readonly profile: Profile }
  | { readonly type: "signed-out" }
  | { readonly type: "operator-action"; readonly action: Action };

type Handler<Message> = (message: Message) => unknown;

/** Lets features hear of each other without importing each other. */
export class Bus {
  readonly #subscribers: { type: BusMessage["type"]; handler: Handler<BusMessage> }[] = [];

  constructor(private readonly onError: (error: unknown) => void) {}

  subscribe<Type extends BusMessage["type"]>(
    type: Type,
    handler: Handler<Extract<BusMessage, { type: Type }>>,
  ): void {
    // `publish` gives a handler only the messages of its own type.
    this.#subscribers.push({ type, handler: handler as Handler<BusMessage> });
  }

  /** Waits for every subscriber. False if any of them failed, which is logged. */
  async publish(message: BusMessage): Promise<boolean> {
    const results = await Promise.allSettled(
      this.#subscribers
        .filter(({ type }) => type === message.type)
        .map(async ({ handler }) => await handler(message)),
    );
    const failures = results.filter((result) => result.status === "rejected");
    for (const { reason } of failures) this.onError(reason);
    return failures.length === 0;
  }
}
