import type { Instant } from "../../lib/basics/time";
import { Problem } from "../../lib/protocol/errors";
import type { Whereabouts } from "../../lib/protocol/socket";
import { countShown } from "../../lib/room/attendance";
import { REFUSALS } from "../../lib/room/decision";
import type { EventBody } from "../../lib/room/events";
import type { RoomKey } from "../../lib/room/key";
import { rulesOf } from "../../lib/room/modes";
import { awaitedIn } from "../../lib/room/places";
import { isDueToStart } from "../../lib/room/quick-race";
import type { Reaction } from "../../lib/room/reactions";
import { memberOf, type PlayerId, type Room } from "../../lib/room/room";
import type { Cell } from "../../lib/sudoku/grid";
import { pacer } from "../pacer";
import { admission, chatStart } from "./admission";
import type { Arrivals } from "./arrivals";
import { Audience } from "./audience";
import { CommandHandler } from "./command-handler";
import { playComputers } from "./computer-play";
import { type Channel, Connection, type Handshake } from "./connection";
import type { Draft } from "./draft";
import type { RoomId } from "./log";
import { bringsName, Names } from "./names";
import { RoomQueue } from "./queue";
import { startIfDue } from "./quick-start";
import type { NodeMessage, Services } from "./services";
import { Upkeep } from "./upkeep";

/** A thousand rooms' computers may be due to move in one second. */
const inTurnToBeTended = pacer(8);

/** A room in memory: its queue, its connections and its audience, working together. */
export class LiveRoom {
  readonly commands: CommandHandler;
  readonly #queue: RoomQueue;
  readonly #names: Names;
  readonly #audience: Audience;
  readonly #upkeep: Upkeep;
  /** By tab id, from the handshake until the log says that they have gone. */
  readonly #connections = new Map<string, Connection>();
  #usedAt: Instant;
  #isTending = false;

