import { apply } from "../../lib/room/apply";
import type { Day } from "../../lib/room/dates";
import type { Happening, RoomEvent } from "../../lib/room/events";
import type { Deal, Instant, Room } from "../../lib/room/room";
import { beginsAtOnce, hasRunOut } from "../../lib/room/rounds";
import { Ledger } from "./ledger";
import type { Receipt, Used } from "./log";
import { type Milestone, milestonesOf } from "./milestones";
import { verify } from "./referee";

/** A room's next events, decided and not yet committed. Nobody has heard of them. */
export class Draft {
  readonly events: { round: number; event: RoomEvent }[] = [];
  readonly receipts: Receipt[] = [];
  readonly milestones: Milestone[] = [];
  readonly ledger = new Ledger();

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

  /** Records happenings, and what follows from them: a board verified, a round over. */
  record(happenings: readonly Happening[], cause?: Used): void {
    const at = this.now();
    for (const happening of happenings) {
      this.#append(happening, at, cause);
      const solved = happening.type === "move" ? verify(this.room, happening.member, at) : null;
      if (solved) this.#append(solved, at, cause);
      if ((solved ?? happening.type !== "move") && hasRunOut(this.room))
        this.#append({ type: "ended" }, at, cause);
    }
  }

  openRound(round: number, deal: Deal, then: readonly Happening[], cause?: Used): void {
    const start: Happening[] = beginsAtOnce(this.room)
      ? [{ type: "start", startsAt: this.now(), ranked: false }]
      : [];
    this.record([{ type: "round", round, ...deal }, ...then, ...start], cause);
  }

  receipt(receipt: Receipt): void {
    this.receipts.push(receipt);
    this.ledger.use(receipt);
  }

  #append(happening: Happening, at: Instant, cause: Used | undefined): void {
    const event: RoomEvent = Object.assign({ seq: this.room.seq + 1, at }, happening, cause);
    this.milestones.push(...milestonesOf(this.room, event, this.dayAt));
    this.room = apply(this.room, event);
    this.events.push({ round: this.room.round, event });
    this.ledger.use(event);
  }
}
