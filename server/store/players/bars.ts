import type { ResultStatus } from "@/lib/protocol/http";
import type { PlayerId } from "@/lib/room/room";
import type { Client } from "../db/database";

/* A barred player's results have a status of their own, so no leaderboard's query has to ask who is barred. */

export async function isBarred({ player }: Client, id: PlayerId): Promise<boolean> {
  return (await player.count({ where: { id, barred: true } })) > 0;
}

/** The status for a result that would otherwise be ranked. */
export async function rankedStatusFor(client: Client, id: PlayerId): Promise<ResultStatus> {
  return (await isBarred(client, id)) ? "barred" : "ranked";
}

export async function setBarred(client: Client, id: PlayerId, barred: boolean): Promise<void> {
  const [from, to]: ResultStatus[] = barred ? ["ranked", "barred"] : ["barred", "ranked"];
  await client.player.updateMany({ where: { id }, data: { barred } });
  await client.result.updateMany({ where: { playerId: id, status: from }, data: { status: to } });
}
