import { randomCode } from "@/lib/basics/random";
import { formatKey } from "@/lib/links/key";
import type { Challenge } from "@/lib/protocol/http";
import type { PlayerId, Recording } from "@/lib/room/room";
import type { RoomId } from "../../log/room-log";
import type { Database } from "../db/database";
import { belongingTo, idsOf } from "../players/aliases";

const ATTEMPTS_LISTED = 100;
const CHALLENGES_LISTED = 20;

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
      recording.seed === null || recording.difficulty === "beyond"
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
