import { modesWhere } from "@/lib/room/modes";
import type { PlayerId } from "@/lib/room/room";
import type { Client } from "../db/database";
import type { Prisma } from "../generated/sqlite/client";

/* After a merge a player may have two attempts at one daily. The one that was begun first counts. */

export const DAILY_MODES = modesWhere(({ puzzle }) => puzzle === "day");

export const dailyOf = ({
  seed,
  difficulty,
}: {
  seed: string | null;
  difficulty: string;
}): string => `${String(seed)}/${difficulty}`;

/** For each daily that these ids began, by `dailyOf`: the id that began it first. */
export async function firstAttempts(
  { game }: Client,
  ids: readonly PlayerId[],
  daily: Pick<Prisma.GameWhereInput, "seed" | "difficulty"> = {},
): Promise<Map<string, PlayerId>> {
  const latestFirst = await game.findMany({
    where: { playerId: { in: [...ids] }, mode: { in: DAILY_MODES }, round: 1, ...daily },
    orderBy: [{ startedAt: "desc" }, { playerId: "desc" }],
    select: { seed: true, difficulty: true, playerId: true },
  });
  return new Map(latestFirst.map((each) => [dailyOf(each), each.playerId]));
}
