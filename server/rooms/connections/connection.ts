import type { Instant, Span } from "@/lib/basics/time";
import type { WireError } from "@/lib/protocol/errors";
import type { ConnectOptions, ServerMessages } from "@/lib/protocol/socket";
import type { NumberedCommand } from "@/lib/room/commands";
import type { Member, PlayerId } from "@/lib/room/room";

/** A command that took longer than this to arrive was delayed on its way. */
const DELAYED_MS = 2000;
/** A connection that delays a message for longer than this has timed out. */
const TIMEOUT_MS = 30_000;
/** A client that doesn't report catching up has done so once it is quiet for this long. */
const BACKLOG_MS = 3000;

export interface ReceivedCommand {
  readonly player: PlayerId;
  readonly command: NumberedCommand;
  readonly at: Instant;
  /** When its client was offline. Its `madeAt` is believed only within this. Its `madeAt` counts only inside this. */
  readonly offlineSpan?: Span;
  /** Offline time to add to the stopwatch. */
  readonly shown?: Span;
}

export interface Channel {
  send<Name extends keyof ServerMessages>(
    name: Name,
    message: Parameters<ServerMessages[Name]>[0],
  ): void;
  /** Disconnects for good. */
  close(why: WireError): void;
  /** Disconnects so that the client reconnects. */
  drop(): void;
}

/** Sends many clients one message, which is encoded only once. */
export type Broadcast = <Name extends keyof ServerMessages>(
  to: readonly Pick<Connection, "channel">[],
  name: Name,
  message: Parameters<ServerMessages[Name]>[0],
) => void;

export interface Handshake {
  /** The id is the one that this room knows, which may be an alias. */
  readonly player: { readonly id: PlayerId; readonly name: string };
  /** All their ids. A merge leaves a player several. */
  readonly ids?: readonly PlayerId[];
  readonly device?: { readonly id: string; readonly player: PlayerId };
  readonly watching: boolean;
  readonly options: ConnectOptions;
}

/**
 * The server's end of one tab. It tracks when the tab could not be heard, which limits the times that
 * its commands may claim. Whatever a client's options leave unsaid is inferred from its traffic.
 */
export class Connection {
  readonly player: PlayerId;
  readonly options: ConnectOptions;
  /** Whether the tab is in the background. Upkeep copies this into the log. */
  away: boolean;
  /** What the tab last said, which may still be in the room's queue. */
  reportedAway: boolean;
  /** When `away` last changed, if that message was delayed. */
  awaySince: Instant | undefined;
  /** Chat from before this seq is hidden from its player. */
  chatFrom = 0;
  /** Set once it has disconnected. */
  departure: { readonly leftAt: Instant; readonly heardAt: Instant } | null = null;
  #connectedAt: Instant;
  #packetAt: Instant;
  /** Everything that its player did up to this time has arrived. */
  #heardAt = 0;
  /** When its player's board was last known to be on screen, before this connection. */
  #shownAt = 0;
  /** When the last command that was made offline arrived. Null once a newer one has. */
  #backlogAt: Instant | null;
  /** A number that is no higher than this is being sent again. */
  #lastNumber = -1;

  constructor(
    readonly id: string,
    readonly handshake: Handshake,
    readonly channel: Channel,
    private readonly now: () => Instant,
  ) {
    this.player = handshake.player.id;
    this.options = handshake.options;
    this.away = this.reportedAway = this.options.away ?? false;
    this.#connectedAt = this.#packetAt = this.#backlogAt = now();
  }

  /** Whether another connection is from this same client, or from one that its device has closed. */
  replaces({ options: { client: theirs } }: Connection): boolean {
    const { client, closed = [] } = this.options;
    return theirs !== undefined && [client, ...closed].includes(theirs);
  }

  /** Starts from what the log and its player's other connections know. */
  resumeFrom(member: Member | undefined, others: readonly Connection[]): void {
    const now = this.now();
    this.#connectedAt = now;
    this.#heardAt = Math.max(member?.heardAt ?? now, ...others.map((other) => other.#lastHeard()));
    this.#shownAt = Math.max(member?.leftAt ?? now, ...others.map((other) => other.#packetAt));
  }

  shownIn(round: number): readonly Span[] {
    const { shown } = this.options;
    return shown?.round === round ? shown.spans : [];
  }

  onPacket(): void {
    this.#packetAt = this.now();
  }

  onCaughtUp(at: Instant): void {
    this.#heardAt = Math.max(this.#heardAt, Math.min(at, this.now()));
  }

  onCommand(command: NumberedCommand): ReceivedCommand {
    const { n, after, madeAt = Infinity } = command;
    const { reportsCaughtUp, shown } = this.options;
    const now = this.now();
    const isBacklog = madeAt < this.#connectedAt && (reportsCaughtUp || this.#backlogAt !== null);
    const isDelayed = this.#isDelayed(madeAt, after !== undefined || n <= this.#lastNumber);
    this.#backlogAt = isBacklog ? now : null;
    this.#lastNumber = n;

    const received = { player: this.player, command, at: now };
    if (!isBacklog && !isDelayed) return received;
    return {
      ...received,
      offlineSpan: [this.#heardAt, reportsCaughtUp ? now : this.#connectedAt],
      shown: !shown && isBacklog ? [this.#shownAt, madeAt] : undefined,
    };
  }

  /** A message's own time, if it was delayed on its way. */
  delayedTime(madeAt = Infinity): Instant | undefined {
    return this.#isDelayed(madeAt, false) ? madeAt : undefined;
  }

  /** The time up to which the server is sure that its player has nothing more to send. */
  caughtUpTo(): Instant {
    const now = this.now();
    const isQuiet = now - (this.#backlogAt ?? -Infinity) >= BACKLOG_MS;
    return isQuiet && !this.options.reportsCaughtUp ? now : this.#heardAt;
  }

  /** A connection that `timedOut` was gone since its last packet. */
  leave(timedOut: boolean): void {
    if (!timedOut) this.onPacket();
    this.departure ??= { leftAt: this.#packetAt, heardAt: this.#lastHeard() };
  }

  /** Whether a message was held up on its way. That is believed only of a client that sends `caught-up`. */
  #isDelayed(madeAt: Instant, wasQueued: boolean): boolean {
    const delayMs = this.now() - madeAt;
    // A message that was sent at once can't be older than the timeout, unless the client's clock is behind.
    const isPossible = wasQueued || delayMs < TIMEOUT_MS;
    return this.options.reportsCaughtUp === true && delayMs > DELAYED_MS && isPossible;
  }

  #lastHeard(): Instant {
    return (
      this.departure?.heardAt ?? (this.options.reportsCaughtUp ? this.#heardAt : this.#packetAt)
    );
  }
}
