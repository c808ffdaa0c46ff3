import type { Instant } from "@/lib/basics/time";
import type { Attendee } from "@/lib/protocol/socket";
import type { RoomEvent } from "@/lib/room/events";
import { isConnected, presenceOf } from "@/lib/room/members/presence";
import { boardIdOf, sharesBoard, type Member, type PlayerId, type Room } from "@/lib/room/room";
import type { Cell } from "@/lib/sudoku/grid";
import { Throttle } from "../../runtime/throttle";
import type { Broadcast, Connection } from "./connection";

/** Up to this many messages need no pause after them, so a family's room never waits. */
const FREE_MESSAGES = 12;
const MAX_MESSAGES_PER_RUN = 300;
const PAUSE_MS_PER_MESSAGE = 0.35;
/** The list of who is there grows with the room, and so does the pause between two lists. */
const PAUSE_MS_PER_ATTENDEE = 12;

const pauseAfter = (count: number, msEach: number): number =>
  count > FREE_MESSAGES ? count * msEach : 0;

/**
 * Tells a room's connections who is there and where their cursors are. A crowd moves faster than that
 * can be sent, so connections take turns, and each gets only what has changed since its last turn.
 */
export class PresenceBroadcaster {
  readonly #cursors = new Map<PlayerId, Cell | null>();
  /** Changes are numbered. This has each player's latest. */
  readonly #changes = new Map<PlayerId, number>();
  #latest = 0;
  /** The latest change that each connection was sent. Those that have waited longest come first. */
  readonly #lastSent = new Map<Connection, number>();
  readonly #whereabouts = new Throttle(
    () => this.#sendWhereabouts(),
    (_, messages = 0) => pauseAfter(messages, PAUSE_MS_PER_MESSAGE),
  );
  readonly #presence = new Throttle(
    () => this.#sendPresence(),
    (_, attendees = 0) => pauseAfter(attendees, PAUSE_MS_PER_ATTENDEE),
  );

  constructor(
    private readonly source: { readonly room: Room },
    private readonly now: () => Instant,
    private readonly broadcast: Broadcast,
  ) {}

  sendAll(connection: Connection): void {
    connection.channel.send("presence", this.#attendees(this.#teamBoardOf(connection)));
    this.#markSent(connection);
  }

  remove(connection: Connection): void {
    this.#lastSent.delete(connection);
  }

  moveCursor(player: PlayerId, cell: Cell | null): void {
    this.#cursors.set(player, cell);
    this.#markChanged(player);
  }

  onEvents(events: readonly RoomEvent[]): void {
    for (const event of events) {
      if (event.type === "visibility") this.#markChanged(event.member);
      if (event.type === "disconnected") this.#cursors.delete(event.member);
      if (event.type === "teams")
        for (const id of Object.keys(event.teams)) this.#cursors.delete(id);
      if (event.type === "left") this.#changes.delete(event.member);
    }
    if (events.some(({ type }) => type === "connected" || type === "disconnected"))
      void this.#presence.run();
  }

  #markChanged(player: PlayerId): void {
    this.#changes.set(player, ++this.#latest);
    void this.#whereabouts.run();
  }

  #markSent(connection: Connection): void {
    this.#lastSent.delete(connection);
    this.#lastSent.set(connection, this.#latest);
  }

  /** Null for somebody who shares no board, and so sees no cursor. */
  #teamBoardOf({ player }: Connection): string | null {
    const { room } = this.source;
    return sharesBoard(room, player) ? boardIdOf(room, player) : null;
  }

  #attendees(board: string | null, isWanted: (member: Member) => boolean = () => true): Attendee[] {
    const now = this.now();
    const { room } = this.source;
    return room.members
      .filter((member) => isConnected(member) && isWanted(member))
      .map((member) => ({
        player: member.id,
        away: presenceOf(member, now) === "away",
        cell: boardIdOf(room, member.id) === board ? (this.#cursors.get(member.id) ?? null) : null,
      }));
  }

  #sendPresence(): number {
    const all = [...this.#lastSent.keys()];
    const boards = all.map((connection) => this.#teamBoardOf(connection));
    for (const board of new Set(boards))
      this.broadcast(
        all.filter((_, index) => boards[index] === board),
        "presence",
        this.#attendees(board),
      );
    return this.source.room.members.filter(isConnected).length;
  }

  /** Teammates who are equally far behind share their messages. Gives the number sent. */
  #sendWhereabouts(): number {
    const groups = new Map<
      string,
      { moved: Attendee[]; batched: Connection[]; single: Connection[] }
    >();
    let messages = 0;
    for (const [connection, sent] of [...this.#lastSent]) {
      if (sent === this.#latest) break;
      if (messages >= MAX_MESSAGES_PER_RUN) {
        void this.#whereabouts.run();
        break;
      }
      const board = this.#teamBoardOf(connection);
      const key = `${sent} ${board ?? ""}`;
      const group = groups.get(key) ?? {
        moved: this.#attendees(board, ({ id }) => (this.#changes.get(id) ?? 0) > sent),
        batched: [],
        single: [],
      };
      groups.set(key, group);
      const { batch } = connection.options;
      (batch ? group.batched : group.single).push(connection);
      messages += batch ? 1 : group.moved.length;
      this.#markSent(connection);
    }
    for (const { moved, batched, single } of groups.values()) {
      if (moved.length > 0) this.broadcast(batched, "whereabouts", moved);
      for (const attendee of moved) this.broadcast(single, "whereabouts", attendee);
    }
    return messages;
  }
}
