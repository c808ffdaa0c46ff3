import type { Instant } from "../basics/time";
import type { WireError } from "../protocol/errors";
import type { Ack, Greeting, Snapshot } from "../protocol/socket";
import { type Command, isMove, type NumberedCommand } from "../room/commands";
import type { VisibleEvent } from "../room/events";
import { rulesOf } from "../room/modes";
import { isRunning, memberOf } from "../room/room";
import { stoppedAt } from "../room/stopwatch";
import type { VisibleRoom } from "../room/visible-room";
import { PendingCommands } from "./pending-commands";
import { confirm, predict, reflects, type Replica, replicaOf, withStopwatch } from "./replica";
import { ServerClock } from "./server-clock";
import { type Shown, TimeShown } from "./time-shown";

interface Surroundings {
  readonly send: (command: NumberedCommand, answer: (ack: Ack) => void) => void;
  readonly sync: () => void;
  readonly askTime: (answer: (time: unknown) => void) => void;
  readonly reportCaughtUp: (at: Instant) => void;
  /** The connection has fallen silent, and should be made again. */
  readonly hangUp?: () => void;
  /** A timer that nobody can set, such as `performance.now`. */
  readonly steadyTime: () => number;
  /** What other pages on this device have for the server: commands under their own client ids. */
  readonly leftByOthers?: () => {
    unsent: readonly NumberedCommand[];
    shown: Shown | undefined;
    closed?: readonly string[];
  };
  readonly onChange: () => void;
  readonly onEvent?: (event: VisibleEvent, visible: VisibleRoom) => void;
  readonly onRefusal?: (command: NumberedCommand, error: WireError) => void;
}

/** A snapshot's time is late by its way here, so a clock that is this close to it is left alone. */
const CLOCK_TOLERANCE_MS = 1000;
const LATE_MS = 2000;
/** With a command unanswered and not a word for this many ticks, ask the time; then, hang up. */
const PROBE_AFTER_TICKS = 2;
const HANG_UP_AFTER_TICKS = 4;

/** One tab's side of a room, on any transport: what is confirmed, with what is pending on top. */
export class RoomClient {
  readonly clock: ServerClock;
  readonly #pending: PendingCommands;
  readonly #timeShown = new TimeShown();
  #replica: Replica | null = null;
  #n = 0;
  #isOnline = false;
  #isAway = false;
  #awaitsSnapshot = false;
  /** Whether the server is waiting to hear that nothing is waiting here. */
  #owesReport = false;
  #lastHeardAt: Instant = 0;
  #silentTicks = 0;

