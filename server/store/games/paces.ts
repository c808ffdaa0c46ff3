import { type Day, mondayOf } from "@/lib/basics/dates";
import type { Pace, Weeks } from "@/lib/protocol/http";
import { modesWhere } from "@/lib/room/modes";
import type { PlayerId } from "@/lib/room/room";
import {
  expectedMs,
  lowMedianOf,
  paceOf,
  type Paces,
  SOLVES_FOR_PACE,
  type TimedSolve,
} from "@/lib/room/time/pace";
import { DIFFICULTIES, type Difficulty } from "@/lib/sudoku/difficulty";
import { DAILY_MODES } from "../daily/attempts";
import type { Database } from "../db/database";
import { belongingTo } from "../players/aliases";

const WEEKS_CHARTED = 52;
const SOLVES_CHARTED = 5000;

/** A time of one's own: alone, unaided, with no handicap, at first sight, on a puzzle that Seedoku made. */
export const UNAIDED_SOLVES = {
  mode: { in: modesWhere(({ isOneTeam }) => !isOneTeam) },
  seed: { not: null },
  timeMs: { not: null },
  helped: false,
  flagged: false,
  repeat: false,
  share: 1,
  team: null,
  // A daily has a later round only as practice, after it was given up.
  NOT: { mode: { in: DAILY_MODES }, round: { gt: 1 } },
};

interface DatedSolve extends TimedSolve {
  readonly monday: Day;
}

function weekOf(monday: Day, solves: readonly DatedSolve[]): Weeks["weeks"][number] {
  const times = DIFFICULTIES.flatMap((difficulty) => {
    const all = solves
      .filter((each) => each.monday === monday && each.difficulty === difficulty)
      .map(({ timeMs }) => timeMs);
    return all.length > 0 ? [{ difficulty, solves: all.length, timeMs: lowMedianOf(all) }] : [];
  });
  return { monday, pace: paceOf(solves.filter((each) => each.monday <= monday)), times };
}

/** Paces are worked out from games whenever they are wanted, so none is stored. */
export class StoredPaces {
  constructor(private readonly database: Database) {}

  readonly of = async (players: readonly PlayerId[]): Promise<Paces> => {
    const paces = new Map<PlayerId, number>();
    for (const player of players) {
      const solves = await this.#solvesBy(player, SOLVES_FOR_PACE);
      if (solves.length > 0) paces.set(player, paceOf(solves));
    }
    return paces;
  };

  async now(player: PlayerId): Promise<Pace> {
    const solves = await this.#solvesBy(player, SOLVES_FOR_PACE);
    const pace = paceOf(solves);
    const expected = DIFFICULTIES.map((difficulty) => ({
      difficulty,
      timeMs: expectedMs(pace, difficulty),
    }));
    return { pace, solves: solves.length, expected };
  }

  /** The latest weeks in which they solved anything, oldest first. */
  async byWeek(player: PlayerId): Promise<Weeks["weeks"]> {
    const solves = await this.#solvesBy(player, SOLVES_CHARTED);
    const mondays = [...new Set(solves.map(({ monday }) => monday))].slice(0, WEEKS_CHARTED);
    return mondays.reverse().map((monday) => weekOf(monday, solves));
  }

  /** The latest first. */
  async #solvesBy(player: PlayerId, take: number): Promise<DatedSolve[]> {
    const { prisma } = this.database;
    const games = await prisma.game.findMany({
      where: { ...(await belongingTo(prisma, player)), ...UNAIDED_SOLVES },
      orderBy: { startedAt: "desc" },
      take,
      select: { difficulty: true, timeMs: true, startedAt: true },
    });
    return games.map(({ difficulty, timeMs, startedAt }) => ({
      difficulty: difficulty as Difficulty,
      timeMs: timeMs ?? 0,
      monday: mondayOf(startedAt.toISOString().slice(0, 10)),
    }));
  }
}
