import { parseKey } from "@/lib/links/key";
import { Problem } from "@/lib/protocol/errors";
import type { CoachResponse } from "@/lib/protocol/http";
import { modesWhere } from "@/lib/room/modes";
import type { PlayerId } from "@/lib/room/room";
import { isLongStall } from "@/lib/room/view/replay";
import { TECHNIQUES } from "@/lib/sudoku/technique";
import { loadPastRound } from "../../review/past-round";
import { boardOfRound } from "../../review/review";
import type { Database } from "../db/database";
import type { EventLogs } from "../log/event-logs";
import { belongingTo } from "../players/aliases";

const GAMES_LOOKED_AT = 10;
/** A longer wait was a break, and counts for no more than this. */
const LONGEST_STALL_MS = 10 * 60_000;

/** Adds up the stalls in a player's reviews, by the technique that was open. It reads whole logs, so it is for the reader's thread. */
export class Coach {
  constructor(
    private readonly database: Database,
    private readonly events: EventLogs,
  ) {}

  async of(player: PlayerId): Promise<CoachResponse> {
    const { prisma } = this.database;
    const games = await prisma.game.findMany({
      where: {
        ...(await belongingTo(prisma, player)),
        over: true,
        mode: { in: modesWhere(({ isOneTeam }) => !isOneTeam) },
      },
      orderBy: { startedAt: "desc" },
      take: GAMES_LOOKED_AT,
      select: { playerId: true, round: true, room: { select: { key: true } } },
    });
    const stalls: { technique: string | null | undefined; ms: number }[] = [];
    for (const { playerId, round, room } of games) {
      const key = parseKey(room.key);
      const past = key.ok
        ? await loadPastRound(this.events, key.value, round, playerId).catch(ifRefused)
        : undefined;
      const me = past?.participants.find(({ id }) => id === playerId);
      if (!past || !me || me.team !== undefined) continue;
      const { stalls: longest } = boardOfRound(
        past,
        me,
        past.strokes.filter(({ member }) => member === playerId),
      );
      for (const { step, fromMs, toMs } of longest.filter(isLongStall))
        stalls.push({
          technique: step?.techniqueId,
          ms: Math.min(LONGEST_STALL_MS, toMs - fromMs),
        });
    }
    const costs = TECHNIQUES.map((technique) => {
      const own = stalls.filter((stall) => stall.technique === technique);
      return { technique, stalls: own.length, ms: own.reduce((sum, { ms }) => sum + ms, 0) };
    });
    return {
      games: games.length,
      costs: costs.filter(({ ms }) => ms > 0).sort((a, b) => b.ms - a.ms),
    };
  }
}

/** A round that can't be looked back on is left out. */
function ifRefused(error: unknown): undefined {
  if (error instanceof Problem) return undefined;
  throw error;
}
