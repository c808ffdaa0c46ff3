import type { Instant } from "@/lib/basics/time";
import { apply } from "@/lib/room/apply";
import type { EventBody, RoomEvent, Stamp } from "@/lib/room/events";
import type { Room } from "@/lib/room/room";
import { clockEventsFor } from "@/lib/room/time/clock-events";
import { type Milestone, milestonesOf } from "../log/milestones";
import type { Receipt, UsedNumber } from "../log/room-log";

/** A room's next events, decided but not yet committed or sent. */
export class Draft {
  readonly events: { round: number; event: RoomEvent }[] = [];
  readonly receipts: Receipt[] = [];
  readonly milestones: Milestone[] = [];

  /** A draft can continue an `earlier` one, which is unchanged until it `merge`s this. */
  constructor(
    public room: Room,
    private readonly clock: () => Instant,
    private readonly earlier?: Draft,
  ) {}

  /** A room's time never runs backwards, whichever node's clock it comes from. */
  now(): Instant {
    return Math.max(this.clock(), this.room.at);
  }

  get isEmpty(): boolean {
    return this.events.length === 0 && this.receipts.length === 0;
  }

  /** Records things that happen together, and what they do to the stopwatch. */
  record(bodies: readonly EventBody[], cause?: Cause): void {
    const before = this.room;
    const at = this.now();
    for (const body of bodies) this.#append(body, at, cause);
    if (bodies.every(({ type }) => type === "move")) return;
    for (const body of clockEventsFor(before, bodies, this.room)) this.#append(body, at, cause);
  }

  merge(later: Draft): void {
    this.room = later.room;
    this.events.push(...later.events);
    this.receipts.push(...later.receipts);
    this.milestones.push(...later.milestones);
  }

  /** The draft that will be committed, which this one may be a part of. */
  get root(): Draft {
    return this.earlier?.root ?? this;
  }

  findEvent(test: (event: RoomEvent) => boolean): RoomEvent | undefined {
    return this.events.findLast(({ event }) => test(event))?.event ?? this.earlier?.findEvent(test);
  }

  findReceipt(test: (receipt: Receipt) => boolean): Receipt | undefined {
    return this.receipts.findLast(test) ?? this.earlier?.findReceipt(test);
  }

  #append(body: EventBody, at: Instant, cause: Cause | undefined): void {
    const event: RoomEvent = Object.assign({ seq: this.room.seq + 1, at }, body, cause);
    this.milestones.push(...milestonesOf(this.room, event));
    this.room = apply(this.room, event);
    this.events.push({ round: event.type === "late" ? event.round : this.room.round, event });
  }
}

export type Cause = Partial<UsedNumber> & Pick<Stamp, "madeAt">;
