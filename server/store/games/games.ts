import { parseKey, type RoomKey } from "@/lib/links/key";
import type { Games, People } from "@/lib/protocol/http";
import { type Mode, modeOf } from "@/lib/room/modes";
import { givensFor, gridFor, type PlayerId, playersOf } from "@/lib/room/room";
import { patternOf } from "@/lib/room/view/pattern";
import { type Level, LEVELS } from "@/lib/sudoku/difficulty";
import { roomIdOf } from "../../log/room-log";
import type { Database } from "../db/database";
import type { Game, Prisma } from "../generated/sqlite/client";
import { belongingTo } from "../players/aliases";
import { UNAIDED_SOLVES } from "./paces";
import type { RoomStates } from "./room-states";

const LISTS = {
  unfinished: { over: false, putAway: false },
  finished: { over: true, timeMs: { not: null } },
  putAway: { over: false, putAway: true },
};

export class PlayedGames {
  constructor(
    private readonly database: Database,
    private readonly rooms: RoomStates,
  ) {}

  /** The same part of each list, the latest first. */
  async of(player: PlayerId, { offset, limit }: { offset: number; limit: number }): Promise<Games> {
    const { game } = this.database.prisma;
    const theirs = await belongingTo(this.database.prisma, player);
    const unfinished = { ...theirs, ...LISTS.unfinished };
    const finished = { ...theirs, ...LISTS.finished };
    const putAway = { ...theirs, ...LISTS.putAway };
    const fastest = await game.groupBy({
      by: ["difficulty"],
      where: { ...theirs, ...UNAIDED_SOLVES },
      _min: { timeMs: true },
    });
    const bests = LEVELS.flatMap((difficulty) => {
      const timeMs = fastest.find((row) => row.difficulty === difficulty)?._min.timeMs;
      return typeof timeMs === "number" ? [{ difficulty, timeMs }] : [];
    });
    return {
      unfinished: await this.#list(player, unfinished, offset, limit),
      finished: await this.#list(player, finished, offset, limit),
      putAway: await this.#list(player, putAway, offset, limit),
      totals: {
        unfinished: await game.count({ where: unfinished }),
        finished: await game.count({ where: finished }),
        putAway: await game.count({ where: putAway }),
      },
      bests,
    };
  }

  async putAway(player: PlayerId, key: RoomKey, putAway: boolean): Promise<void> {
    const playerId = await this.idIn(key, player);
    await this.database.prisma.game.updateMany({
      where: { roomId: roomIdOf(key, playerId), playerId, over: false },
      data: { putAway },
    });
  }

  /**
   * The id by which a room knows a player: an alias, if that is who played there. Of two that both did,
   * a daily goes to the one that began first, and any other room to the latest. If neither did, it is the first who came.
   */
  async idIn(key: RoomKey, player: PlayerId, round?: number): Promise<PlayerId> {
    const { prisma } = this.database;
    const aliases = await prisma.player.findMany({
      where: { mergedInto: player },
      select: { id: true },
    });
    if (aliases.length === 0) return player;
    const ids = [player, ...aliases.map(({ id }) => id)];
    const where = { OR: ids.map((playerId) => ({ playerId, roomId: roomIdOf(key, playerId) })) };
    const isDaily = modeOf(key).puzzle === "day";
    const order = isDaily ? "asc" : "desc";
    const game = await prisma.game.findFirst({
      where: { ...where, round: isDaily ? undefined : round },
      orderBy: [{ startedAt: order }, { playerId: order }],
    });
    return (
      (game ?? (await prisma.visit.findFirst({ where, orderBy: { seq: "asc" } })))?.playerId ??
      player
    );
  }

  async #list(
    player: PlayerId,
    where: Prisma.GameWhereInput,
    skip: number,
    take: number,
  ): Promise<Games["finished"]> {
    const rows = await this.database.prisma.game.findMany({
      where,
      // Equal times are put in a fixed order, so that pages neither skip nor repeat a game.
      orderBy: [{ startedAt: "desc" }, { roomId: "asc" }, { round: "desc" }],
      skip,
      take,
      include: { room: { select: { key: true } } },
    });
    const games: Games["finished"][number][] = [];
    for (const row of rows) {
      const { room, round, seed, startedAt, timeMs, helped, share, team, roundOpen, playerId } =
        row;
      const key = parseKey(room.key);
      const isOwnRoom = key.ok && !modeOf(key.value).isShared;
      const isShadowed = isOwnRoom && (await this.idIn(key.value, player)) !== playerId;
      games.push({
        ...(await this.#detailsOf(row)),
        ...(key.ok && (await this.#challengerIn(key.value))),
        room: room.key,
        mode: row.mode as Mode,
        round,
        difficulty: row.difficulty as Level,
        seed,
        startedAt: startedAt.getTime(),
        timeMs,
        helped,
        ...(share < 1 && { share }),
        ...(team !== null && { inTeam: true }),
        ...(roundOpen && { roundOpen }),
        ...(isShadowed && { as: playerId }),
      });
    }
    return games;
  }

  async #challengerIn(key: RoomKey): Promise<{ others: People } | null> {
    if (modeOf(key).puzzle !== "recording") return null;
    const challenge = await this.database.prisma.challenge.findUnique({
      where: { id: key.name },
      select: { player: { select: { name: true, avatar: true } } },
    });
    return challenge && { others: { named: [challenge.player], total: 1 } };
  }

  /** Who else played, and how far an unfinished game has got. */
  async #detailsOf(
    game: Game & { room: { key: string } },
  ): Promise<Pick<Games["finished"][number], "others" | "pattern">> {
    const { roomId, round, playerId, over } = game;
    const { isShared } = modeOf({ mode: game.mode as Mode });
    const room = isShared || !over ? await this.rooms.load(roomId, game.room.key) : null;
    if (!room) return {};
    const isCurrent = room.round === round;
    const pattern =
      !over && isCurrent
        ? patternOf(givensFor(room, playerId), gridFor(room, playerId))
        : undefined;
    if (!isShared) return { pattern };
    const played = await this.database.prisma.game.findMany({
      where: { roomId, round },
      orderBy: [{ startedAt: "asc" }, { playerId: "asc" }],
      select: { playerId: true, team: true },
    });
    const teammates = played.filter(({ team }) => team !== null && team === game.team);
    const ids = new Set([
      ...[...teammates, ...played].map((each) => each.playerId),
      ...(isCurrent ? playersOf(room).map(({ id }) => id) : []),
    ]);
    ids.delete(playerId);
    return { pattern, others: await this.rooms.people(room, [...ids]) };
  }
}
