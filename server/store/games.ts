import type { Games } from "../../lib/protocol/http";
import { type Mode, modesWhere } from "../../lib/room/modes";
import type { PlayerId } from "../../lib/room/room";
import { type Level, LEVELS } from "../../lib/sudoku/difficulty";
import type { Database } from "./database";

const GAMES_LISTED = 100;

export class PlayedGames {
  constructor(private readonly database: Database) {}

  async of(playerId: PlayerId): Promise<Games> {
    const { prisma } = this.database;
    async function latest(where: {
      over: boolean;
      timeMs?: { not: null };
    }): Promise<Games["finished"]> {
      const rows = await prisma.game.findMany({
        where: { playerId, ...where },
        orderBy: { startedAt: "desc" },
        take: GAMES_LISTED,
        include: { room: { select: { key: true } } },
      });
      return rows.map(
        ({ room, mode, round, difficulty, seed, startedAt, timeMs, helped, share }) => ({
          room: room.key,
          mode: mode as Mode,
          round,
          difficulty: difficulty as Level,
          seed,
          startedAt: startedAt.getTime(),
          timeMs,
          helped,
          ...(share < 1 && { share }),
        }),
      );
    }
    // A best is a time of one's own: alone, unaided, with no handicap, at first sight, on a puzzle that Seedoku made.
    const fastest = await prisma.game.groupBy({
      by: ["difficulty"],
      where: {
        playerId,
        mode: { in: modesWhere(({ hasTeamBoard }) => !hasTeamBoard) },
        seed: { not: null },
        helped: false,
        flagged: false,
        repeat: false,
        share: 1,
      },
      _min: { timeMs: true },
    });
    const bests = LEVELS.flatMap((difficulty) => {
      const timeMs = fastest.find((row) => row.difficulty === difficulty)?._min.timeMs;
      return typeof timeMs === "number" ? [{ difficulty, timeMs }] : [];
    });
    return {
      unfinished: await latest({ over: false }),
      finished: await latest({ over: true, timeMs: { not: null } }),
      bests,
    };
  }
}
