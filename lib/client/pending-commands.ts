import type { Ack } from "../protocol/socket";
import type { NumberedCommand } from "../room/commands";

interface Pending {
  readonly command: NumberedCommand;
  readonly resolve?: (ack: Ack) => void;
  ticksUntilResend: number;
  /** Once accepted: the seq at which the replica includes the command. */
  ackSeq?: number;
}

const RESEND_TICKS = 5;
/** Commands in flight at once, so that a long offline queue stays within the rate limit. */
const WINDOW = 100;

/** By when they were made, except that a client's numbers keep rising if its clock was set back. */
function inOrder(all: readonly Pending[]): Pending[] {
  const latest = new Map<string, number>();
  const timed = all.map((pending) => {
    const { client, madeAt = 0 } = pending.command;
    const time = Math.max(madeAt, latest.get(client) ?? 0);
    latest.set(client, time);
    return { pending, time };
  });
  return timed.sort((a, b) => a.time - b.time).map(({ pending }) => pending);
}

/** The commands that a replica doesn't show yet, each sent until it has a final answer. */
export class PendingCommands {
  #pending: Pending[] = [];
  /** For each client, the highest number that has ever been here. */
  readonly #highest = new Map<string, number>();

  constructor(
    private readonly send: (command: NumberedCommand, answer: (ack: Ack) => void) => void,
    private readonly onAnswer: (command: NumberedCommand, ack: Ack) => void,
  ) {}

  get all(): NumberedCommand[] {
    return this.#pending.map(({ command }) => command);
  }

  get unanswered(): NumberedCommand[] {
    return this.#unanswered().map(({ command }) => command);
  }

  /** Whether a command was accepted whose events have not arrived. */
  get isAhead(): boolean {
    return this.#pending.some(({ ackSeq }) => ackSeq !== undefined);
  }

  add(command: NumberedCommand, resolve: (ack: Ack) => void): void {
    this.#pending.push({ command, resolve, ticksUntilResend: 0 });
    this.#highest.set(command.client, command.n);
  }

  /** Takes on other tabs' commands too, and puts all in the order in which they were made. */
  adopt(commands: readonly NumberedCommand[]): void {
    const others = commands.filter(({ client, n }) => n > (this.#highest.get(client) ?? -1));
    for (const { client, n } of others) this.#highest.set(client, n);
    this.#pending = inOrder([
      ...this.#pending,
      ...others.map((command) => ({ command, ticksUntilResend: 0 })),
    ]);
  }

  /** Removes the commands whose events are in the replica. */
  release(seq: number): void {
    this.#pending = this.#pending.filter(({ ackSeq }) => ackSeq === undefined || ackSeq > seq);
  }

  /** Makes them all due again, as on a new connection. */
  reset(): void {
    for (const pending of this.#pending) pending.ticksUntilResend = 0;
  }

  tick(): void {
    for (const pending of this.#pending) pending.ticksUntilResend--;
  }

  flush(): void {
    const previous = new Map<string, number>();
    for (const pending of this.#unanswered().slice(0, WINDOW)) {
      const { command } = pending;
      const after = previous.get(command.client);
      previous.set(command.client, command.n);
      if (pending.ticksUntilResend > 0) continue;
      pending.ticksUntilResend = RESEND_TICKS;
      this.send({ ...command, after }, (ack) => this.#onAck(pending, ack));
    }
  }

  #unanswered(): Pending[] {
    return this.#pending.filter(({ ackSeq }) => ackSeq === undefined);
  }

  #onAck(pending: Pending, ack: Ack): void {
    if (!this.#unanswered().includes(pending)) return;
    if (!ack.ok && ack.error.retry) {
      pending.ticksUntilResend = 1;
      return;
    }
    if (ack.ok) pending.ackSeq = ack.seq;
    else this.#pending = this.#pending.filter((each) => each !== pending);
    this.onAnswer(pending.command, ack);
    pending.resolve?.(ack);
  }
}
