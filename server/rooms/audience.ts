import type { Instant } from "../../lib/basics/time";
import { misleadsRelease1, toRelease1 } from "../../lib/protocol/release-1";
import { startOf } from "../../lib/room/clock";
import { REFUSALS } from "../../lib/room/decision";
import type { RoomEvent, VisibleEvent } from "../../lib/room/events";
import { rulesOf } from "../../lib/room/modes";
import type { Reaction } from "../../lib/room/reactions";
import { memberOf, type PlayerId, type Room } from "../../lib/room/room";
import { viewOf } from "../../lib/room/view";
import type { Cell } from "../../lib/sudoku/grid";
import type { Connection } from "./connection";
import type { Names } from "./names";
import { Roster } from "./roster";
import type { Services } from "./services";
import type { UsedNumbers } from "./used-numbers";
import { hasStartedFor, visibleEvent, visibleRoomOf } from "./visibility";

/** A replica needs the numbers only of clients whose commands it may still hold. */
const CLIENTS_TOLD = 50;
/** Each goes to the whole room, and nobody could take in more. */
const REACTIONS_A_SECOND = 8;

/** The connections that follow a room on this node, and what each has been shown. */
export class Audience {
  /** For each, whether it has this round's puzzle. */
  readonly #connections = new Map<Connection, boolean>();
  readonly roster: Roster;
  #reactions = { since: -Infinity, count: 0 };
  #alarm: NodeJS.Timeout | undefined;

  constructor(
    private readonly source: { readonly room: Room; readonly numbers: UsedNumbers },
    private readonly names: Names,
    private readonly services: Pick<Services, "now" | "broadcast">,
  ) {
    this.roster = new Roster(source, () => this.#now(), services.broadcast);
  }

  get connections(): Connection[] {
    return [...this.#connections.keys()];
  }

  add(connection: Connection): void {
    this.#connections.set(connection, false);
    this.sendSnapshot(connection);
    this.roster.greet(connection);
    this.#seeOutIfRemoved(connection);
    this.#setAlarm();
  }

  remove(connection: Connection): void {
    this.#connections.delete(connection);
    this.roster.remove(connection);
    if (this.#connections.size === 0) clearTimeout(this.#alarm);
  }

  sendSnapshot(connection: Connection): void {
    if (!this.#connections.has(connection)) return;
    const chat = this.source.room.chat.filter(({ seq }) => seq >= connection.chatFrom);
    const room = { ...this.source.room, chat };
    const now = this.#now();
    const visible = visibleRoomOf(room, this.names.in(room), connection.player, now);
    const numbers = this.source.numbers.of(connection.player).slice(-CLIENTS_TOLD);
    const common = { seq: room.seq, now, view: viewOf(visible, now) };
    this.#connections.set(connection, visible.room.givens !== null);
    connection.channel.send(
      "snapshot",
      connection.isPage
        ? { ...common, replica: { visible, numbers, player: connection.handshake.device?.player } }
        : { ...common, replica: { sight: toRelease1(visible, now), numbers } },
    );
  }

  point(player: PlayerId, cell: Cell): void {
    this.services.broadcast(this.connections, "point", { player, cell });
  }

  react(player: PlayerId, reaction: Reaction): void {
    if (performance.now() - this.#reactions.since >= 1000)
      this.#reactions = { since: performance.now(), count: 0 };
    if (++this.#reactions.count <= REACTIONS_A_SECOND)
      this.services.broadcast(this.connections, "react", { player, reaction });
  }

  publish(events: readonly RoomEvent[]): void {
    const { room } = this.source;
    const nameOf = (player: PlayerId): string => this.names.of(room, player);
    const seenBy = (viewer: PlayerId | null): VisibleEvent[] =>
      events.map((event) => visibleEvent(event, room.mode, nameOf, viewer));
    const { hasTeamBoard } = rulesOf(room);
    const others: Connection[] = [];
    for (const connection of this.#connections.keys()) {
      const { player, channel } = connection;
      const hasOwnMove =
        !hasTeamBoard && events.some((event) => event.type === "move" && event.member === player);
      if (hasOwnMove) channel.send("events", seenBy(player));
      else others.push(connection);
    }
    this.services.broadcast(others, "events", seenBy(null));
    if (events.some(misleadsRelease1)) {
      for (const each of this.connections)
        if (each.handshake.stayed !== undefined) this.sendSnapshot(each);
    }
    if (events.every(({ type }) => type === "move")) return;

    // Connecting again tells a deleted player's page what has happened, which is no removal by a host.
    const deleted = events.flatMap((event) => (event.type === "forgotten" ? [event.member] : []));
    for (const { player, channel } of this.connections)
      if (deleted.includes(player)) channel.drop();

    this.roster.follow(events);
    if (events.some(({ type }) => type === "round"))
      for (const connection of this.#connections.keys()) this.#connections.set(connection, false);
    this.#lookOver();
  }

  /** Shows everyone the room afresh. */
  refresh(): void {
    for (const connection of this.#connections.keys()) {
      this.sendSnapshot(connection);
      this.roster.greet(connection);
    }
    this.#lookOver();
  }

  #now(): Instant {
    return Math.max(this.services.now(), this.source.room.at);
  }

  #seeOutIfRemoved({ player, channel }: Connection): void {
    if (memberOf(this.source.room, player)?.role === "removed")
      channel.close({ code: "removed", message: REFUSALS.removed });
  }

  /** Sees out those who were removed, and hands the puzzle to those whose start has come. */
  #lookOver(): void {
    for (const [connection, hasPuzzle] of this.#connections) {
      this.#seeOutIfRemoved(connection);
      if (!hasPuzzle && hasStartedFor(this.source.room, connection.player, this.#now()))
        this.sendSnapshot(connection);
    }
    this.#setAlarm();
  }

  #setAlarm(): void {
    clearTimeout(this.#alarm);
    const starts = [...this.#connections].flatMap(([{ player }, hasPuzzle]) =>
      hasPuzzle ? [] : (startOf(this.source.room, player) ?? []),
    );
    // Looking again each second keeps up with a clock that is corrected meanwhile.
    if (starts.length > 0)
      this.#alarm = setTimeout(
        () => this.#lookOver(),
        Math.min(1000, Math.min(...starts) - this.#now()),
      ).unref();
  }
}
