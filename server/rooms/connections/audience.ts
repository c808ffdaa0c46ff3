import type { Instant } from "@/lib/basics/time";
import type { Profile } from "@/lib/room/avatars";
import { REFUSALS } from "@/lib/room/decision";
import type { RoomEvent } from "@/lib/room/events";
import type { Reaction } from "@/lib/room/reactions";
import { boardIdOf, memberOf, teamOf, type PlayerId, type Room } from "@/lib/room/room";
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
import { hasStartedFor, isInsider, visibleEvent, visibleRoomOf } from "./visibility";

/** A replica needs the numbers only of clients whose commands it may still hold. */
const MAX_CLIENT_NUMBERS = 50;
/** Further reactions are dropped, since each is sent to the whole room. */
const REACTIONS_A_SECOND = 8;

/** The connections that follow a room on this node, and what each has been shown. */
export class Audience {
  /** For each, the board that its last snapshot had, and whether it has this round's puzzle. */
  readonly #connections = new Map<Connection, { board: string; hasPuzzle: boolean }>();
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
    this.#connections.set(connection, { board: "", hasPuzzle: false });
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
    this.#connections.set(connection, {
      board: boardIdOf(room, connection.player),
      hasPuzzle: visible.room.givens !== null,
    });
    channel.send("snapshot", {
      seq: room.seq,
      now,
      view: viewOf(visible, now),
      replica: options.version === undefined ? undefined : replica,
    });
  }

  point(player: PlayerId, cell: Cell): void {
    const team = teamOf(this.source.room, player);
    const watching = this.connections.filter((each) => team.some(({ id }) => id === each.player));
    this.deps.broadcast(watching, "point", { player, cell });
  }

  react(player: PlayerId, reaction: Reaction): void {
    if (this.#reactions.length < REACTIONS_A_SECOND) this.#reactions.push({ player, reaction });
    void this.#reactionThrottle.run();
  }

  publish(events: readonly RoomEvent[]): void {
    const { room } = this.source;
    const profileOf = (player: PlayerId): Profile => this.names.of(room, player);
    const forOutsiders = events.map((event) => visibleEvent(event, profileOf));
    // Those who see the same events share one message. The key says which they see whole.
    const groups = new Map<string, Connection[]>();
    for (const [connection, { board }] of this.#connections) {
      // Somebody who has just changed boards sees neither until their snapshot.
      const hasMoved = board !== boardIdOf(room, connection.player);
      const key = events
        .map((event) => Number(!hasMoved && isInsider(room, connection.player, event)))
        .join("");
      const group = groups.get(key);
      if (group) group.push(connection);
      else groups.set(key, [connection]);
    }
    for (const [key, group] of groups)
      this.deps.broadcast(
        group,
        "events",
        events.map((event, index) => (key[index] === "1" ? event : forOutsiders[index])),
      );
    if (events.every(({ type }) => type === "move")) return;

    // A deleted player's page learns of the deletion by reconnecting. It must not be told that the host
    // removed them.
    const deleted = events.flatMap((event) => (event.type === "forgotten" ? [event.member] : []));
    for (const { player, channel } of this.connections)
      if (deleted.includes(player)) channel.drop();

    this.presence.onEvents(events);
    if (events.some(({ type }) => type === "round"))
      for (const shown of this.#connections.values()) shown.hasPuzzle = false;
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

  /** Disconnects removed members, and sends a snapshot to those whose start has come or whose team has changed. */
  #syncConnections(): void {
    const { room } = this.source;
    for (const [connection, { board, hasPuzzle }] of this.#connections) {
      const { player } = connection;
      this.#disconnectIfRemoved(connection);
      if (
        board !== boardIdOf(room, player) ||
        (!hasPuzzle && hasStartedFor(room, player, this.#now()))
      )
        this.sendSnapshot(connection);
    }
    this.#scheduleStart();
  }

  #scheduleStart(): void {
    clearTimeout(this.#startTimer);
    const starts = [...this.#connections].flatMap(([{ player }, { hasPuzzle }]) =>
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
