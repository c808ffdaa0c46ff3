import type { Instant } from "@/lib/basics/time";
import type { RoomKey } from "@/lib/links/key";
import { Problem } from "@/lib/protocol/errors";
import type { Whereabouts } from "@/lib/protocol/socket";
import type { Profile } from "@/lib/room/avatars";
import { REFUSALS } from "@/lib/room/decision";
import type { EventBody } from "@/lib/room/events";
import { modeOf } from "@/lib/room/modes";
import { awaitedPlayers } from "@/lib/room/race/places";
import { isDueToStart } from "@/lib/room/race/quick-race";
import type { Reaction } from "@/lib/room/reactions";
import { memberOf, sharesBoard, type PlayerId, type Room } from "@/lib/room/room";
import { startIfImmediate } from "@/lib/room/rounds";
import { countTimeShown } from "@/lib/room/time/clock-events";
import type { Cell } from "@/lib/sudoku/grid";
import type { RoomId } from "../log/room-log";
import type { NodeMessage } from "../runtime/cluster";
import { createPacer } from "../runtime/pacer";
import type { ArrivalTimes } from "./commands/arrival-times";
import { CommandHandler } from "./commands/command-handler";
import { playComputers } from "./computer-play";
import { Audience } from "./connections/audience";
import { type Channel, Connection, type Handshake } from "./connections/connection";
import { firstVisibleChatSeq, joinEvents } from "./connections/join";
import { isNameEvent, NameCache } from "./connections/name-cache";
import type { RoomDependencies } from "./dependencies";
import type { Draft } from "./draft";
import { RoomQueue } from "./queue";
import { startIfDue } from "./quick-start";
import { Upkeep } from "./upkeep";

/** A thousand rooms' computers may be due to move in one second. */
const paceTicks = createPacer(8);

/** A room in memory: its queue, its connections and its audience, working together. */
export class LiveRoom {
  readonly commands: CommandHandler;
  readonly #queue: RoomQueue;
  readonly #names: NameCache;
  readonly #audience: Audience;
  readonly #upkeep: Upkeep;
  /** By tab id, from the handshake until the log says that they have gone. */
  readonly #connections = new Map<string, Connection>();
  #usedAt: Instant;
  #isTicking = false;

