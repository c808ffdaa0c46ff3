import { setImmediate } from "node:timers/promises";
import { formatKey, type RoomKey } from "@/lib/links/key";
import { apply } from "@/lib/room/apply";
import type { RoomEvent } from "@/lib/room/events";
import { emptyRoom, type Room } from "@/lib/room/room";
import { restoreRoom, type RoomId } from "../log/room-log";
import { UsedNumbers } from "../log/used-numbers";
import type { RoomDependencies } from "./dependencies";
import { Draft } from "./draft";

/**
 * One turn in a room's queue. It writes in a draft and returns its answer, which is given once the
 * draft is committed. It runs again if another node got there first, so it changes nothing else.
 */
type Turn<Answer> = (draft: Draft) => Promise<Answer>;

interface Waiting {
  /** Takes the turn, and gives the function that answers its caller. */
  readonly run: (draft: Draft) => Promise<() => void>;
  readonly fail: (error: unknown) => void;
}

interface Listener {
  /** Loads whatever is needed to show this room and these events. */
  prepare(room: Room, events: readonly RoomEvent[]): Promise<void>;
  /** Events that are now in the log, whoever wrote them. */
  committed(events: readonly RoomEvent[], isOwn: boolean): void;
  /** The room has been read afresh, and may differ in any way. */
  reloaded(): void;
}

const EVENTS_PER_SNAPSHOT = 256;
/** Up to this many events of jitter, so that rooms that began together don't all write snapshots at once. */
const STAGGER = 128;
/** Long undo histories make a snapshot large, so each gesture delays it. */
const EVENTS_PER_GESTURE = 2;
const MOST_EVENTS_PUT_OFF = 1500;

/** Whether a room that is so many events past its snapshot is due another. */
function needsSnapshot(id: RoomId, { histories }: Room, events: number): boolean {
  const hash = 37 * id.charCodeAt(0) + id.charCodeAt(1);
  const least = EVENTS_PER_SNAPSHOT + (hash % STAGGER);
  if (events < least) return false;
  const gestures = Object.values(histories).reduce(
    (sum, history) => sum + (history?.undo.length ?? 0),
    0,
  );
  return events >= least + Math.min(EVENTS_PER_GESTURE * gestures, MOST_EVENTS_PUT_OFF);
}

const MAX_ATTEMPTS = 20;
/** A turn's cost grows with the members. After this many turns times members, yield to other rooms. */
const WORK_AT_ONCE = 1000;

/** A room's queue, and the one way into its log: decide, commit, and only then tell anyone. */
export class RoomQueue {
  /** As committed. */
  room: Room;
  numbers = new UsedNumbers();
  #numbersSinceSnapshot = new UsedNumbers();
  #snapshotSeq = 0;
  readonly #queue: Waiting[] = [];
  #isWriting = false;
  #isLoaded = false;
  #isBehind = false;

  constructor(
    private readonly id: RoomId,
    private readonly key: RoomKey,
    private readonly deps: Pick<RoomDependencies, "log" | "now">,
    private readonly listener: Listener,
  ) {
    this.room = emptyRoom(key.mode);
  }

  get waiting(): number {
    return this.#queue.length + Number(this.#isWriting);
  }

