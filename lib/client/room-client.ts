import { SyncedClock } from "../basics/synced-clock";
import type { Instant } from "../basics/time";
import type { WireError } from "../protocol/errors";
import type { Ack, ConnectOptions, Shown, Snapshot } from "../protocol/socket";
import { PAGE_VERSION } from "../protocol/version";
import { type Command, isMove, type NumberedCommand } from "../room/commands";
import type { VisibleEvent } from "../room/events";
import { modeOf } from "../room/modes";
import { isRunning, memberOf } from "../room/room";
import { stoppedAt } from "../room/time/stopwatch";
import type { VisibleRoom } from "../room/view/visible-room";
import { PendingCommands } from "./pending-commands";
import {
  applyConfirmed,
  includesCommand,
  predict,
  type Replica,
  replicaOf,
  withStopwatch,
} from "./replica";
import { TimeShown } from "./time-shown";
import type { Transport } from "./transport";

interface Dependencies extends Transport {
  /** A timer that nobody can set, such as `performance.now`. */
  readonly steadyTime: () => number;
  /** Whether the board is off the screen. Call `refresh` when that changes. */
  readonly isAway: () => boolean;
  /** What other tabs on this device have for the server. Their commands keep their own client ids. */
  readonly fromOtherTabs?: () => {
    unsent: readonly NumberedCommand[];
    shown: Shown | undefined;
    closed?: readonly string[];
  };
  readonly onChange: () => void;
  readonly onEvent?: (event: VisibleEvent, visible: VisibleRoom) => void;
  readonly onRefusal?: (command: NumberedCommand, error: WireError) => void;
}

/**
 * - `offline`: commands wait on the device.
 * - `syncing`: an event was missed, and a snapshot has been asked for.
 * - `catching-up`: the server is waiting to hear that no command is left to send.
 * - `live`: it has heard that.
 */
type Status = "offline" | "syncing" | "catching-up" | "live";

/** An answer that takes longer says little about the time. */
const ROUND_TRIP_MS = { min: 2000, max: 2000 };
/** A snapshot's time is late by its way here, so a clock that is this close to it is left alone. */
const CLOCK_TOLERANCE_MS = 1000;
const LATE_MS = 2000;
/** With a command unanswered and nothing received, ask the time after this many ticks, and later reconnect. */
const PROBE_AFTER_TICKS = 2;
const RECONNECT_AFTER_TICKS = 4;

/** One tab's side of a room, on any transport: what is confirmed, with what is pending on top. */
export class RoomClient {
  readonly clock: SyncedClock;
  readonly #pending: PendingCommands;
  readonly #timeShown = new TimeShown();
  #replica: Replica | null = null;
  #n = 0;
  #status: Status = "offline";
  #lastHeardAt: Instant = 0;
  #silentTicks = 0;

