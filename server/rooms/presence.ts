import type { Instant } from "../../lib/basics/time";
import type { Attendee, Whereabouts } from "../../lib/protocol/socket";
import type { PlayerId } from "../../lib/room/room";

/** Who is in a room, on this node and on others. Never stored. */
export class Presence {
  readonly #here = new Map<object, Attendee>();
  readonly #elsewhere = new Map<string, { attendees: readonly Attendee[]; until: Instant }>();
  readonly #leftAt = new Map<PlayerId, Instant>();
  /** When the last person left; null if nobody has since the room was opened. */
  emptiedAt: Instant | null = null;

  constructor(private readonly openedAt: Instant) {}

  set(tab: object, player: PlayerId, { away, cell }: Whereabouts): void {
    // Last in the map, so that a player's cursor is that of the tab they last used.
    this.#here.delete(tab);
    this.#here.set(tab, { player, away, cell });
  }

  remove(tab: object, now: Instant): void {
    const attendee = this.#here.get(tab);
    this.#here.delete(tab);
    this.#noteLeaving(attendee ? [attendee] : [], now);
  }

  /** Takes another node's word until it expires. True if that is news. */
  hear(node: string, attendees: readonly Attendee[], now: Instant, until: Instant): boolean {
    const before = this.#elsewhere.get(node)?.attendees ?? [];
    if (attendees.length === 0) this.#elsewhere.delete(node);
    else this.#elsewhere.set(node, { attendees, until });
    this.#noteLeaving(before, now);
    return JSON.stringify(before) !== JSON.stringify(attendees);
  }

  /** Forgets nodes that have fallen silent. True if there were any. */
  expire(now: Instant): boolean {
    const silent = [...this.#elsewhere].filter(([, { until }]) => until < now);
    for (const [node] of silent) this.hear(node, [], now, now);
    return silent.length > 0;
  }

  local(): Attendee[] {
    return [...this.#here.values()];
  }

  /** One for each player: two tabs are one person, who is away only if both are. */
  attendees(): Attendee[] {
    const byPlayer = new Map<PlayerId, Attendee>();
    for (const attendee of [
      ...[...this.#elsewhere.values()].flatMap(({ attendees }) => attendees),
      ...this.#here.values(),
    ]) {
      if (!attendee.away || !byPlayer.has(attendee.player)) byPlayer.set(attendee.player, attendee);
    }
    return [...byPlayer.values()];
  }

  isConnected(player: PlayerId): boolean {
    for (const attendee of this.#here.values()) if (attendee.player === player) return true;
    return [...this.#elsewhere.values()].some(({ attendees }) =>
      attendees.some((attendee) => attendee.player === player),
    );
  }

  /** After a restart, everyone gets the grace from when the room was opened again. */
  wasHereWithin(player: PlayerId, graceMs: number, now: Instant): boolean {
    return this.isConnected(player) || now - (this.#leftAt.get(player) ?? this.openedAt) < graceMs;
  }

  #noteLeaving(attendees: readonly Attendee[], now: Instant): void {
    for (const { player } of attendees) this.#leftAt.set(player, now);
    if (attendees.length > 0 && this.#here.size + this.#elsewhere.size === 0) this.emptiedAt = now;
  }
}
