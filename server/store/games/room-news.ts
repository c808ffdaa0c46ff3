import { LRUCache } from "lru-cache";
import { formatKey, type RoomKey } from "@/lib/links/key";
import { Problem } from "@/lib/protocol/errors";
import type { Missed, News } from "@/lib/protocol/http";
import { modeOf } from "@/lib/room/modes";
import { memberOf, type PlayerId, type Room } from "@/lib/room/room";
import { type MissedEvents, missedIn } from "@/lib/room/view/missed";
import { phrase } from "@/lib/words/words";
import { type RoomId, sharedRoomIdOf } from "../../log/room-log";
import type { Database } from "../db/database";
import type { Visit } from "../generated/sqlite/client";
import { readEvents } from "../log/events";
import { belongingTo } from "../players/aliases";
import type { RoomStates } from "./room-states";

/** Several whole games. Of a longer absence, only the latest part counts as new. */
const EVENTS_READ = 2000;

/** Of a player's visits to one room, the one that has seen most comes first. */
export const LATEST_LOOK = { seenSeq: { sort: "desc", nulls: "last" } } as const;

/** Before a first look, all of a private room is new. In any other, what came before the visit is not theirs to see. */
export const seenSeqOf = (key: RoomKey, visit: Pick<Visit, "seq" | "seenSeq"> | null): number =>
  visit?.seenSeq ?? (key.code === undefined ? (visit?.seq ?? Infinity) : 0);

/** What others have done to a shared grid since a player last looked at it. */
export class RoomNews {
  readonly #cache = new LRUCache<string, MissedEvents>({ max: 2000 });

  constructor(
    private readonly database: Database,
    private readonly rooms: RoomStates,
  ) {}

  /** For a player who has come back. */
  async missedBy(player: PlayerId, key: RoomKey): Promise<Missed> {
    if (!modeOf(key).isOneTeam)
      throw new Problem("wrong-mode", phrase("Only a shared grid keeps track of that."));
    const { prisma } = this.database;
    const roomId = sharedRoomIdOf(key);
    const visit = await prisma.visit.findFirst({
      where: { roomId, ...(await belongingTo(prisma, player)), removed: false },
      orderBy: LATEST_LOOK,
    });
    const room = visit && (await this.rooms.load(roomId, formatKey(key)));
    if (!room || memberOf(room, visit.playerId)?.role === "removed")
      throw new Problem(
        "forbidden",
        phrase("Only those who were in a room can see what they missed."),
      );
    const missed = await this.#missedIn(roomId, room, visit.playerId, seenSeqOf(key, visit));
    const until = missed.until ?? room.at;
    return { ...(await this.#newsOf(room, missed)), round: room.round, until };
  }

  /** Undefined if there is none, or if the player is looking at the room now. */
  async unseen(
    roomId: RoomId,
    room: Room,
    me: PlayerId,
    seenSeq: number,
  ): Promise<News | undefined> {
    const missed = await this.#missedIn(roomId, room, me, seenSeq);
    return missed.authors.length > 0 && missed.until === null
      ? this.#newsOf(room, missed)
      : undefined;
  }

  async #missedIn(
    roomId: RoomId,
    room: Room,
    me: PlayerId,
    seenSeq: number,
  ): Promise<MissedEvents> {
    const key = [roomId, room.seq, me, seenSeq].join();
    const cached = this.#cache.get(key);
    if (cached) return cached;
    const after = Math.min(room.seq, Math.max(seenSeq, room.seq - EVENTS_READ));
    const read = await readEvents(this.database.prisma, roomId, { after, upTo: room.seq });
    const later = read.map(({ event }) => event);
    const missed = missedIn(room, me, seenSeq, later);
    this.#cache.set(key, missed);
    return missed;
  }

  async #newsOf(room: Room, { cells, messages, finished, authors }: MissedEvents): Promise<News> {
    return {
      cells,
      messages,
      finished: finished || undefined,
      by: await this.rooms.people(room, authors),
    };
  }
}
