import type { RoomEvent } from "../../lib/room/events";
import type { Commit, Receipt, RoomLog, Saved, Used } from "../../server/rooms/log";

const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
export const isSame = (a: Partial<Used>, b: Used) =>
  a.player === b.player && a.client === b.client && a.n === b.n;

/** One room's log in memory. The store's contract suite holds it to the real databases' ways. */
export class MemoryLog implements RoomLog {
  readonly hasOtherWriters = true;
  readonly rows: { round: number; event: RoomEvent }[] = [];
  readonly receipts: Receipt[] = [];
  #saved: Saved | null = null;

  get events() {
    return this.rows.map(({ event }) => event);
  }

  async load() {
    return this.rows.length === 0
      ? null
      : { saved: copyOf(this.#saved), ...(await this.since("", this.#saved?.room.seq ?? 0)) };
  }

  async since(_: string, seq: number) {
    return {
      events: copyOf(this.events.slice(seq)),
      used: this.receipts.map(({ player, client, n }) => ({ player, client, n })),
    };
  }

  async commit({ events, receipts, snapshot }: Commit) {
    const isTaken =
      events.some(({ event }) => event.seq <= this.rows.length) ||
      receipts.some((receipt) => this.receipts.some((each) => isSame(each, receipt)));
    if (isTaken) return "lost" as const;
    this.rows.push(...copyOf(events));
    this.receipts.push(...receipts);
    this.#saved = copyOf(snapshot) ?? this.#saved;
    return "committed" as const;
  }

  async recall(_: string, used: Used) {
    const event = this.events.findLast((each) => isSame(each, used));
    return event ? { seq: event.seq } : (this.receipts.find((each) => isSame(each, used)) ?? null);
  }

  async round(_: string, round: number) {
    return this.rows.filter((row) => row.round === round).map(({ event }) => event);
  }
}
