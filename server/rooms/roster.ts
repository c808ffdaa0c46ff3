import type { Instant } from "../../lib/basics/time";
import type { Attendee } from "../../lib/protocol/socket";
import type { RoomEvent } from "../../lib/room/events";
import { isConnected, presenceOf } from "../../lib/room/presence";
import type { Member, PlayerId, Room } from "../../lib/room/room";
import type { Cell } from "../../lib/sudoku/grid";
import type { Broadcast, Connection } from "./connection";
import { Throttle } from "./throttle";

/** Up to this many messages go out with no rest after them, so a family's room never waits. */
const FREE_MESSAGES = 12;
const MESSAGES_AT_ONCE = 300;
const REST_MS_PER_MESSAGE = 0.35;
/** The list of who is there grows with the room, and so does the wait between two of them. */
const REST_MS_PER_ATTENDEE = 12;

const restAfter = (count: number, msEach: number): number =>
  count > FREE_MESSAGES ? count * msEach : 0;

/**
 * Tells a room's connections who is there and where they are looking. In a crowd that changes faster than
 * it can be sent, so each is told in turn of whatever differs from what it last heard.
 */
export class Roster {
  readonly #cursors = new Map<PlayerId, Cell | null>();
  /** Changes are numbered. For each player, their latest. */
  readonly #changes = new Map<PlayerId, number>();
  #latest = 0;
  /** For each connection, the latest that it has heard; those that have waited longest come first. */
  readonly #heard = new Map<Connection, number>();
  readonly #differences = new Throttle(() => this.#tellDifferences());
  readonly #presence = new Throttle(() => this.#tellPresence());

  constructor(
    private readonly source: { readonly room: Room },
    private readonly now: () => Instant,
    private readonly broadcast: Broadcast,
  ) {}

  /** Tells a connection everything afresh. A page follows who is there from the events themselves. */
  greet(connection: Connection): void {
    const all = this.#attendees(() => true);
    connection.channel.send(
      "presence",
      connection.isPage ? all.filter(({ cell }) => cell !== null) : all,
    );
    this.#markHeard(connection);
  }

  remove(connection: Connection): void {
    this.#heard.delete(connection);
  }

  moveCursor(player: PlayerId, cell: Cell | null): void {
    this.#cursors.set(player, cell);
    this.#noteChange(player);
  }

  follow(events: readonly RoomEvent[]): void {
    for (const event of events) {
      if (event.type === "visibility") this.#noteChange(event.member);
      if (event.type === "disconnected") this.#cursors.delete(event.member);
      if (event.type === "left") this.#changes.delete(event.member);
    }
    if (events.some(({ type }) => type === "connected" || type === "disconnected"))
      this.#presence.request();
  }

  #noteChange(player: PlayerId): void {
    this.#changes.set(player, ++this.#latest);
    this.#differences.request();
  }

  #markHeard(connection: Connection): void {
    this.#heard.delete(connection);
    this.#heard.set(connection, this.#latest);
  }

  #attendees(isWanted: (member: Member) => boolean): Attendee[] {
    const now = this.now();
    return this.source.room.members
      .filter((member) => isConnected(member) && isWanted(member))
      .map((member) => ({
        player: member.id,
        away: presenceOf(member, now) === "away",
        cell: this.#cursors.get(member.id) ?? null,
      }));
  }

  #tellPresence(): number {
    const programs = [...this.#heard.keys()].filter(({ isPage }) => !isPage);
    if (programs.length === 0) return 0;
    const attendees = this.#attendees(() => true);
    this.broadcast(programs, "presence", attendees);
    return restAfter(attendees.length, REST_MS_PER_ATTENDEE);
  }

  /** A page gets all the differences in one message. Other programs were promised one for each. */
  #tellDifferences(): number {
    const groups = new Map<
      number,
      { moved: Attendee[]; pages: Connection[]; programs: Connection[] }
    >();
    let messages = 0;
    for (const [connection, heard] of [...this.#heard]) {
      if (heard === this.#latest) break;
      if (messages >= MESSAGES_AT_ONCE) {
        this.#differences.request();
        break;
      }
      const group = groups.get(heard) ?? {
        moved: this.#attendees(({ id }) => (this.#changes.get(id) ?? 0) > heard),
        pages: [],
        programs: [],
      };
      groups.set(heard, group);
      (connection.isPage ? group.pages : group.programs).push(connection);
      messages += connection.isPage ? 1 : group.moved.length;
      this.#markHeard(connection);
    }
    for (const { moved, pages, programs } of groups.values()) {
      if (moved.length > 0) this.broadcast(pages, "cursors", moved);
      for (const attendee of moved) this.broadcast(programs, "whereabouts", attendee);
    }
    return restAfter(messages, REST_MS_PER_MESSAGE);
  }
}
