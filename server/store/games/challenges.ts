import { DAY_MS } from "@/lib/basics/dates";
import { randomCode } from "@/lib/basics/random";
import { formatKey } from "@/lib/links/key";
import type { Challenge, WaitingItem } from "@/lib/protocol/http";
import type { PlayerId, Recording } from "@/lib/room/room";
import { patternOf } from "@/lib/room/view/pattern";
import { isDifficulty } from "@/lib/sudoku/difficulty";
import { shapeFor } from "@/lib/sudoku/shape";
import type { RoomId } from "../../log/room-log";
import type { Database } from "../db/database";
import { belongingTo, idsOf } from "../players/aliases";

const ATTEMPTS_LISTED = 100;
const CHALLENGES_LISTED = 20;
const NEWS_FOR_MS = 3 * DAY_MS;

export class Challenges {
  constructor(private readonly database: Database) {}

  /** One solve makes one challenge, however often it is asked for. */
  async create(
    playerId: PlayerId,
    roomId: RoomId,
    round: number,
    recording: Recording,
  ): Promise<string> {
    const source = `${roomId}/${round}`;
    const id = randomCode(10);
    const difficulty =
      recording.seed === null || !isDifficulty(recording.difficulty)
        ? "custom"
        : recording.difficulty;
    const key = formatKey({ mode: "ghost", difficulty, name: id });
    const create = {
      id,
      playerId,
      source,
      key,
      timeMs: recording.ghost.timeMs,
      recording: JSON.stringify(recording),
      createdAt: new Date(this.database.now()),
    };
    const row = await this.database.prisma.challenge.upsert({
      where: { playerId_source: { playerId, source } },
      create,
      update: { source },
      select: { id: true },
    });
    return row.id;
  }

  readonly recording = async (id: string, key: string): Promise<Recording | null> => {
    const row = await this.database.prisma.challenge.findFirst({ where: { id, key } });
    return row && (JSON.parse(row.recording) as Recording);
  };

  async find(id: string, viewer: PlayerId | undefined): Promise<Challenge | null> {
    const { prisma } = this.database;
    const named = {
      player: { select: { name: true, avatar: true } },
      playerId: true,
      timeMs: true,
    };
    const row = await prisma.challenge.findUnique({
      where: { id },
      select: { ...named, key: true, source: true },
    });
    if (!row) return null;
    const mine = viewer === undefined ? [] : await idsOf(prisma, viewer);
    const [roomId, round] = row.source.split("/");
    const recorded = await prisma.game.findFirst({
      where: { roomId, round: Number(round), playerId: row.playerId },
    });
    const games = await prisma.game.findMany({
      where: { room: { key: row.key }, over: true },
      orderBy: { timeMs: { sort: "asc", nulls: "last" } },
      take: ATTEMPTS_LISTED,
      select: { ...named, helped: true, repeat: true },
    });
    const attempts = games.map(({ player, playerId, timeMs, helped, repeat }) => ({
      ...player,
      timeMs,
      ...(helped && { helped }),
      ...(repeat && { repeat }),
      me: mine.includes(playerId),
    }));
    return {
      id,
      room: row.key,
      ...row.player,
      timeMs: row.timeMs,
      ...(recorded?.helped && { helped: true }),
      ...(recorded?.repeat && { repeat: true }),
      mine: mine.includes(row.playerId),
      attempts,
    };
  }

  /** Those of a player's latest challenges that somebody else has taken in the last few days. */
  async latelyTaken(ids: readonly PlayerId[]): Promise<WaitingItem[]> {
    const { challenge, game } = this.database.prisma;
    const latest = await challenge.findMany({
      where: { playerId: { in: [...ids] } },
      orderBy: { createdAt: "desc" },
      take: CHALLENGES_LISTED,
      select: { id: true, key: true, timeMs: true },
    });
    if (latest.length === 0) return [];
    const attempts = await game.findMany({
      where: {
        room: { key: { in: latest.map(({ key }) => key) } },
        playerId: { notIn: [...ids] },
        startedAt: { gt: new Date(this.database.now() - NEWS_FOR_MS) },
        over: true,
      },
      orderBy: { startedAt: "desc" },
      take: ATTEMPTS_LISTED,
      select: {
        timeMs: true,
        room: { select: { key: true } },
        player: { select: { name: true, avatar: true } },
      },
    });
    const items: WaitingItem[] = [];
    for (const { id, key, timeMs } of latest) {
      const taken = attempts.filter(({ room }) => room.key === key);
      const recording = taken.length > 0 && (await this.recording(id, key));
      if (!recording) continue;
      items.push({
        kind: "challenge",
        room: key,
        mode: "ghost",
        difficulty: recording.difficulty,
        others: { named: [taken[0].player], total: taken.length },
        pattern: patternOf(recording.givens ?? shapeFor(recording.rules).emptyGrid),
        times: { mineMs: timeMs, theirsMs: taken[0].timeMs },
      });
    }
    return items;
  }

  async of(playerId: PlayerId): Promise<Challenge[]> {
    const rows = await this.database.prisma.challenge.findMany({
      where: await belongingTo(this.database.prisma, playerId),
      orderBy: { createdAt: "desc" },
      take: CHALLENGES_LISTED,
      select: { id: true },
    });
    return (await Promise.all(rows.map(({ id }) => this.find(id, playerId)))).filter(
      (challenge) => challenge !== null,
    );
  }
}
