import { LRUCache } from "lru-cache";
import { parseKey } from "@/lib/links/key";
import type { People } from "@/lib/protocol/http";
import type { PlayerId, Room } from "@/lib/room/room";
import { restoreRoom, type RoomId } from "../../log/room-log";
import { displayProfile } from "../../names/display-profile";
import type { Database } from "../db/database";
import type { EventLogs } from "../log/event-logs";
import type { Players } from "../players/players";

const ROOMS_CACHED = 200;
const PEOPLE_NAMED = 3;

/** Rooms as their logs have them, for lists and previews. An unchanged room costs one query. */
export class RoomStates {
  readonly #cache = new LRUCache<RoomId, Room>({ max: ROOMS_CACHED });

  constructor(
    private readonly database: Database,
    private readonly events: EventLogs,
    private readonly players: Players,
  ) {}

  /** Null for a room that nobody has opened. It has no undo histories. */
  async load(id: RoomId, keyText: string): Promise<Room | null> {
    const key = parseKey(keyText);
    const last = await this.database.prisma.event.findFirst({
      where: { roomId: id },
      orderBy: { seq: "desc" },
      select: { seq: true },
    });
    if (!last || !key.ok) return null;
    const cached = this.#cache.get(id);
    if (cached?.seq === last.seq) return cached;
    const room = { ...restoreRoom(key.value, await this.events.replay(id)), histories: {} };
    this.#cache.set(id, room);
    return room;
  }

  /** These players, as a room shows them. */
  async people(room: Pick<Room, "nicknames" | "mode">, ids: readonly PlayerId[]): Promise<People> {
    const first = ids.slice(0, PEOPLE_NAMED);
    const profiles = await this.players.profilesOf(first);
    return {
      named: first.map((id) => displayProfile(room, id, profiles.get(id))),
      total: ids.length,
    };
  }
}
