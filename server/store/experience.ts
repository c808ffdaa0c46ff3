import type { Instant } from "../../lib/basics/time";
import { modesWhere } from "../../lib/room/modes";
import type { Deal, PlayerId } from "../../lib/room/room";
import type { Experience } from "../rooms/finish";
import type { Database } from "./database";

/** Which puzzles a player has finished, or has been shown solved. */
export class StoredExperience implements Experience {
  constructor(private readonly database: Database) {}

  /** Only the first time counts. */
  async noteShown(playerId: PlayerId, puzzle: string, shownAt: Instant): Promise<void> {
    await this.database.prisma.walkthrough.upsert({
      where: { playerId_puzzle: { playerId, puzzle } },
      create: { playerId, puzzle, shownAt },
      update: { puzzle },
    });
  }

  async shownTo(players: readonly PlayerId[], puzzle: string, time: Instant): Promise<PlayerId[]> {
    const rows = await this.database.prisma.walkthrough.findMany({
      where: { playerId: { in: [...players] }, puzzle, shownAt: { lte: time } },
    });
    return rows.map(({ playerId }) => playerId);
  }

  async hasFinished(
    playerId: PlayerId,
    puzzle: string,
    { seed, difficulty }: Pick<Deal, "seed" | "difficulty">,
  ): Promise<boolean> {
    const bySeed =
      seed === null
        ? []
        : [{ seed, difficulty, mode: { in: modesWhere((rules) => rules.puzzle !== "day") } }];
    const game = await this.database.prisma.game.findFirst({
      where: { playerId, timeMs: { not: null }, OR: [{ puzzle }, ...bySeed] },
      select: { round: true },
    });
    return game !== null;
  }
}
