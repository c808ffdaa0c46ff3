import { computerName, isComputer } from "../../lib/room/computers";
import type { EventOf, RoomEvent } from "../../lib/room/events";
import { rulesOf } from "../../lib/room/modes";
import type { PlayerId, Room } from "../../lib/room/room";
import { FORGOTTEN_NAME, type VisibleRoom } from "../../lib/room/visible-room";
import { publicName } from "./public-name";
import type { Services } from "./services";

const namedIn = (room: Room): PlayerId[] => [
  ...room.members.map(({ id }) => id),
  ...room.chat.map(({ player }) => player),
];

export const bringsName = (event: RoomEvent): event is EventOf<"joined" | "renamed"> =>
  event.type === "joined" || event.type === "renamed";

/** What a room calls a player whose own name is this, or who has deleted their data. */
export function nameShown(
  room: Pick<Room, "nicknames" | "mode">,
  player: PlayerId,
  own = FORGOTTEN_NAME,
): string {
  if (isComputer(player)) return computerName(player);
  if (own === FORGOTTEN_NAME) return own;
  return room.nicknames[player] ?? (rulesOf(room).isAmongStrangers ? publicName(player, own) : own);
}

/** The present names of a room's people. Logs hold only ids, so a new name shows everywhere. */
export class Names {
  readonly known = new Map<PlayerId, string>();

  constructor(private readonly lookUp: Services["namesOf"]) {}

  /** Fetches those that it takes to show a room and its latest events. */
  async fetch(room: Room, events: readonly RoomEvent[]): Promise<void> {
    const unknown = namedIn(room).filter((player) => !this.known.has(player));
    const wanted = new Set([...unknown, ...events.filter(bringsName).map(({ member }) => member)]);
    if (wanted.size === 0) return;
    const found = await this.lookUp([...wanted]);
    for (const player of wanted) this.known.set(player, found.get(player) ?? FORGOTTEN_NAME);
  }

  /** Drops the names of those who, in these events, delete their data. */
  forget(events: readonly RoomEvent[]): void {
    for (const event of events)
      if (event.type === "forgotten") this.known.set(event.member, FORGOTTEN_NAME);
  }

  of(room: Room, player: PlayerId): string {
    return nameShown(room, player, this.known.get(player));
  }

  in(room: Room): VisibleRoom["names"] {
    return Object.fromEntries(namedIn(room).map((player) => [player, this.of(room, player)]));
  }
}
