import type { RoomEvent } from "@/lib/room/events";
import type { Mode } from "@/lib/room/modes";
import type { Room } from "@/lib/room/room";
import type { Milestone } from "@/server/log/milestones";
import type { Commit, Receipt, RoomLog, UsedNumber } from "@/server/log/room-log";
import { roundStates } from "@/server/log/round-states";

const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
export const isSame = (a: Partial<UsedNumber>, b: UsedNumber) =>
  a.player === b.player && a.client === b.client && a.n === b.n;

/** One room's log in memory. The store's contract suite holds it to the real databases' ways. */
export class MemoryLog implements RoomLog {
  readonly hasOtherWriters = true;
  readonly rows: { round: number; event: RoomEvent }[] = [];
  readonly receipts: Receipt[] = [];
  readonly milestones: Milestone[] = [];
  #snapshot: Room | null = null;
  readonly #numbers = new Map<string, UsedNumber>();

  get events() {
    return this.rows.map(({ event }) => event);
  }

  async load() {
    if (this.rows.length === 0) return null;
    const { events, used } = await this.since("", this.#snapshot?.seq ?? 0);
    return { snapshot: copyOf(this.#snapshot), events, used: [...this.#numbers.values(), ...used] };
  }

  async since(_: string, seq: number) {
    return {
      events: copyOf(this.events.slice(seq)),
      used: this.receipts.map(({ player, client, n }) => ({ player, client, n })),
    };
  }

  async commit({ events, receipts, milestones, snapshot }: Commit) {
    const isTaken =
      events.some(({ event }) => event.seq <= this.rows.length) ||
      receipts.some((receipt) => this.receipts.some((each) => isSame(each, receipt)));
    if (isTaken) return "lost" as const;
    this.rows.push(...copyOf(events));
    this.receipts.push(...receipts);
    this.milestones.push(...milestones);
    this.#snapshot = copyOf(snapshot)?.room ?? this.#snapshot;
    for (const used of snapshot?.used ?? [])
      this.#numbers.set(`${used.player}/${used.client}`, used);
    return "committed" as const;
  }

  async findResult(_: string, used: UsedNumber) {
    const event = this.events.findLast((each) => isSame(each, used));
    return this.receipts.find((each) => isSame(each, used)) ?? (event ? { seq: event.seq } : null);
  }

  async stateAfter(_: string, mode: Mode, round: number) {
    let current = 0;
    const log = this.events.filter((event) => {
      if (event.type === "round") current = event.round;
      return (event.type === "late" ? event.round : current) <= round;
    });
    return copyOf(roundStates(mode, log).get(round) ?? null);
  }

  async firstVisit(_: string, player: string) {
    return (
      this.events.find((event) => event.type === "joined" && event.member === player)?.seq ?? null
    );
  }

  async formerMember(_: string, player: string) {
    const left = this.events.findLast((event) => event.type === "left" && event.member === player);
    return left?.type === "left"
      ? { score: left.score ?? 0, removed: left.removed ?? false }
      : null;
  }
}