  constructor(
    readonly id: string,
    private readonly around: Surroundings,
  ) {
    this.clock = new ServerClock(around.steadyTime);

    this.#pending = new PendingCommands(
      (command, answer) =>
        around.send(command, (ack) => {
          this.#silentTicks = 0;
          answer(ack);
        }),
      (command, ack) => {
        if (!ack.ok) around.onRefusal?.(command, ack.error);
        this.#changed();
      },
    );
  }

  get confirmed(): VisibleRoom | null {
    return this.#replica?.visible ?? null;
  }

  /** What the player sees. */
  get shown(): VisibleRoom | null {
    const replica = this.#isOnline ? this.#replica : this.offlineReplica;
    if (!replica) return null;
    const { visible } = replica;
    const timed = withStopwatch(visible, this.#timeShown.addTo(visible.room.stopwatch));
    return this.#pending.all
      .filter((command) => !reflects(replica, command))
      .reduce(
        (before, command) => predict(before, command, command.madeAt ?? this.clock.now()),
        timed,
      );
  }

  /** The replica to play on when cut off. Who has had the board since then, only this device can say. */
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
    return this.unanswered.filter((command) => !this.#replica || !reflects(this.#replica, command));
  }

  get isLate(): boolean {
    const now = this.clock.now();
    return this.unanswered.some(
      (command) => isMove(command) && now - (command.madeAt ?? now) > LATE_MS,
    );
  }

  get timeShown(): Shown {
    this.#noteTimeShown();
    return this.#timeShown.all;
  }

  /** What to say on connecting. Whichever tab gets through first speaks for the whole device. */
  greeting(): Greeting {
    this.#adopt();
    const { closed = [] } = this.around.leftByOthers?.() ?? {};
    return { client: this.id, closed, away: this.#isAway, shown: this.timeShown };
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

  /** Offline, only the device can say what its other tabs have done. */
  onOtherTab(): void {
    if (this.#isOnline || !this.#replica) return;
    this.#adopt();
    this.#changed();
  }

  /** The page has gone into the background, or come back. */
  setAway(isAway: boolean): void {
    this.#isAway = isAway;
    this.#changed();
  }

  onSnapshot(snapshot: Snapshot): void {
    // A new connection's snapshot is the truth even if it is older, as after a restored backup.
    if (!this.#isOnline || snapshot.seq >= (this.confirmed?.room.seq ?? 0))
      this.#replica = replicaOf(snapshot);
    if (!this.#isOnline) this.#setClock(snapshot.now);
    this.#hearAt(snapshot.now);
    this.clock.measure(this.around.askTime);
    this.#isOnline = true;
    this.#awaitsSnapshot = false;
    this.#owesReport = true;
    this.#changed();
  }

  onEvents(events: readonly VisibleEvent[]): void {
    for (const event of events) {
      const next = this.#isOnline && this.#replica ? confirm(this.#replica, event) : null;
      if (!next) {
        if (!this.#awaitsSnapshot) this.around.sync();
        this.#awaitsSnapshot = true;
        break;
      }
      if (next === this.#replica) continue;
      this.#replica = next;
      this.#hearAt(event.at);
      // The others are told that this player might be ahead, until the server knows better.
      if (event.type === "placed") this.#owesReport = true;
      this.around.onEvent?.(event, next.visible);
    }
    this.#changed();
  }

  /** The server's heartbeat. */
  onPing(): void {
    this.#lastHeardAt = this.clock.now();
    this.#owesReport = true;
    this.#speak();
  }

  onDisconnect(): void {
    this.#isOnline = false;
    this.#pending.reset();
    this.#changed();
  }

  /** To be called about once a second: asks again for whatever has gone unanswered. */
  tick(): void {
    this.#noteTimeShown();
    if (!this.#isOnline) return;
    this.#pending.tick();
    if (this.#awaitsSnapshot || this.#pending.isAhead) this.around.sync();
    this.#speak();
    this.#listenForSilence();
  }

  /** A server that is only slow with one command still answers the time at once. */
  #listenForSilence(): void {
    this.#silentTicks = this.unanswered.length > 0 ? this.#silentTicks + 1 : 0;
    if (this.#silentTicks === PROBE_AFTER_TICKS) this.around.askTime(() => (this.#silentTicks = 0));
    if (this.#silentTicks === HANG_UP_AFTER_TICKS) this.around.hangUp?.();
  }

  #adopt(): void {
    const { unsent = [], shown } = this.around.leftByOthers?.() ?? {};
    this.#pending.adopt(unsent);
    if (shown) this.#timeShown.adopt(shown);
  }

  /** The clock may have stood still while the device slept, and that time was not spent at the board. */
  #setClock(time: Instant): void {
    if (Math.abs(time - this.clock.now()) < CLOCK_TOLERANCE_MS) return;
    this.#timeShown.close();
    this.clock.set(time);
  }

  #hearAt(time: Instant): void {
    this.#silentTicks = 0;
    this.clock.reach(time);
    this.#lastHeardAt = this.clock.now();
  }

  #noteTimeShown(): void {
    if (!this.confirmed) return;
    const { room, me } = this.confirmed;
    const isShown =
      !this.#isAway &&
      rulesOf(room).clock === "attended" &&
      isRunning(room) &&
      memberOf(room, me)?.role === "player";
    this.#timeShown.update(room.round, isShown, this.clock.now());
  }

  /** Sends the commands that are due, and then any report that is owed. */
  #speak(): void {
    if (!this.#isOnline) return;
    this.#pending.flush();
    if (!this.#owesReport || this.unanswered.length > 0) return;
    this.#owesReport = false;
    this.around.reportCaughtUp(this.clock.now());
  }

  #changed(): void {
    this.#pending.release(this.confirmed?.room.seq ?? 0);
    this.#noteTimeShown();
    // The device has a command before the server does, so that a reload can't lose it.
    this.around.onChange();
    this.#speak();
  }
}