  constructor(
    readonly id: RoomId,
    private readonly key: RoomKey,
    private readonly services: Services,
    arrivals: Arrivals,
  ) {
    this.#names = new Names(services.namesOf);
    this.#queue = new RoomQueue(id, key, services, {
      prepare: (room, events) => this.#names.fetch(room, events),
      committed: (events, isOwn) => {
        this.#names.forget(events);
        this.#audience.publish(events);
        if (!isOwn) return;
        // A node with no tab here needs no moves: it catches up when it next writes.
        if (services.nodes.shares(this.room) || events.some(({ type }) => type !== "move"))
          services.otherNodes.spread(id, { type: "events", events });
        services.onCommitted(this.room, events);
      },
      reloaded: () => this.#audience.refresh(),
    });
    this.#audience = new Audience(this.#queue, this.#names, services);
    this.#upkeep = new Upkeep(this.#connections, services);
    this.commands = new CommandHandler(id, this.#queue, this.#upkeep, services, arrivals);
    this.#usedAt = services.now();
  }

  get room(): Room {
    return this.#queue.room;
  }

  /** Those that are open. */
  get connections(): Connection[] {
    return this.#audience.connections;
  }

  get isBusy(): boolean {
    return this.#queue.waiting > 0;
  }

  get isInUse(): boolean {
    return this.isBusy || this.#connections.size > 0;
  }

  /** How long it has had no use. */
  idleMs(): number {
    return this.isInUse ? 0 : this.services.now() - this.#usedAt;
  }

  /**
   * Lets somebody in, opening the room if they are the first. Throws if they are refused. They hear
   * nothing until they `enter`, and must `leave` in any case.
   */
  async admit(
    handshake: Handshake,
    channel: Channel,
    beforeOpening?: () => Promise<void>,
  ): Promise<Connection> {
    const { nodes, now } = this.services;
    const connection = new Connection(nodes.newTabId(), handshake, channel, now);
    const others = [...this.#connections.values()].filter(
      ({ player }) => player === connection.player,
    );
    // A page that connects again has given up on its last connection, which may not have noticed yet.
    for (const other of others.filter((each) => connection.replaces(each))) {
      void this.leave(other, true);
      other.channel.drop();
    }
    this.#usedAt = now();
    this.#connections.set(connection.id, connection);
    if (!this.#names.known.has(connection.player))
      this.#names.known.set(connection.player, handshake.player.name);
    try {
      await this.#queue.take((draft) =>
        this.#recordArrival(draft, connection, others, beforeOpening),
      );
      return connection;
    } catch (error) {
      this.#connections.delete(connection.id);
      throw error;
    }
  }

  enter(connection: Connection): void {
    if (!connection.departure) this.#audience.add(connection);
  }

  async leave(connection: Connection, fellSilent = false): Promise<void> {
    if (connection.departure) return;
    this.#usedAt = this.services.now();
    connection.leave(fellSilent);
    this.#audience.remove(connection);
    await this.#runUpkeep();
  }

  /** Records something that no command caused. */
  record(events: (room: Room) => readonly EventBody[]): Promise<void> {
    return this.#queue.write((draft) => {
      draft.record(events(draft.room));
      this.#upkeep.run(draft);
    });
  }

  /** Records all that has come about in a room that nobody has been in, its computers' moves too. */
  bringUpToDate(): Promise<void> {
    return this.#queue.write((draft) => {
      playComputers(draft);
      this.#upkeep.run(draft);
    });
  }

  /** Shows a player's name, if the room has them under another. */
  async rename(player: PlayerId, name: string): Promise<void> {
    if ((this.#names.known.get(player) ?? name) === name) return;
    this.#names.known.set(player, name);
    await this.record((room) =>
      player in this.#names.in(room) ? [{ type: "renamed", member: player }] : [],
    );
  }

  async sync(connection: Connection): Promise<void> {
    // With the store away, the last committed state is still the best there is.
    await this.catchUp();
    this.#audience.sendSnapshot(connection);
  }

  catchUp(): Promise<void> {
    return this.#queue.catchUp().catch(this.services.onError);
  }

  async locate(connection: Connection, { away, cell, madeAt }: Whereabouts): Promise<void> {
    // In a race, where somebody is looking is their own business.
    if (this.#isOnTeamBoard(connection))
      this.#share({ type: "cursor", player: connection.player, cell });
    if (away === connection.lastSaidAway) return;
    connection.lastSaidAway = away;
    const since = connection.dateOf(madeAt);
    const change = (): void => {
      connection.away = away;
      connection.awaySince = since;
    };
    // In its own turn, so that a hiding and a showing that arrive together are both recorded.
    await this.#queue
      .write((draft) => {
        change();
        this.#upkeep.run(draft);
      })
      .catch((error: unknown) => {
        change();
        this.services.onError(error);
      });
  }

  point(connection: Connection, cell: Cell): void {
    if (this.#isOnTeamBoard(connection))
      this.#share({ type: "point", player: connection.player, cell });
  }

  react({ player }: Connection, reaction: Reaction): void {
    if (!rulesOf(this.key).isShared) throw new Problem("wrong-mode", REFUSALS["wrong-mode"]);
    if (!this.room.options.chat) throw new Problem("chat-off", REFUSALS["chat-off"]);
    this.#share({ type: "react", player, reaction });
  }

  async caughtUp(connection: Connection, at: Instant): Promise<void> {
    connection.onCaughtUp(at);
    if (awaitedIn(this.room).members.some(({ id }) => id === connection.player))
      await this.#runUpkeep();
  }

  hear(message: NodeMessage): void {
    if (message.type === "cursor") this.#audience.roster.moveCursor(message.player, message.cell);
    else if (message.type === "point") this.#audience.point(message.player, message.cell);
    else if (message.type === "react") this.#audience.react(message.player, message.reaction);
    // Names have to be looked up, as they are on reading the log.
    else if (message.events.some(bringsName) || !this.#queue.hear(message.events))
      void this.catchUp();
  }

  /** What time alone brings about. Called every second or so. */
  tend(): void {
    const logged = new Set(this.room.members.flatMap(({ tabs }) => tabs.map(({ id }) => id)));
    for (const { id, departure } of this.#connections.values()) {
      if (departure && !logged.has(id)) this.#connections.delete(id);
    }
    // Another node has taken this one for dead and closed its tabs, or has deleted the room's player.
    for (const { id, channel } of this.connections) if (!logged.has(id)) channel.drop();

    const now = this.services.now();
    const isDue = this.#upkeep.isDue(this.room, now) || isDueToStart(this.room, now);
    if (this.#isTending || !isDue) return;
    this.#isTending = true;
    void inTurnToBeTended()
      .then(() =>
        this.#queue.take(async (draft) => {
          this.#upkeep.run(draft);
          await startIfDue(this.services, draft);
        }),
      )
      .catch(this.services.onError)
      .finally(() => (this.#isTending = false));
  }

  async #recordArrival(
    draft: Draft,
    connection: Connection,
    others: readonly Connection[],
    beforeOpening?: () => Promise<void>,
  ): Promise<void> {
    const isFirst = draft.room.seq === 0;
    if (isFirst) await beforeOpening?.();
    const deal = isFirst ? await this.services.dealer.first(this.key) : null;
    this.#upkeep.recordFacts(draft);
    const arrival = await admission(this.services, this.id, draft, connection);
    connection.chatFrom = await chatStart(
      this.services,
      this.id,
      this.key,
      draft,
      connection.player,
    );
    connection.follow(memberOf(draft.room, connection.player), others);
    draft.record(deal ? draft.opening(1, deal, arrival) : arrival);
    draft.record(
      countShown(draft.room, connection.player, connection.shownIn(draft.room.round), draft.now()),
    );
    this.#upkeep.run(draft);
  }

  #runUpkeep(): Promise<void> {
    return this.#queue.write((draft) => this.#upkeep.run(draft)).catch(this.services.onError);
  }

  #share(message: NodeMessage): void {
    this.hear(message);
    if (this.services.nodes.shares(this.room)) this.services.otherNodes.spread(this.id, message);
  }

  #isOnTeamBoard({ player }: Connection): boolean {
    return rulesOf(this.key).hasTeamBoard && memberOf(this.room, player)?.role === "player";
  }
}