  constructor(
    readonly id: string,
    private readonly deps: Dependencies,
  ) {
    this.clock = new SyncedClock(deps.steadyTime, ROUND_TRIP_MS);

    this.#pending = new PendingCommands(
      (command, answer) =>
        deps.send(command, (ack) => {
          this.#silentTicks = 0;
          answer(ack);
        }),
      (command, ack) => {
        if (!ack.ok) deps.onRefusal?.(command, ack.error);
        this.#changed();
      },
    );
  }

  get confirmed(): VisibleRoom | null {
    return this.#replica?.visible ?? null;
  }

  get predicted(): VisibleRoom | null {
    const replica = this.#status === "offline" ? this.offlineReplica : this.#replica;
    if (!replica) return null;
    const { visible } = replica;
    const timed = withStopwatch(visible, this.#timeShown.addTo(visible.room.stopwatch));
    return this.#pending.all
      .filter((command) => !includesCommand(replica, command))
      .reduce(
        (before, command) => predict(before, command, command.madeAt ?? this.clock.now()),
        timed,
      );
  }

  /** The replica for offline play. Its stopwatch stops at the last contact, and this device adds the time since. */
  get offlineReplica(): Replica | null {
    if (!this.#replica) return null;
    const { visible, numbers } = this.#replica;
    return {
      visible: withStopwatch(visible, stoppedAt(visible.room.stopwatch, this.#lastHeardAt)),
      numbers,
    };
  }

  get unanswered(): NumberedCommand[] {
    return this.#pending.unanswered;
  }

  /** Those that are unanswered, and whose events haven't come either. */
  get waiting(): NumberedCommand[] {
    return this.unanswered.filter(
      (command) => !this.#replica || !includesCommand(this.#replica, command),
    );
  }

  get isLate(): boolean {
    const now = this.clock.now();
    return this.unanswered.some(
      (command) => isMove(command) && now - (command.madeAt ?? now) > LATE_MS,
    );
  }

  get timeShown(): Shown {
    this.#updateTimeShown();
    return this.#timeShown.all;
  }

  /** The options to connect with. The first tab to connect reports for the whole device. */
  handshakeOptions(): ConnectOptions {
    this.#adopt();
    const { closed = [] } = this.deps.fromOtherTabs?.() ?? {};
    return {
      version: PAGE_VERSION,
      client: this.id,
      closed,
      away: this.deps.isAway(),
      shown: this.timeShown,
      reportsCaughtUp: true,
      batch: true,
    };
  }

  /** Resolves with the final answer, however many attempts that takes. */
  submit(command: Command): Promise<Ack> {
    return new Promise((settle) => {
      const round = this.confirmed?.room.round;
      this.#pending.add(
        { round, madeAt: this.clock.now(), ...command, client: this.id, n: ++this.#n },
        settle,
      );
      this.#changed();
    });
  }

  /** Shows a replica kept from an earlier visit, until the server can be reached. */
  restore(replica: Replica, now: Instant): void {
    if (this.#replica) return;
    this.#adopt();
    this.clock.set(now);
    this.#replica = replica;
    this.#changed();
  }

  /** While offline, picks up the commands that other tabs have saved. */
  onOtherTab(): void {
    if (this.#status !== "offline" || !this.#replica) return;
    this.#adopt();
    this.#changed();
  }

  /** Call this when the page goes into the background, or comes back. */
  refresh(): void {
    this.#changed();
  }

  onSnapshot(snapshot: Snapshot): void {
    const isNewConnection = this.#status === "offline";
    // A new connection's snapshot wins even if it is older, as after a restored backup.
    if (isNewConnection || snapshot.seq >= (this.confirmed?.room.seq ?? 0))
      this.#replica = replicaOf(snapshot);
    if (isNewConnection) this.#setClock(snapshot.now);
    this.#onServerTime(snapshot.now);
    this.deps.requestTime(this.clock.startSample());
    this.#status = "catching-up";
    this.#changed();
  }

  onEvents(events: readonly VisibleEvent[]): void {
    if (this.#status === "offline") return;
    for (const event of events) {
      const next = this.#replica && applyConfirmed(this.#replica, event);
      if (!next) {
        if (this.#status !== "syncing") this.deps.sync();
        this.#status = "syncing";
        break;
      }
      if (next === this.#replica) continue;
      this.#replica = next;
      this.#onServerTime(event.at);
      // Until this tab reports, the others are told that its player might be ahead.
      if (event.type === "placed") this.#oweReport();
      this.deps.onEvent?.(event, next.visible);
    }
    this.#changed();
  }

  onPing(): void {
    this.#lastHeardAt = this.clock.now();
    this.#oweReport();
    this.#flush();
  }

  onDisconnect(): void {
    this.#status = "offline";
    this.#pending.reset();
    this.#changed();
  }

  /** Call this about once a second. It asks again for whatever has gone unanswered. */
  tick(): void {
    this.#updateTimeShown();
    if (this.#status === "offline") return;
    this.#pending.tick();
    if (this.#status === "syncing" || this.#pending.isAhead) this.deps.sync();
    this.#flush();
    this.#checkTimeout();
  }

  #oweReport(): void {
    if (this.#status === "live") this.#status = "catching-up";
  }

  /** A server that is only slow with one command still answers the time at once. */
  #checkTimeout(): void {
    this.#silentTicks = this.unanswered.length > 0 ? this.#silentTicks + 1 : 0;
    if (this.#silentTicks === PROBE_AFTER_TICKS)
      this.deps.requestTime(() => (this.#silentTicks = 0));
    if (this.#silentTicks === RECONNECT_AFTER_TICKS) this.deps.reconnect();
  }

  #adopt(): void {
    const { unsent = [], shown } = this.deps.fromOtherTabs?.() ?? {};
    this.#pending.adopt(unsent);
    if (shown) this.#timeShown.adopt(shown);
  }

  /** The clock may have stood still while the device slept, and that time was not spent at the board. */
  #setClock(time: Instant): void {
    if (Math.abs(time - this.clock.now()) < CLOCK_TOLERANCE_MS) return;
    this.#timeShown.close();
    this.clock.set(time);
  }

  #onServerTime(time: Instant): void {
    this.#silentTicks = 0;
    this.clock.advanceTo(time);
    this.#lastHeardAt = this.clock.now();
  }

  #updateTimeShown(): void {
    if (!this.confirmed) return;
    const { room, me } = this.confirmed;
    const isShown =
      !this.deps.isAway() &&
      modeOf(room).clock === "attended" &&
      isRunning(room) &&
      memberOf(room, me)?.role === "player";
    this.#timeShown.update(room.round, isShown, this.clock.now());
  }

  /** Sends the commands that are due, and then any report that is owed. */
  #flush(): void {
    if (this.#status === "offline") return;
    this.#pending.flush();
    if (this.#status !== "catching-up" || this.unanswered.length > 0) return;
    this.#status = "live";
    this.deps.reportCaughtUp(this.clock.now());
  }

  #changed(): void {
    this.#pending.release(this.confirmed?.room.seq ?? 0);
    this.#updateTimeShown();
    // Save before sending, so that a reload can't lose a command.
    this.deps.onChange();
    this.#flush();
  }
}
