import type { Instant } from "@/lib/basics/time";
import type { Deal, PlayerId } from "@/lib/room/room";
import { DAILY_MODES } from "../daily/attempts";
import type { Database } from "../db/database";
import { belongingTo, idsOfEach } from "../players/aliases";

export class SeenPuzzles {
  constructor(private readonly database: Database) {}

  /** Only the first time counts. */
  async markShown(playerId: PlayerId, puzzle: string, shownAt: Instant): Promise<void> {
    await this.database.prisma.walkthrough.upsert({
      where: { playerId_puzzle: { playerId, puzzle } },
      create: { playerId, puzzle, shownAt },
      update: { puzzle },
    });
  }

  /** Which of these players had been shown the solution by this time. */
  async shownTo(players: readonly PlayerId[], puzzle: string, time: Instant): Promise<PlayerId[]> {
    const { prisma } = this.database;
    const ids = await idsOfEach(prisma, players);
    const rows = await prisma.walkthrough.findMany({
      where: { playerId: { in: [...ids.values()].flat() }, puzzle, shownAt: { lte: time } },
    });
    return players.filter((player) =>
      rows.some(({ playerId }) => ids.get(player)?.includes(playerId)),
    );
  }

  /** Games of release 1.0 are known only by their seed. */
  async hasFinished(
    playerId: PlayerId,
    puzzle: string,
    { seed, difficulty }: Pick<Deal, "seed" | "difficulty">,
  ): Promise<boolean> {
    const bySeed = seed === null ? [] : [{ seed, difficulty, mode: { notIn: DAILY_MODES } }];
    const { prisma } = this.database;
    const game = await prisma.game.findFirst({
      where: {
        ...(await belongingTo(prisma, playerId)),
        timeMs: { not: null },
        OR: [{ puzzle }, ...bySeed],
      },
      select: { round: true },
    });
    return game !== null;
  }
}