  constructor(
    readonly id: RoomId,
    private readonly key: RoomKey,
    private readonly deps: RoomDependencies,
    arrivals: ArrivalTimes,
  ) {
    this.#names = new NameCache(deps.profilesOf);
    this.#queue = new RoomQueue(id, key, deps, {
      prepare: async (room, events) => {
        if (room.givens !== this.room.givens) await deps.dealer.solveAhead(room);
        await this.#names.load(room, events);
      },
      committed: (events, isOwn) => {
        this.#names.clearDeleted(events);
        this.#audience.publish(events);
        if (!isOwn) return;
        // A node with no tab here needs no moves: it catches up when it next writes.
        if (deps.nodes.hasRemoteTabs(this.room) || events.some(({ type }) => type !== "move"))
          deps.otherNodes.publish(id, { type: "events", events });
        if (events.some(({ type }) => type === "solved"))
          void deps.bus.publish({ type: "finished", room: this.room });
      },
      reloaded: () => this.#audience.refresh(),
    });
    this.#audience = new Audience(this.#queue, this.#names, deps);
    this.#upkeep = new Upkeep(this.#connections, deps);
    this.commands = new CommandHandler(id, this.#queue, this.#upkeep, deps, arrivals);
    this.#usedAt = deps.now();
  }

  get room(): Room {
    return this.#queue.room;
  }

  get connections(): Connection[] {
    return this.#audience.connections;
  }

  get isBusy(): boolean {
    return this.#queue.waiting > 0;
  }

  get isInUse(): boolean {
    return this.isBusy || this.#connections.size > 0;
  }

  /** How long it has been unused. */
  idleMs(): number {
    return this.isInUse ? 0 : this.deps.now() - this.#usedAt;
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
    const { nodes, now } = this.deps;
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
      this.#names.known.set(connection.player, handshake.player);
    try {
      await this.#queue.run((draft) => this.#recordJoin(draft, connection, others, beforeOpening));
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
    this.#usedAt = this.deps.now();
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

  /** Brings an empty room up to the present, including its computers' moves. */
  fastForward(): Promise<void> {
    return this.#queue.write((draft) => {
      playComputers(draft);
      this.#upkeep.run(draft);
    });
  }

  async changeProfile(player: PlayerId, profile: Profile): Promise<void> {
    const { known } = this.#names;
    const before = known.get(player) ?? profile;
    if (before.name === profile.name && before.avatar === profile.avatar) return;
    known.set(player, profile);
    try {
      await this.record((room) =>
        player in this.#names.in(room).names ? [{ type: "renamed", member: player }] : [],
      );
    } catch (error) {
      // Otherwise the next attempt would find nothing to do.
      if (known.get(player) === profile) known.set(player, before);
      throw error;
    }
  }

  async sync(connection: Connection): Promise<void> {
    // If the store is down, this sends the last committed state.
    await this.catchUp();
    this.#audience.sendSnapshot(connection);
  }

  catchUp(): Promise<void> {
    return this.#queue.catchUp().catch(this.deps.onError);
  }

  async setWhereabouts(connection: Connection, { away, cell, madeAt }: Whereabouts): Promise<void> {
    // A cursor is for teammates alone.
    if (this.#isOnTeamBoard(connection))
      this.#broadcast({ type: "cursor", player: connection.player, cell });
    if (away === connection.reportedAway) return;
    connection.reportedAway = away;
    const since = connection.delayedTime(madeAt);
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
        this.deps.onError(error);
      });
  }

  point(connection: Connection, cell: Cell): void {
    if (this.#isOnTeamBoard(connection))
      this.#broadcast({ type: "point", player: connection.player, cell });
  }

  react({ player }: Connection, reaction: Reaction): void {
    if (!modeOf(this.key).isShared) throw new Problem("wrong-mode", REFUSALS["wrong-mode"]);
    if (!this.room.options.chat) throw new Problem("chat-off", REFUSALS["chat-off"]);
    this.#broadcast({ type: "react", player, reaction });
  }

  async caughtUp(connection: Connection, at: Instant): Promise<void> {
    connection.onCaughtUp(at);
    if (awaitedPlayers(this.room).members.some(({ id }) => id === connection.player))
      await this.#runUpkeep();
  }

  onNodeMessage(message: NodeMessage): void {
    if (message.type === "cursor") this.#audience.presence.moveCursor(message.player, message.cell);
    else if (message.type === "point") this.#audience.point(message.player, message.cell);
    else if (message.type === "react") this.#audience.react(message.player, message.reaction);
    // Names have to be looked up, as they are on reading the log.
    else if (message.events.some(isNameEvent) || !this.#queue.applyRemote(message.events))
      void this.catchUp();
  }

  /** Does whatever has become due. Call this about once a second. */
  tick(): void {
    const logged = new Set(this.room.members.flatMap(({ tabs }) => tabs.map(({ id }) => id)));
    for (const { id, departure } of this.#connections.values()) {
      if (departure && !logged.has(id)) this.#connections.delete(id);
    }
    // Another node took this one for dead and closed its tabs, or deleted the room's player.
    for (const { id, channel } of this.connections) if (!logged.has(id)) channel.drop();

    const now = this.deps.now();
    const isDue = this.#upkeep.isDue(this.room, now) || isDueToStart(this.room, now);
    if (this.#isTicking || !isDue) return;
    this.#isTicking = true;
    void paceTicks()
      .then(() =>
        this.#queue.run(async (draft) => {
          this.#upkeep.run(draft);
          await startIfDue(this.deps, draft);
        }),
      )
      .catch(this.deps.onError)
      .finally(() => (this.#isTicking = false));
  }

  async #recordJoin(
    draft: Draft,
    connection: Connection,
    others: readonly Connection[],
    beforeOpening?: () => Promise<void>,
  ): Promise<void> {
    const isFirst = draft.room.seq === 0;
    if (isFirst) await beforeOpening?.();
    const deal = isFirst ? await this.deps.dealer.first(this.key) : null;
    this.#upkeep.recordFacts(draft);
    const arrival = await joinEvents(this.deps, this.id, draft, connection);
    connection.chatFrom = await firstVisibleChatSeq(
      this.deps,
      this.id,
      this.key,
      draft,
      connection.player,
    );
    connection.resumeFrom(memberOf(draft.room, connection.player), others);
    draft.record(
      deal
        ? [
            { type: "round", round: 1, ...deal },
            ...arrival,
            ...startIfImmediate(draft.room, draft.now()),
          ]
        : arrival,
    );
    draft.record(
      countTimeShown(
        draft.room,
        connection.player,
        connection.shownIn(draft.room.round),
        draft.now(),
      ),
    );
    this.#upkeep.run(draft);
  }

  #runUpkeep(): Promise<void> {
    return this.#queue.write((draft) => this.#upkeep.run(draft)).catch(this.deps.onError);
  }

  #broadcast(message: NodeMessage): void {
    this.onNodeMessage(message);
    if (this.deps.nodes.hasRemoteTabs(this.room)) this.deps.otherNodes.publish(this.id, message);
  }

  #isOnTeamBoard({ player }: Connection): boolean {
    return sharesBoard(this.room, player) && memberOf(this.room, player)?.role === "player";
  }
}
