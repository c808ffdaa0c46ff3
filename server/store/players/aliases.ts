import type { PlayerId } from "@/lib/room/room";
import type { Client } from "../db/database";

/*
 * A merge rewrites no log. The merged player's id lives on as an alias of the other's, and keeps the
 * rooms, games and challenges that it had. So whatever asks about a player asks about all their ids.
 */

/** For each of these ids, all the ids of its player, the present one first. */
export async function idsOfEach(
  { player }: Client,
  ids: readonly PlayerId[],
): Promise<Map<PlayerId, PlayerId[]>> {
  const select = { id: true, mergedInto: true };
  const asked = await player.findMany({ where: { id: { in: [...ids] } }, select });
  const present = new Map(asked.map(({ id, mergedInto }) => [id, mergedInto ?? id]));
  const aliases = await player.findMany({
    where: { mergedInto: { in: [...present.values()] } },
    select,
  });
  const aliasesOf = (id: PlayerId): PlayerId[] =>
    aliases.filter(({ mergedInto }) => mergedInto === id).map((each) => each.id);
  return new Map([...present].map(([id, own]) => [id, [own, ...aliasesOf(own)]]));
}

export async function idsOf(client: Client, id: PlayerId): Promise<PlayerId[]> {
  return (await idsOfEach(client, [id])).get(id) ?? [id];
}

/** The filter for a player's rows, under any of their ids. */
export async function belongingTo(
  client: Client,
  id: PlayerId,
): Promise<{ playerId: { in: PlayerId[] } }> {
  return { playerId: { in: await idsOf(client, id) } };
}
