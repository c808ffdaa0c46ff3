import type { Span } from "../../lib/basics/spans";
import type { Instant } from "../../lib/basics/time";
import type { WireError } from "../../lib/protocol/errors";
import type { Greeting, OldSnapshot, ServerMessages, Snapshot } from "../../lib/protocol/socket";
import type { NumberedCommand } from "../../lib/room/commands";
import type { Member, PlayerId } from "../../lib/room/room";

/** A command from a page that took longer than this to arrive was held up on its way. */
const HELD_UP_MS = 2000;
/** A connection that holds a message up for longer than this has timed out. */
const TIMEOUT_MS = 30_000;
/** A program that is back, and has sent nothing from its time offline for this long, has no more. */
const BACKLOG_MS = 3000;

type Messages = ServerMessages<Snapshot | OldSnapshot>;

/** A command as it reached the server. */
export interface Received {
  readonly player: PlayerId;
  readonly command: NumberedCommand;
  readonly at: Instant;
  /** The time in which it may have been made without the server hearing of it. */
  readonly unheard?: Span;
  /** When its sender must have had the board before them, to have made it. */
  readonly shown?: Span;
}

type Timing = Pick<Received, "unheard" | "shown">;

/** The way to a client. */
export interface Channel {
  send<Name extends keyof Messages>(name: Name, message: Parameters<Messages[Name]>[0]): void;
  /** Hangs up for good. */
  close(why: WireError): void;
  /** Hangs up so that the client connects again. */
  drop(): void;
}

/** Sends many clients one message, which is encoded only once. */
export type Broadcast = <Name extends keyof Messages>(
  to: readonly Pick<Connection, "channel">[],
  name: Name,
  message: Parameters<Messages[Name]>[0],
) => void;

export interface Handshake {
  /** As the room knows them, which may be by an alias. */
  readonly player: { readonly id: PlayerId; readonly name: string };
  /** All their ids, where a merge has left them several. */
  readonly ids?: readonly PlayerId[];
  /** The device that connects, and whose it is. */
  readonly device?: { readonly id: string; readonly player: PlayerId };
  readonly watching: boolean;
  /** From Seedoku's own pages. */
  readonly greeting?: Greeting;
  /** From the first release's pages. */
  readonly stayed?: boolean;
}

/**
 * The server's end of one tab, and what it can vouch for. A page says itself how far it has caught
 * up. Any other program is taken to be heard for as long as it is connected.
 */
export class Connection {
  readonly player: PlayerId;
  /** What the log should say. */
  away: boolean;
  /** What the tab last said, which may still be waiting its turn. */
  lastSaidAway: boolean;
  /** When `away` last changed, if word of that was held up. */
  awaySince: Instant | undefined;
  /** Chat from before this seq is not for its player. */
  chatFrom = 0;
  /** Set once it has gone. */
  departure: { readonly leftAt: Instant; readonly heardAt: Instant } | null = null;
  #connectedAt: Instant;
  #packetAt: Instant;
  /** All that its player did up to this time has arrived. */
  #heardAt = 0;
  /** When its player's board was last known to be on show, before this connection. */
  #shownAt = 0;
  /** When a program last sent something from its time offline; null once it is past that. */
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
    this.away = this.lastSaidAway = handshake.greeting?.away ?? false;
    this.#connectedAt = this.#packetAt = this.#backlogAt = now();
  }

  get isPage(): boolean {
    return this.handshake.greeting !== undefined;
  }

  /** Whether another is from this same page, or from one that its device has closed. */
  replaces({ handshake: { greeting: theirs } }: Connection): boolean {
    const { greeting } = this.handshake;
    return Boolean(
      greeting && theirs && [greeting.client, ...greeting.closed].includes(theirs.client),
    );
  }

  /** Takes over from what is known of its player: from the log, and from their other connections. */
  follow(member: Member | undefined, others: readonly Connection[]): void {
    const now = this.now();
    this.#connectedAt = now;
    this.#heardAt = Math.max(member?.heardAt ?? now, ...others.map((other) => other.#lastHeard()));
    this.#shownAt = Math.max(member?.leftAt ?? now, ...others.map((other) => other.#packetAt));
  }

  /** When its handshake says that it showed this round's board, while it was cut off. */
  shownIn(round: number): readonly Span[] {
    const { greeting, stayed } = this.handshake;
    if (greeting) return greeting.shown.round === round ? greeting.shown.spans : [];
    return stayed ? [[this.#shownAt, this.#connectedAt]] : [];
  }

  /** Anything at all has arrived. */
  onPacket(): void {
    this.#packetAt = this.now();
  }

  onCaughtUp(at: Instant): void {
    this.#heardAt = Math.max(this.#heardAt, Math.min(at, this.now()));
  }

  onCommand(command: NumberedCommand): Received {
    const timing = this.isPage ? this.#timeFromPage(command) : this.#timeFromProgram(command);
    return { player: this.player, command, at: this.now(), ...timing };
  }

  /** The time that a page gives for something that it sent at once, if that was held up on its way. */
  dateOf(madeAt = Infinity): Instant | undefined {
    const delayMs = this.now() - madeAt;
    return this.isPage && delayMs > HELD_UP_MS && delayMs < TIMEOUT_MS ? madeAt : undefined;
  }

  /** Up to when the server can be sure that its player has done nothing more. */
  accountedFor(): Instant {
    const now = this.now();
    if (this.isPage) return this.#heardAt;
    return now - (this.#backlogAt ?? -Infinity) >= BACKLOG_MS ? now : this.#heardAt;
  }

  /** One that `fellSilent` was gone long before anybody noticed. */
  leave(fellSilent: boolean): void {
    if (!fellSilent) this.onPacket();
    this.departure ??= { leftAt: this.#packetAt, heardAt: this.#lastHeard() };
  }

  #timeFromPage({ n, after, madeAt = Infinity }: NumberedCommand): Timing {
    const now = this.now();
    const hasWaited = after !== undefined || n <= this.#lastNumber;
    this.#lastNumber = n;
    // What was sent at once and seems older than any delay comes from a page whose clock is behind.
    const wasHeldUp = now - madeAt > HELD_UP_MS && (hasWaited || now - madeAt < TIMEOUT_MS);
    return madeAt < this.#connectedAt || wasHeldUp ? { unheard: [this.#heardAt, now] } : {};
  }

  #timeFromProgram({ madeAt = Infinity }: NumberedCommand): Timing {
    const isBacklog = this.#backlogAt !== null && madeAt < this.#connectedAt;
    this.#backlogAt = isBacklog ? this.now() : null;
    return isBacklog
      ? { unheard: [this.#heardAt, this.#connectedAt], shown: [this.#shownAt, madeAt] }
      : {};
  }

  #lastHeard(): Instant {
    return this.departure?.heardAt ?? (this.isPage ? this.#heardAt : this.#packetAt);
  }
}
