import { formatKey, type RoomKey } from "@/lib/links/key";
import type { Invitation } from "@/lib/protocol/invitation";
import { modeOf } from "@/lib/room/modes";
import type { Deal, Room } from "@/lib/room/room";
import { DELETED_NAME } from "@/lib/room/view/visible-room";
import { sharedRoomIdOf } from "../../log/room-log";
import type { Clubs } from "../clubs/clubs";
import type { Challenges } from "./challenges";
import type { RoomStates } from "./room-states";

/** What anybody with a link may know of where it leads. */
export class Invitations {
  constructor(
    private readonly rooms: RoomStates,
    private readonly clubs: Clubs,
    private readonly challenges: Challenges,
  ) {}

  async toRoom(key: RoomKey): Promise<Invitation> {
    if (modeOf(key).puzzle === "recording") {
      const challenge = await this.challenges.find(key.name, undefined);
      return { from: challenge?.name, timeMs: challenge?.timeMs };
    }
    const room = await this.#hosted(key);
    if (!room) return {};
    // A locked room would not let a stranger in to see who is there.
    const owners = room.owner === null || room.options.locked ? [] : [room.owner];
    const from = (await this.rooms.people(room, owners)).named.at(0)?.name;
    return { from: from === DELETED_NAME ? undefined : from, difficulty: room.difficulty };
  }

  async toClub(id: string): Promise<Invitation> {
    return { from: (await this.clubs.find(id))?.name };
  }

  /** The puzzle that a room has now, if it has been opened. */
  async puzzleIn(key: RoomKey): Promise<Pick<Deal, "givens" | "rules"> | null> {
    const room = await this.#hosted(key);
    return room?.givens ? { givens: room.givens, rules: room.rules } : null;
  }

  async #hosted(key: RoomKey): Promise<Room | null> {
    return modeOf(key).isHosted ? this.rooms.load(sharedRoomIdOf(key), formatKey(key)) : null;
  }
}
