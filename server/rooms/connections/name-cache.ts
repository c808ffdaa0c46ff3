import type { EventOf, RoomEvent } from "@/lib/room/events";
import type { PlayerId, Room } from "@/lib/room/room";
import { DELETED_NAME, type VisibleRoom } from "@/lib/room/view/visible-room";
import { displayName, type NameLookup } from "../../names/display-name";

const namedIn = (room: Room): PlayerId[] => [
  ...room.members.map(({ id }) => id),
  ...room.chat.map(({ player }) => player),
];

export const isNameEvent = (event: RoomEvent): event is EventOf<"joined" | "renamed"> =>
  event.type === "joined" || event.type === "renamed";

/** The present names of a room's people. Logs hold only ids, so a new name shows everywhere. */
export class NameCache {
  readonly known = new Map<PlayerId, string>();

  constructor(private readonly lookUp: NameLookup) {}

  /** Loads the names needed to show a room and its latest events. */
  async load(room: Room, events: readonly RoomEvent[]): Promise<void> {
    const unknown = namedIn(room).filter((player) => !this.known.has(player));
    const wanted = new Set([...unknown, ...events.filter(isNameEvent).map(({ member }) => member)]);
    if (wanted.size === 0) return;
    const found = await this.lookUp([...wanted]);
    for (const player of wanted) this.known.set(player, found.get(player) ?? DELETED_NAME);
  }

  /** Drops the names of those who, in these events, delete their data. */
  clearDeleted(events: readonly RoomEvent[]): void {
    for (const event of events)
      if (event.type === "forgotten") this.known.set(event.member, DELETED_NAME);
  }

  of(room: Room, player: PlayerId): string {
    return displayName(room, player, this.known.get(player));
  }

  in(room: Room): VisibleRoom["names"] {
    return Object.fromEntries(namedIn(room).map((player) => [player, this.of(room, player)]));
  }
}
