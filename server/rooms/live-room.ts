import type { Instant } from "../../lib/basics/time";
import { Problem } from "../../lib/protocol/errors";
import type { Whereabouts } from "../../lib/protocol/socket";
import { REFUSALS } from "../../lib/room/decision";
import type { EventBody } from "../../lib/room/events";
import { isShared, type RoomKey } from "../../lib/room/key";
import { memberOf, type Room } from "../../lib/room/room";
import { beginsAtOnce } from "../../lib/room/rounds";
import { admit, type Arrival, passHost } from "../../lib/room/seating";
import type { Cell } from "../../lib/sudoku/grid";
import { Audience, type Tab } from "./audience";
import { CommandHandler } from "./command-handler";
import type { Draft } from "./draft";
import type { RoomId } from "./log";
import { Presence } from "./presence";
import { RoomQueue } from "./queue";
import type { NodeMessage, Services } from "./services";

/** Long enough for a reload, or for a phone to send the link and come back. */
const HOST_GRACE_MS = 8000;
/** Shorter absences are reloads; or, where the leaving went unseen, time spent thinking. */
const SEEN_ABSENCE_MS = 1000;
const UNSEEN_ABSENCE_MS = 30_000;
const PRESENCE_LIFE_MS = 8000;

/** A room in memory: its queue, its audience and who is present, working together. */
export class LiveRoom {
  readonly commands: CommandHandler;
  readonly #queue: RoomQueue;
  readonly #audience: Audience;
  readonly #presence: Presence;
  #usedAt: Instant;

  constructor(
    readonly id: RoomId,
    private readonly key: RoomKey,
    private readonly services: Services,
  ) {
    this.#queue = new RoomQueue(id, key, services.log, services, {
      committed: (events, isOwn) => {
        this.#audience.publish(events);
        if (!isOwn) return;
        services.spread(id, { type: "events", events });
        services.onCommitted(this.room, events);
      },
      reloaded: () => this.#audience.refresh(),
    });
    this.#audience = new Audience(this.#queue, services.now);
    this.#usedAt = services.now();
    this.#presence = new Presence(this.#usedAt);
    this.commands = new CommandHandler(id, this.#queue, this.#presence, services);
  }

  get room(): Room {
    return this.#queue.room;
  }

  get tabs(): Tab[] {
    return this.#audience.tabs;
  }

  get isBusy(): boolean {
    return this.#queue.waiting > 0;
  }

  /** How long it has had no use. */
  idleMs(): number {
    return this.isBusy || this.tabs.length > 0 ? 0 : this.services.now() - this.#usedAt;
  }

  /** Makes somebody a member, opening the room if they are the first. Throws if they are refused. */
  async admit(
    arrival: Arrival & { readonly stayed: boolean },
    beforeOpening?: () => Promise<void>,
  ): Promise<void> {
    this.#usedAt = this.services.now();
    await this.#queue.take(async (draft) => {
      if (draft.room.seq === 0) {
        await beforeOpening?.();
        draft.openRound(1, await this.services.dealer.first(this.key), []);
      } else if (!arrival.stayed) draft.record(this.#absence(draft));
      const decision = admit(draft.room, arrival, (player) => this.#presence.isConnected(player));
      if (!decision.ok) throw new Problem(decision.refusal, REFUSALS[decision.refusal]);
      draft.record(decision.events);
    });
  }

  /** Records something that no command caused. */
  record(bodies: (room: Room) => readonly EventBody[]): Promise<void> {
    return this.#queue.take((draft) => draft.record(bodies(draft.room)));
  }

  enter(tab: Tab): void {
    this.#presence.set(tab, tab.player, { away: false, cell: null });
    this.#audience.add(tab);
    this.#announcePresence();
  }

  leave(tab: Tab): void {
    this.#usedAt = this.services.now();
    this.#presence.remove(tab, this.#usedAt);
    this.#audience.remove(tab);
    this.#announcePresence();
  }

  async sync(tab: Tab): Promise<void> {
    // With the store away, the last committed state is still the best there is.
    await this.catchUp();
    this.#audience.sendSnapshot(tab);
  }

  catchUp(): Promise<void> {
    return this.#queue.catchUp().catch(this.services.onError);
  }

  locate(tab: Tab, { away, cell }: Whereabouts): void {
    // In a race, where somebody is looking is their own business.
    this.#presence.set(tab, tab.player, { away, cell: this.#isCoopPlayer(tab) ? cell : null });
    const attendee = this.#presence.attendees().find(({ player }) => player === tab.player);
    if (attendee) this.#audience.tell("whereabouts", attendee);
    this.spreadPresence();
  }

  point(tab: Tab, cell: Cell): void {
    if (!this.#isCoopPlayer(tab)) return;
    this.#audience.tell("point", { player: tab.player, cell });
    this.services.spread(this.id, { type: "point", player: tab.player, cell });
  }

  hear(node: string, message: NodeMessage): void {
    const now = this.services.now();
    if (message.type === "events") this.#queue.hear(message.events);
    else if (message.type === "point")
      this.#audience.tell("point", { player: message.player, cell: message.cell });
    else {
      if (this.#presence.hear(node, message.attendees, now, now + PRESENCE_LIFE_MS))
        this.#audience.tell("presence", this.#presence.attendees());
      if (message.isGreeting) this.spreadPresence();
    }
  }

  spreadPresence(isGreeting?: true): void {
    if (this.services.log.hasOtherWriters)
      this.services.spread(this.id, {
        type: "presence",
        attendees: this.#presence.local(),
        isGreeting,
      });
  }

  /** What time alone brings about. Called every second or so. */
  tend(): void {
    const now = this.services.now();
    if (this.#presence.expire(now)) this.#audience.tell("presence", this.#presence.attendees());
    const { host } = this.room;
    if (
      !isShared(this.key.mode) ||
      this.isBusy ||
      (host !== null && this.#presence.wasHereWithin(host, HOST_GRACE_MS, now))
    )
      return;
    const pass = (room: Room): EventBody[] =>
      passHost(room, (player) => this.#presence.isConnected(player));
    if (pass(this.room).length > 0) this.record(pass).catch(this.services.onError);
  }

  #isCoopPlayer({ player }: Tab): boolean {
    return this.key.mode === "coop" && memberOf(this.room, player)?.role === "player";
  }

  #announcePresence(): void {
    this.#audience.tell("presence", this.#presence.attendees());
    this.spreadPresence();
  }

  /** Solo and co-op time stops while nobody is there. It is given back when somebody returns. */
  #absence(draft: Draft): EventBody[] {
    const { room } = draft;
    const isRunning = beginsAtOnce(room) && room.pausedAt === null && room.endedAt === null;
    if (!isRunning || this.#presence.attendees().length > 0) return [];
    const { emptiedAt } = this.#presence;
    const ms = draft.now() - Math.max(emptiedAt ?? 0, room.at);
    return ms >= (emptiedAt === null ? UNSEEN_ABSENCE_MS : SEEN_ABSENCE_MS)
      ? [{ type: "absent", ms }]
      : [];
  }
}
