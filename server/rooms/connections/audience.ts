import type { Instant } from "@/lib/basics/time";
import type { Profile } from "@/lib/room/avatars";
import { REFUSALS } from "@/lib/room/decision";
import type { RoomEvent, VisibleEvent } from "@/lib/room/events";
import { modeOf } from "@/lib/room/modes";
import type { Reaction } from "@/lib/room/reactions";
import { memberOf, type PlayerId, type Room } from "@/lib/room/room";
import { startOf } from "@/lib/room/time/clock";
import { viewOf } from "@/lib/room/view/view";
import type { Cell } from "@/lib/sudoku/grid";
import { say } from "@/lib/words/words";
import type { UsedNumbers } from "../../log/used-numbers";
import { Throttle } from "../../runtime/throttle";
import type { RoomDependencies } from "../dependencies";
import type { Connection } from "./connection";
import type { NameCache } from "./name-cache";
import { PresenceBroadcaster } from "./presence-broadcaster";
import { hasStartedFor, visibleEvent, visibleRoomOf } from "./visibility";

/** A replica needs the numbers only of clients whose commands it may still hold. */
const MAX_CLIENT_NUMBERS = 50;
/** Further reactions are dropped, since each is sent to the whole room. */
const REACTIONS_A_SECOND = 8;

/** The connections that follow a room on this node, and what each has been shown. */
export class Audience {
  /** For each, whether it has this round's puzzle. */
  readonly #connections = new Map<Connection, boolean>();
  readonly presence: PresenceBroadcaster;
  readonly #reactions: { player: PlayerId; reaction: Reaction }[] = [];
  readonly #reactionThrottle = new Throttle(
    () => this.#sendReactions(),
    (_, sent = 0) => (1000 * sent) / REACTIONS_A_SECOND,
  );
  #startTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly source: { readonly room: Room; readonly numbers: UsedNumbers },
    private readonly names: NameCache,
    private readonly deps: Pick<RoomDependencies, "now" | "broadcast">,
  ) {
    this.presence = new PresenceBroadcaster(source, () => this.#now(), deps.broadcast);
  }

  get connections(): Connection[] {
    return [...this.#connections.keys()];
  }

  add(connection: Connection): void {
    this.#connections.set(connection, false);
    this.sendSnapshot(connection);
    this.presence.sendAll(connection);
    this.#disconnectIfRemoved(connection);
    this.#scheduleStart();
  }

  remove(connection: Connection): void {
    this.#connections.delete(connection);
    this.presence.remove(connection);
    if (this.#connections.size === 0) clearTimeout(this.#startTimer);
  }

  sendSnapshot(connection: Connection): void {
    if (!this.#connections.has(connection)) return;
    const chat = this.source.room.chat.filter(({ seq }) => seq >= connection.chatFrom);
    const room = { ...this.source.room, chat };
    const now = this.#now();
    const visible = visibleRoomOf(room, this.names.in(room), connection.player, now);
    const numbers = this.source.numbers.of(connection.player).slice(-MAX_CLIENT_NUMBERS);
    const { options, handshake, channel } = connection;
    const replica = { visible, numbers, player: handshake.device?.player };
    this.#connections.set(connection, visible.room.givens !== null);
    channel.send("snapshot", {
      seq: room.seq,
      now,
      view: viewOf(visible, now),
      replica: options.version === undefined ? undefined : replica,
    });
  }

  point(player: PlayerId, cell: Cell): void {
    this.deps.broadcast(this.connections, "point", { player, cell });
  }

  react(player: PlayerId, reaction: Reaction): void {
    if (this.#reactions.length < REACTIONS_A_SECOND) this.#reactions.push({ player, reaction });
    void this.#reactionThrottle.run();
  }

  publish(events: readonly RoomEvent[]): void {
    const { room } = this.source;
    const profileOf = (player: PlayerId): Profile => this.names.of(room, player);
    const seenBy = (viewer: PlayerId | null): VisibleEvent[] =>
      events.map((event) => visibleEvent(event, room.mode, profileOf, viewer));
    const { hasTeamBoard } = modeOf(room);
    const others: Connection[] = [];
    for (const connection of this.#connections.keys()) {
      const { player, channel } = connection;
      const hasOwnMove =
        !hasTeamBoard && events.some((event) => event.type === "move" && event.member === player);
      if (hasOwnMove) channel.send("events", seenBy(player));
      else others.push(connection);
    }
    this.deps.broadcast(others, "events", seenBy(null));
    if (events.every(({ type }) => type === "move")) return;

    // A deleted player's page learns of the deletion by reconnecting. It must not be told that the host
    // removed them.
    const deleted = events.flatMap((event) => (event.type === "forgotten" ? [event.member] : []));
    for (const { player, channel } of this.connections)
      if (deleted.includes(player)) channel.drop();

    this.presence.onEvents(events);
    if (events.some(({ type }) => type === "round"))
      for (const connection of this.#connections.keys()) this.#connections.set(connection, false);
    this.#syncConnections();
  }

  /** Sends everyone a new snapshot. */
  refresh(): void {
    for (const connection of this.#connections.keys()) {
      this.sendSnapshot(connection);
      this.presence.sendAll(connection);
    }
    this.#syncConnections();
  }

  #sendReactions(): number {
    const reactions = this.#reactions.splice(0);
    for (const reaction of reactions) this.deps.broadcast(this.connections, "react", reaction);
    return reactions.length;
  }

  #now(): Instant {
    return Math.max(this.deps.now(), this.source.room.at);
  }

  #disconnectIfRemoved({ player, channel }: Connection): void {
    if (memberOf(this.source.room, player)?.role === "removed")
      channel.close({ code: "removed", message: say(REFUSALS.removed) });
  }

  /** Disconnects removed members, and sends the puzzle to those whose start has come. */
  #syncConnections(): void {
    for (const [connection, hasPuzzle] of this.#connections) {
      this.#disconnectIfRemoved(connection);
      if (!hasPuzzle && hasStartedFor(this.source.room, connection.player, this.#now()))
        this.sendSnapshot(connection);
    }
    this.#scheduleStart();
  }

  #scheduleStart(): void {
    clearTimeout(this.#startTimer);
    const starts = [...this.#connections].flatMap(([{ player }, hasPuzzle]) =>
      hasPuzzle ? [] : (startOf(this.source.room, player) ?? []),
    );
    // Check at least once a second, in case the clock is corrected.
    if (starts.length > 0)
      this.#startTimer = setTimeout(
        () => this.#syncConnections(),
        Math.min(1000, Math.min(...starts) - this.#now()),
      ).unref();
  }
}
