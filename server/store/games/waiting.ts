import { DAY_MS } from "@/lib/basics/dates";
import { formatKey, parseKey, type RoomKey } from "@/lib/links/key";
import type { WaitingItem } from "@/lib/protocol/http";
import { isConnected } from "@/lib/room/members/presence";
import { modesWhere, modeOf } from "@/lib/room/modes";
import { humansAmong } from "@/lib/room/race/computers";
import {
  givensFor,
  givensOf,
  gridFor,
  memberOf,
  type PlayerId,
  playersOf,
  type Room,
} from "@/lib/room/room";
import { patternOf } from "@/lib/room/view/pattern";
import { sharedRoomIdOf } from "../../log/room-log";
import type { Clubs } from "../clubs/clubs";
import type { Database } from "../db/database";
import { idsOf } from "../players/aliases";
import type { Challenges } from "./challenges";
import { LATEST_LOOK, type RoomNews, seenSeqOf } from "./room-news";
import type { RoomStates } from "./room-states";

/* Every query here has a limit, so the cost doesn't grow with a player's history. */
const VISITS_READ = 12;
const CLUBS_READ = 6;
const GAMES_READ = 2;
const RECENT_MS = 30 * DAY_MS;
/** For this long after I leave a lobby, it is where my friends may be arriving. */
const LOBBY_SHOWN_MS = 3_600_000;

/** The modes whose games wait for their player. The daily has a place of its own. */
const OWN_GAME_MODES = modesWhere(({ isOneTeam, clock }) => !isOneTeam && clock !== "arrival");

/** A shared room that a player has been in, or that their club has. */
interface Candidate {
  readonly key: RoomKey;
  /** The id by which that room knows them. */
  readonly me: PlayerId;
  readonly seenSeq: number;
  readonly seenAt: number;
  readonly club?: string;
}

type Details = Pick<WaitingItem, "kind" | "pattern" | "solved" | "news">;

/** A race waits while others are in its room, or until its first start. */
function raceDetails(room: Room, present: readonly PlayerId[]): Details | null {
  const isGathering = room.round === 1 && room.startsAt === null;
  return present.length > 0 || isGathering
    ? { kind: "race", pattern: patternOf(givensOf(room)) }
    : null;
}

/** What others have done comes before what only I have left undone. */
function urgencyOf({ kind, news, others, club }: WaitingItem): number {
  if (news || (kind === "race" && (others.total > 0 || club !== undefined))) return 2;
  return kind === "challenge" ? 1 : 0;
}

/** What is waiting for a player who comes back. All of it is read from logs and games. */
export class Waiting {
  constructor(
    private readonly database: Database,
    private readonly rooms: RoomStates,
    private readonly news: RoomNews,
    private readonly clubs: Clubs,
    private readonly challenges: Challenges,
  ) {}

  async of(player: PlayerId): Promise<WaitingItem[]> {
    const ids = await idsOf(this.database.prisma, player);
    const shared: WaitingItem[] = [];
    for (const candidate of await this.#candidates(ids)) {
      const item = await this.#sharedItem(candidate, ids);
      if (item) shared.push(item);
    }
    const own = await this.#ownGames(ids);
    const others = shared.filter(({ room }) => !own.some((game) => game.room === room));
    const items = [...own, ...others, ...(await this.challenges.latelyTaken(ids))];
    return items.sort((a, b) => urgencyOf(b) - urgencyOf(a));
  }

  async #candidates(ids: readonly PlayerId[]): Promise<Candidate[]> {
    const { visit } = this.database.prisma;
    const playerId = { in: [...ids] };
    const recent = await visit.findMany({
      where: { playerId, seenAt: { gt: this.#recently() } },
      orderBy: { seenAt: "desc" },
      take: VISITS_READ,
      include: { room: { select: { key: true } } },
    });
    const clubs = await this.clubs.roomsOf(ids[0], CLUBS_READ);
    const candidates: Candidate[] = [];
    for (const text of new Set([
      ...recent.map(({ room }) => room.key),
      ...clubs.map(({ key }) => key),
    ])) {
      const key = parseKey(text);
      if (!key.ok) continue;
      const roomId = sharedRoomIdOf(key.value);
      const last = await visit.findFirst({ where: { roomId, playerId }, orderBy: LATEST_LOOK });
      if (last?.removed) continue;
      candidates.push({
        key: key.value,
        me: last?.playerId ?? ids[0],
        seenSeq: seenSeqOf(key.value, last),
        seenAt: last?.seenAt?.getTime() ?? 0,
        club: clubs.find((each) => each.key === text)?.club,
      });
    }
    return candidates;
  }

  async #sharedItem(candidate: Candidate, ids: readonly PlayerId[]): Promise<WaitingItem | null> {
    const { key, me, seenAt, club } = candidate;
    const isGrid = modeOf(key).isOneTeam;
    const isLongLeft = this.database.now() - seenAt > LOBBY_SHOWN_MS;
    if (!isGrid && isLongLeft && club === undefined) return null;
    const room = await this.rooms.load(sharedRoomIdOf(key), formatKey(key));
    if (!room || memberOf(room, me)?.role === "removed") return null;

    const company = humansAmong(playersOf(room)).filter(({ id }) => !ids.includes(id));
    const others = (isGrid ? company : company.filter(isConnected)).map(({ id }) => id);
    const details = isGrid
      ? await this.#gridDetails(candidate, room, others)
      : raceDetails(room, others);
    return (
      details && {
        ...details,
        room: formatKey(key),
        mode: room.mode,
        difficulty: room.difficulty,
        club,
        others: await this.rooms.people(room, others),
      }
    );
  }

  async #gridDetails(
    { key, me, seenSeq, club }: Candidate,
    room: Room,
    others: readonly PlayerId[],
  ): Promise<Details | null> {
    const roomId = sharedRoomIdOf(key);
    const news = await this.news.unseen(roomId, room, me, seenSeq);
    const pattern = patternOf(givensOf(room), gridFor(room, me), news?.cells);
    const solved = room.endedAt !== null || undefined;
    const isUnderWay =
      !solved && (others.length > 0 || pattern.includes("x") || club !== undefined);
    if (news) return { kind: "grid", pattern, solved, news };
    if (!isUnderWay) return null;
    const putAway = { roomId, round: room.round, playerId: me, putAway: true };
    if ((await this.database.prisma.game.count({ where: putAway })) > 0) return null;
    return { kind: "grid", pattern };
  }

  async #ownGames(ids: readonly PlayerId[]): Promise<WaitingItem[]> {
    const games = await this.database.prisma.game.findMany({
      where: {
        playerId: { in: [...ids] },
        startedAt: { gt: this.#recently() },
        mode: { in: OWN_GAME_MODES },
        over: false,
        putAway: false,
      },
      orderBy: { startedAt: "desc" },
      take: GAMES_READ,
      include: { room: { select: { key: true } } },
    });
    const items: WaitingItem[] = [];
    for (const {
      roomId,
      playerId,
      round,
      room: { key },
    } of games) {
      const room = await this.rooms.load(roomId, key);
      if (room?.round !== round) continue;
      const rivals = playersOf(room).flatMap(({ id }) => (ids.includes(id) ? [] : id));
      items.push({
        kind: "game",
        room: key,
        mode: room.mode,
        difficulty: room.difficulty,
        others: await this.rooms.people(room, rivals),
        pattern: patternOf(givensFor(room, playerId), gridFor(room, playerId)),
      });
    }
    return items;
  }

  #recently(): Date {
    return new Date(this.database.now() - RECENT_MS);
  }
}
