import type { Instant } from "@/lib/basics/time";
import type { Room, Tab } from "@/lib/room/room";

/** A node notes in the store that it is alive this often. */
export const HEARTBEAT_MS = 2000;
const SILENCE_MS = 15_000;

const nodeOf = ({ id }: Tab): string => id.split(".")[0];

/**
 * The server's running and past processes. A tab's id names its node, so that another node can close the
 * tabs of one that was killed.
 */
export class Nodes {
  #aliveAt: ReadonlyMap<string, Instant> = new Map();
  #readAt = 0;
  #tabs = 0;

  /** Unless the log `hasOtherWriters`, every other node is one that has stopped. */
  constructor(
    readonly id: string,
    readonly upSince: Instant,
    readonly hasOtherWriters: boolean,
  ) {}

  newTabId(): string {
    return `${this.id}.${++this.#tabs}`;
  }

  /** Takes every node's latest heartbeat, as read at this time. */
  update(aliveAt: ReadonlyMap<string, Instant>, readAt: Instant): void {
    this.#aliveAt = aliveAt;
    this.#readAt = readAt;
  }

  hasRemoteTabs(room: Room): boolean {
    return (
      this.hasOtherWriters &&
      room.members.some(({ tabs }) => tabs.some((tab) => nodeOf(tab) !== this.id))
    );
  }

  /** For a tab that this node doesn't serve: when it was last served, or null if it still is. */
  abandonedAt(tab: Tab): Instant | null {
    const node = nodeOf(tab);
    const { since } = tab;
    if (node === this.id) return since;
    const aliveAt = Math.max(since, this.#aliveAt.get(node) ?? 0);
    return this.hasOtherWriters && this.#readAt - aliveAt < SILENCE_MS ? null : aliveAt;
  }
}
