import type { Instant } from "../../lib/basics/time";
import type { WireError } from "../../lib/protocol/errors";
import type { ServerMessages } from "../../lib/protocol/socket";
import { startOf } from "../../lib/room/clock";
import { REFUSALS } from "../../lib/room/decision";
import type { RoomEvent, VisibleEvent } from "../../lib/room/events";
import { memberOf, type PlayerId, type Room } from "../../lib/room/room";
import { viewOf } from "../../lib/room/visible-room";
import type { UsedNumbers } from "./used-numbers";
import { hasStartedFor, visibleEvent, visibleRoomOf } from "./views";

/** One connection to a room. */
export interface Tab {
  readonly player: PlayerId;
  send<Name extends keyof ServerMessages>(
    name: Name,
    message: Parameters<ServerMessages[Name]>[0],
  ): void;
  close(why: WireError): void;
}

/** The tabs that watch a room on this node, and what each has been shown. */
export class Audience {
  /** For each tab, whether it has this round's puzzle. */
  readonly #tabs = new Map<Tab, boolean>();
  #alarm: NodeJS.Timeout | undefined;

  constructor(
    private readonly source: { readonly room: Room; readonly numbers: UsedNumbers },
    private readonly now: () => Instant,
  ) {}

  get tabs(): Tab[] {
    return [...this.#tabs.keys()];
  }

  add(tab: Tab): void {
    this.#tabs.set(tab, false);
    this.sendSnapshot(tab);
    this.#setAlarm();
  }

  remove(tab: Tab): void {
    this.#tabs.delete(tab);
    if (this.#tabs.size === 0) clearTimeout(this.#alarm);
  }

  sendSnapshot(tab: Tab): void {
    if (!this.#tabs.has(tab)) return;
    const { room, numbers } = this.source;
    const now = this.#now();
    const visible = visibleRoomOf(room, tab.player, now);
    this.#tabs.set(tab, visible.room.givens !== null);
    tab.send("snapshot", {
      seq: room.seq,
      now,
      view: viewOf(visible, now),
      replica: { visible, numbers: numbers.of(tab.player) },
    });
  }

  tell<Name extends "presence" | "whereabouts" | "point">(
    name: Name,
    message: Parameters<ServerMessages[Name]>[0],
  ): void {
    for (const tab of this.#tabs.keys()) tab.send(name, message);
  }

  publish(events: readonly RoomEvent[]): void {
    const { mode } = this.source.room;
    const seenBy = (viewer: PlayerId | null): VisibleEvent[] =>
      events.map((event) =>
        visibleEvent(event, mode, event.type === "move" && event.member === viewer),
      );
    // Most tabs get the very same list, which then is encoded only once.
    const common = seenBy(null);
    for (const tab of this.#tabs.keys()) {
      const hasMoved =
        mode !== "coop" &&
        events.some((event) => event.type === "move" && event.member === tab.player);
      tab.send("events", hasMoved ? seenBy(tab.player) : common);
    }
    if (events.every(({ type }) => type === "move")) return;
    if (events.some(({ type }) => type === "round"))
      for (const tab of this.#tabs.keys()) this.#tabs.set(tab, false);
    this.#review();
  }

  /** Shows everyone the room afresh. */
  refresh(): void {
    for (const tab of this.#tabs.keys()) this.sendSnapshot(tab);
    this.#review();
  }

  #now(): Instant {
    return Math.max(this.now(), this.source.room.at);
  }

  /** Sees out those who were removed, and hands the puzzle to those whose start has come. */
  #review(): void {
    const { room } = this.source;
    for (const [tab, hasPuzzle] of this.#tabs) {
      if (memberOf(room, tab.player)?.role === "removed")
        tab.close({ code: "removed", message: REFUSALS.removed });
      else if (!hasPuzzle && hasStartedFor(room, tab.player, this.#now())) this.sendSnapshot(tab);
    }
    this.#setAlarm();
  }

  #setAlarm(): void {
    clearTimeout(this.#alarm);
    const starts = [...this.#tabs].flatMap(([tab, hasPuzzle]) =>
      hasPuzzle ? [] : (startOf(this.source.room, tab.player) ?? []),
    );
    // Looking again each second keeps up with a clock that is corrected meanwhile.
    if (starts.length > 0)
      this.#alarm = setTimeout(
        () => this.#review(),
        Math.min(1000, Math.min(...starts) - this.#now()),
      ).unref();
  }
}
