import type { Profile } from "@/lib/room/avatars";
import type { EventOf, RoomEvent } from "@/lib/room/events";
import type { PlayerId, Room } from "@/lib/room/room";
import type { VisibleRoom } from "@/lib/room/view/visible-room";
import { DELETED_PROFILE, displayProfile, type ProfileLookup } from "../../names/display-profile";

const namedIn = (room: Room): PlayerId[] => [
  ...room.members.map(({ id }) => id),
  ...room.chat.map(({ player }) => player),
];

export const isNameEvent = (event: RoomEvent): event is EventOf<"joined" | "renamed"> =>
  event.type === "joined" || event.type === "renamed";

/** The present names and avatars of a room's people. Logs hold only ids, so a new name shows everywhere. */
export class NameCache {
  readonly known = new Map<PlayerId, Profile>();

  constructor(private readonly lookUp: ProfileLookup) {}

  /** Loads the names needed to show a room and its latest events. */
  async load(room: Room, events: readonly RoomEvent[]): Promise<void> {
    const unknown = namedIn(room).filter((player) => !this.known.has(player));
    const wanted = new Set([...unknown, ...events.filter(isNameEvent).map(({ member }) => member)]);
    if (wanted.size === 0) return;
    const found = await this.lookUp([...wanted]);
    for (const player of wanted) this.known.set(player, found.get(player) ?? DELETED_PROFILE);
  }

  /** Drops the names of those who, in these events, delete their data. */
  clearDeleted(events: readonly RoomEvent[]): void {
    for (const event of events)
      if (event.type === "forgotten") this.known.set(event.member, DELETED_PROFILE);
  }

  of(room: Room, player: PlayerId): Profile {
    return displayProfile(room, player, this.known.get(player));
  }

  in(room: Room): Pick<VisibleRoom, "names" | "avatars"> {
    const all = namedIn(room).map((player) => [player, this.of(room, player)] as const);
    return {
      names: Object.fromEntries(all.map(([player, { name }]) => [player, name])),
      avatars: Object.fromEntries(all.map(([player, { avatar }]) => [player, avatar])),
    };
  }
}
