import type { Day } from "../../lib/basics/dates";
import type { Instant } from "../../lib/basics/time";
import { apply } from "../../lib/room/apply";
import type { RoomEvent } from "../../lib/room/events";
import { formatKey, type RoomKey } from "../../lib/room/key";
import { emptyRoom, type Room } from "../../lib/room/room";
import { Draft } from "./draft";
import type { RoomId, RoomLog, Stored } from "./log";
import { UsedNumbers } from "./used-numbers";

/**
 * One turn in a room's queue. It writes in a draft and returns its answer, which is given once the
 * draft is committed. It runs again if another node got there first, so it changes nothing else.
 */
type Turn<Answer> = (draft: Draft) => Answer | Promise<Answer>;

/** A turn returns this to go first in the next draft, when it can't see past uncommitted ones. */
export const NEXT_DRAFT = Symbol("next draft");

interface Waiting {
  readonly turn: Turn<unknown>;
  readonly resolve: (answer: unknown) => void;
  readonly reject: (error: unknown) => void;
}

interface Listener {
  /** Events that are now in the log, whoever wrote them. */
  committed(events: readonly RoomEvent[], isOwn: boolean): void;
  /** The room has been read afresh, and may differ in any way. */
  reloaded(): void;
}

/** 256 to 383 events, by room, so that rooms that began together don't all write theirs at once. */
const snapshotEvery = (id: RoomId): number =>
  256 + ((37 * id.charCodeAt(0) + id.charCodeAt(1)) % 128);
const MAX_ATTEMPTS = 20;

/** A room's queue, and the one way into its log: decide, commit, and only then tell anyone. */
export class RoomQueue {
  /** As committed. */
  room: Room;
  numbers = new UsedNumbers();
  readonly #queue: Waiting[] = [];
  #writing = false;
  #isLoaded = false;
  #isBehind = false;
  #snapshotSeq = 0;

  constructor(
    private readonly id: RoomId,
    private readonly key: RoomKey,
    private readonly log: RoomLog,
    private readonly time: { now: () => Instant; dayAt: (instant: Instant) => Day },
    private readonly listener: Listener,
  ) {
    this.room = emptyRoom(key.mode);
  }

  get waiting(): number {
    return this.#queue.length + Number(this.#writing);
  }

  take<Answer>(turn: Turn<Answer | typeof NEXT_DRAFT>): Promise<Answer> {
    return new Promise<Answer>((resolve, reject) => {
      this.#queue.push({ turn, resolve: resolve as (answer: unknown) => void, reject });
      if (!this.#writing) void this.#work();
    });
  }

  /** Reads whatever others have written to the log. */
  catchUp(): Promise<void> {
    this.#isBehind = true;
    return this.take(() => undefined);
  }

  /** Takes events that another node has committed. */
  hear(events: readonly RoomEvent[]): void {
    const fresh = events.filter(({ seq }) => seq > this.room.seq);
    if (fresh.length === 0) return;
    if (!this.#writing && this.#isLoaded && fresh[0].seq === this.room.seq + 1)
      this.#advance(fresh, false);
    else this.catchUp().catch(() => undefined);
  }

  async #work(): Promise<void> {
    this.#writing = true;
    while (this.#queue.length > 0) {
      const batch = this.#queue.splice(0);
      try {
        await this.#write(batch);
      } catch (error) {
        // A commit that failed may still have gone through. Only the store knows.
        this.#isLoaded = false;
        // Those behind fail with it, or a client's later command could overtake this one.
        for (const { reject } of [...batch, ...this.#queue.splice(0)]) reject(error);
      }
    }
    this.#writing = false;
  }

  async #write(batch: Waiting[]): Promise<void> {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      const wasRead = !this.#isLoaded || this.#isBehind;
      if (wasRead) await this.#read();
      const draft = new Draft(this.room, this.time.now, this.time.dayAt);
      const settle: (() => void)[] = [];
      for (const [index, { turn, resolve, reject }] of batch.entries()) {
        try {
          const pending = turn(draft);
          const answer: unknown = pending instanceof Promise ? await pending : pending;
          if (answer === NEXT_DRAFT) {
            this.#queue.unshift(...batch.splice(index));
            break;
          }
          settle.push(() => resolve(answer));
        } catch (error) {
          settle.push(() => reject(error));
        }
      }
      // Events are checked by their unique seq. An answer without any could rest on an old state.
      const mayBeStale = this.log.hasOtherWriters && !wasRead && draft.events.length === 0;
      if (mayBeStale || !(draft.isEmpty || (await this.#commit(draft)))) {
        this.#isBehind = true;
        continue;
      }
      for (const each of settle) each();
      return;
    }
    throw new Error(`Other nodes wrote to a room first ${MAX_ATTEMPTS} times running.`);
  }

  async #commit(draft: Draft): Promise<boolean> {
    const { room, events, receipts, milestones } = draft;
    const isDue = room.seq - this.#snapshotSeq >= snapshotEvery(this.id);
    const snapshot = isDue ? { room, used: [...this.numbers.all(), ...draft.numbers.all()] } : null;
    const outcome = await this.log.commit({
      id: this.id,
      key: formatKey(this.key),
      events,
      receipts,
      milestones,
      snapshot,
    });
    if (outcome === "lost") return false;
    if (isDue) this.#snapshotSeq = room.seq;
    for (const receipt of receipts) this.numbers.use(receipt);
    this.#advance(
      events.map(({ event }) => event),
      true,
      room,
    );
    return true;
  }

  #advance(
    events: readonly RoomEvent[],
    isOwn: boolean,
    room = events.reduce(apply, this.room),
  ): void {
    this.room = room;
    for (const event of events) this.numbers.use(event);
    if (events.length > 0) this.listener.committed(events, isOwn);
  }

  async #read(): Promise<void> {
    this.#isBehind = false;
    if (this.#isLoaded) {
      const { events, used } = await this.log.since(this.id, this.room.seq);
      for (const each of used) this.numbers.use(each);
      this.#advance(events, false);
    } else {
      const stored = await this.log.load(this.id);
      const before = this.room.seq;
      this.room = restored(this.key, stored);
      this.numbers = new UsedNumbers();
      this.#snapshotSeq = stored?.saved?.room.seq ?? 0;
      for (const list of [stored?.saved?.used, stored?.used, stored?.events])
        for (const each of list ?? []) this.numbers.use(each);
      if (this.room.seq !== before) this.listener.reloaded();
    }
    this.#isLoaded = true;
  }
}

export const restored = ({ mode }: Pick<RoomKey, "mode">, stored: Stored | null): Room =>
  (stored?.events ?? []).reduce(apply, stored?.saved?.room ?? emptyRoom(mode));
