import type { Day } from "../../lib/basics/dates";
import type { Instant } from "../../lib/basics/time";
import { apply } from "../../lib/room/apply";
import type { EventBody, RoomEvent } from "../../lib/room/events";
import type { Deal, Room } from "../../lib/room/room";
import { beginsAtOnce, hasRunOut } from "../../lib/room/rounds";
import type { Receipt, Used } from "./log";
import { type Milestone, milestonesOf } from "./milestones";
import { verify } from "./referee";
import { UsedNumbers } from "./used-numbers";

/** A room's next events, decided and not yet committed. Nobody has heard of them. */
export class Draft {
  readonly events: { round: number; event: RoomEvent }[] = [];
  readonly receipts: Receipt[] = [];
  readonly milestones: Milestone[] = [];
  readonly numbers = new UsedNumbers();

  constructor(
    public room: Room,
    private readonly clock: () => Instant,
    private readonly dayAt: (instant: Instant) => Day,
  ) {}

  /** A room's time never runs backwards, whichever node's clock it comes from. */
  now(): Instant {
    return Math.max(this.clock(), this.room.at);
  }

  get isEmpty(): boolean {
    return this.events.length === 0 && this.receipts.length === 0;
  }

  /** Records bodies, and what follows from them: a board verified, a round over. */
  record(bodies: readonly EventBody[], cause?: Used): void {
    const at = this.now();
    for (const body of bodies) {
      this.#append(body, at, cause);
      const solved = body.type === "move" ? verify(this.room, body.member, at) : null;
      if (solved) this.#append(solved, at, cause);
      if ((solved ?? body.type !== "move") && hasRunOut(this.room))
        this.#append({ type: "ended" }, at, cause);
    }
  }

  openRound(round: number, deal: Deal, then: readonly EventBody[], cause?: Used): void {
    const start: EventBody[] = beginsAtOnce(this.room)
      ? [{ type: "start", startsAt: this.now(), ranked: false }]
      : [];
    this.record([{ type: "round", round, ...deal }, ...then, ...start], cause);
  }

  receipt(receipt: Receipt): void {
    this.receipts.push(receipt);
    this.numbers.use(receipt);
  }

  #append(body: EventBody, at: Instant, cause: Used | undefined): void {
    const event: RoomEvent = Object.assign({ seq: this.room.seq + 1, at }, body, cause);
    this.milestones.push(...milestonesOf(this.room, event, this.dayAt));
    this.room = apply(this.room, event);
    this.events.push({ round: this.room.round, event });
    this.numbers.use(event);
  }
}
