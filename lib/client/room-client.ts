import type { Instant } from "../basics/time";
import type { WireError } from "../protocol/errors";
import type { Ack, Snapshot } from "../protocol/socket";
import type { Command, NumberedCommand } from "../room/commands";
import type { VisibleEvent } from "../room/events";
import type { VisibleRoom } from "../room/visible-room";
import { confirm, predict, reflects, type Replica, replicaOf } from "./replica";

interface Surroundings {
  readonly send: (command: NumberedCommand, answer: (ack: Ack) => void) => void;
  readonly sync: () => void;
  readonly now: () => Instant;
  readonly onChange: () => void;
  readonly onEvent?: (event: VisibleEvent, visible: VisibleRoom) => void;
  readonly onRefusal?: (command: NumberedCommand, error: WireError) => void;
}

interface Pending {
  readonly command: NumberedCommand;
  readonly at: Instant;
  readonly settle?: (ack: Ack) => void;
  /** Ticks until it is sent again. */
  patience: number;
  /** Once accepted: the seq that the replica has to reach before the command can be let go. */
  acceptedAt?: number;
}

const ANSWER_TICKS = 5;
/** Commands under way at once: a long offline queue drains in step with the rate limit. */
const WINDOW = 100;

/** One tab's side of a room, on any transport: what is confirmed, with what is pending on top. */
export class RoomClient {
  #replica: Replica | null = null;
  #pending: Pending[];
  #n = 0;
  #online = false;
  #awaitingSnapshot = false;

  /** `unsent` are commands that earlier tabs left, under their own client ids. */
  constructor(
    private readonly client: string,
    private readonly around: Surroundings,
    unsent: readonly NumberedCommand[] = [],
  ) {
    this.#pending = unsent.map((command) => ({ command, at: around.now(), patience: 0 }));
  }

  get confirmed(): VisibleRoom | null {
    return this.#replica?.visible ?? null;
  }

  get shown(): VisibleRoom | null {
    const replica = this.#replica;
    if (!replica) return null;
    const open = this.#pending.filter(({ command }) => !reflects(replica, command));
    return open.reduce(
      (visible, { command, at }) => predict(visible, command, at),
      replica.visible,
    );
  }

  get unanswered(): NumberedCommand[] {
    return this.#unanswered().map(({ command }) => command);
  }

  /** Resolves with the final answer, however many attempts that takes. */
  submit(command: Command): Promise<Ack> {
    return new Promise((settle) => {
      const numbered = {
        round: this.confirmed?.room.round,
        ...command,
        client: this.client,
        n: ++this.#n,
      };
      this.#pending.push({ command: numbered, at: this.around.now(), settle, patience: 0 });
      this.#changed();
      this.#flush();
    });
  }

  /** Shows a snapshot kept from an earlier visit, until the server can be reached. */
  restore(replica: Replica): void {
    this.#replica ??= replica;
    this.#changed();
  }

  get replica(): Replica | null {
    return this.#replica;
  }

  onSnapshot(snapshot: Snapshot): void {
    // A new connection's snapshot is the truth even if it is older, as after a restored backup.
    if (!this.#online || snapshot.seq >= (this.confirmed?.room.seq ?? 0))
      this.#replica = replicaOf(snapshot);
    this.#online = true;
    this.#awaitingSnapshot = false;
    this.#changed();
    this.#flush();
  }

  onEvents(events: readonly VisibleEvent[]): void {
    for (const event of events) {
      const next = this.#online && this.#replica ? confirm(this.#replica, event) : null;
      if (!next) {
        this.#requestSnapshot();
        break;
      }
      if (next === this.#replica) continue;
      this.#replica = next;
      this.around.onEvent?.(event, next.visible);
    }
    this.#changed();
  }

  onDisconnect(): void {
    this.#online = false;
    for (const pending of this.#pending) pending.patience = 0;
  }

  /** To be called about once a second: asks again for whatever has gone unanswered. */
  tick(): void {
    if (!this.#online) return;
    for (const pending of this.#pending) pending.patience--;
    const isBehind = this.#pending.some(({ acceptedAt }) => acceptedAt !== undefined);
    if (this.#awaitingSnapshot || isBehind) this.around.sync();
    this.#flush();
  }

  #unanswered(): Pending[] {
    return this.#pending.filter(({ acceptedAt }) => acceptedAt === undefined);
  }

  #requestSnapshot(): void {
    if (!this.#awaitingSnapshot) this.around.sync();
    this.#awaitingSnapshot = true;
  }

  #flush(): void {
    if (!this.#online) return;
    const previous = new Map<string, number>();
    for (const pending of this.#unanswered().slice(0, WINDOW)) {
      const { command } = pending;
      const after = previous.get(command.client);
      previous.set(command.client, command.n);
      if (pending.patience > 0) continue;
      pending.patience = ANSWER_TICKS;
      this.around.send({ ...command, after }, (ack) => this.#onAck(pending, ack));
    }
  }

  #onAck(pending: Pending, ack: Ack): void {
    if (!this.#unanswered().includes(pending)) return;
    if (!ack.ok && ack.error.retry) {
      pending.patience = 1;
      return;
    }
    if (ack.ok) pending.acceptedAt = ack.seq;
    else {
      this.#pending = this.#pending.filter((each) => each !== pending);
      this.around.onRefusal?.(pending.command, ack.error);
    }
    this.#changed();
    pending.settle?.(ack);
    this.#flush();
  }

  #changed(): void {
    const seq = this.confirmed?.room.seq ?? 0;
    this.#pending = this.#pending.filter(
      ({ acceptedAt }) => acceptedAt === undefined || acceptedAt > seq,
    );
    this.around.onChange();
  }
}
