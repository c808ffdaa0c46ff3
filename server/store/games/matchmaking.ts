import { randomCode } from "@/lib/basics/random";
import type { Instant } from "@/lib/basics/time";
import { formatKey } from "@/lib/links/key";
import { modeOf } from "@/lib/room/modes";
import { MATCHMAKING_MS } from "@/lib/room/race/quick-race";
import type { PlayerId } from "@/lib/room/room";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import type { Database } from "../db/database";
import { lock } from "../db/settings";

const mode = "quick";

/** Brings together those who ask for a quick race at about the same time, on whichever node. */
export class Matchmaking {
  constructor(private readonly database: Database) {}

  /** The key of the room for this player. Asking again meanwhile gives the same one. */
  roomFor(playerId: PlayerId, difficulty: Difficulty, now: Instant): Promise<string> {
    return this.database.prisma.$transaction(async (client) => {
      const { entrant } = client;
      await lock(client, "entrants");
      await entrant.deleteMany({
        where: { OR: [{ closesAt: { lte: now } }, { playerId, difficulty: { not: difficulty } }] },
      });
      const own = await entrant.findUnique({ where: { playerId } });
      if (own) return own.key;

      const open = await entrant.groupBy({
        by: ["key", "closesAt"],
        where: { difficulty },
        having: { playerId: { _count: { lt: modeOf({ mode }).lanes } } },
      });
      const { key, closesAt } = open.at(0) ?? {
        key: formatKey({ mode, difficulty, name: randomCode(12) }),
        closesAt: now + MATCHMAKING_MS,
      };
      await entrant.createMany({ data: { playerId, difficulty, key, closesAt } });
      return key;
    });
  }
}