  /** Queues a turn. One that throws records nothing, and rejects. */
  run<Answer>(turn: Turn<Answer>): Promise<Answer> {
    return new Promise((resolve, fail) => {
      const run = async (draft: Draft): Promise<() => void> => {
        const answer = await turn(draft);
        return () => resolve(answer);
      };
      this.#queue.push({ run, fail });
      if (!this.#isWriting) void this.#work();
    });
  }

  /** Queues a synchronous turn that has no result. */
  write(turn: (draft: Draft) => void): Promise<void> {
    return this.run((draft) => Promise.resolve(turn(draft)));
  }

  /** Reads whatever others have written to the log. */
  catchUp(): Promise<void> {
    this.#isBehind = true;
    return this.write(() => undefined);
  }

  /** Takes events that another node has committed, if they come next. False if the log must be read. */
  applyRemote(events: readonly RoomEvent[]): boolean {
    const fresh = events.filter(({ seq }) => seq > this.room.seq);
    if (fresh.length === 0) return true;
    if (this.#isWriting || !this.#isLoaded || fresh[0].seq !== this.room.seq + 1) return false;
    this.#advance(fresh.reduce(apply, this.room), fresh, false);
    return true;
  }

  async #work(): Promise<void> {
    this.#isWriting = true;
    while (this.#queue.length > 0) {
      const batch = this.#queue.splice(0);
      try {
        for (const answer of await this.#commitTurns(batch)) answer();
      } catch (error) {
        // A commit that failed may still have gone through. Only the store knows.
        this.#isLoaded = false;
        // Fail the queued turns too, or a client's later command could overtake this one.
        for (const { fail } of [...batch, ...this.#queue.splice(0)]) fail(error);
      }
    }
    this.#isWriting = false;
  }

  /** Takes the turns until their draft is in the log, and gives their answers. */
  async #commitTurns(batch: readonly Waiting[]): Promise<(() => void)[]> {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      const mustRead = !this.#isLoaded || this.#isBehind;
      if (mustRead) await this.#read();

      const draft = new Draft(this.room, this.deps.now);
      const answers = [];
      const turnsAtOnce = Math.ceil(WORK_AT_ONCE / (1 + this.room.members.length));
      for (const waiting of batch) {
        answers.push(await this.#takeTurn(waiting, draft));
        if (answers.length % turnsAtOnce === 0) await setImmediate();
      }

      // A commit with events is checked by its unique seq. One without any could be based on stale state.
      const isCurrent = mustRead || draft.events.length > 0 || !this.deps.log.hasOtherWriters;
      if (isCurrent && (await this.#commit(draft))) return answers;
      this.#isBehind = true;
    }
    throw new Error(`Other nodes wrote to a room first ${MAX_ATTEMPTS} times running.`);
  }

  async #takeTurn({ run, fail }: Waiting, draft: Draft): Promise<() => void> {
    const own = new Draft(draft.room, this.deps.now, draft);
    try {
      const answer = await run(own);
      draft.merge(own);
      return answer;
    } catch (error) {
      return () => fail(error);
    }
  }

  /** False if another node has written first. */
  async #commit({ isEmpty, room, events, receipts, milestones }: Draft): Promise<boolean> {
    if (isEmpty) return true;
    const added = events.map(({ event }) => event);
    const isSnapshotDue = needsSnapshot(this.id, room, room.seq - this.#snapshotSeq);
    const snapshot = isSnapshotDue
      ? { room, used: this.#numbersSinceSnapshot.with(added).all() }
      : null;
    const commit = {
      id: this.id,
      key: formatKey(this.key),
      events,
      receipts,
      milestones,
      snapshot,
    };
    if ((await this.deps.log.commit(commit)) === "lost") return false;

    for (const receipt of receipts) this.numbers.use(receipt);
    this.#advance(room, added, true);
    if (isSnapshotDue) {
      this.#snapshotSeq = room.seq;
      this.#numbersSinceSnapshot = new UsedNumbers();
    }
    return true;
  }

  #advance(room: Room, events: readonly RoomEvent[], isOwn: boolean): void {
    this.room = room;
    for (const event of events) {
      this.numbers.use(event);
      this.#numbersSinceSnapshot.use(event);
    }
    if (events.length > 0) this.listener.committed(events, isOwn);
  }

  async #read(): Promise<void> {
    this.#isBehind = false;
    await (this.#isLoaded ? this.#loadNewEvents() : this.#load());
    this.#isLoaded = true;
  }

  async #loadNewEvents(): Promise<void> {
    const later = await this.deps.log.since(this.id, this.room.seq);
    if (!later) return this.#load();
    const { events, used } = later;
    const room = events.reduce(apply, this.room);
    await this.listener.prepare(room, events);
    for (const each of used) this.numbers.use(each);
    this.#advance(room, events, false);
  }

  async #load(): Promise<void> {
    const stored = await this.deps.log.load(this.id);
    const { snapshot = null, events = [], used = [], isReplayed } = stored ?? {};
    const room = restoreRoom(this.key, stored);
    await this.listener.prepare(room, []);
    const hasChanged = room.seq !== this.room.seq;
    this.room = room;
    this.numbers = new UsedNumbers().with([...used, ...events]);
    this.#numbersSinceSnapshot = new UsedNumbers().with(isReplayed ? used : events);
    this.#snapshotSeq = snapshot && !isReplayed ? snapshot.seq : 0;
    if (hasChanged) this.listener.reloaded();
  }
}
