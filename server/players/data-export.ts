import type { PlayerId } from "@/lib/room/room";
import { pagesOf } from "../store/db/paging";
import { type JsonPage, LIST_NAMES } from "../store/players/exports";
import type { Store } from "../store/store";

/* Exports a player's data in small steps, so that no history is too long for memory or for games. */

async function* jsonList(partFrom: (position: number) => Promise<JsonPage>): AsyncIterable<string> {
  let opening = "[";
  for (let position: number | null = 0; position !== null;) {
    const { json, next }: JsonPage = await partFrom(position);
    position = next;
    if (json === "") continue;
    yield opening + json;
    opening = ",";
  }
  yield opening === "[" ? "[]" : "]";
}

export async function* exportPlayerData(
  { reader: { exports, players } }: Store,
  player: PlayerId,
): AsyncIterable<string> {
  yield `{"player":${JSON.stringify(await exports.player(player))}`;
  for (const name of LIST_NAMES) {
    yield `,"${name}":`;
    yield* jsonList((skip) => exports.list(player, name, skip));
  }
  yield `,"rooms":[`;
  let comma = "";
  for (const alias of await players.ids(player))
    for await (const page of pagesOf((after) => exports.rooms(alias, after))) {
      for (const { id, key } of page) {
        yield `${comma}{"room":${JSON.stringify(key)},"events":`;
        yield* jsonList((seq) => exports.events(alias, id, seq));
        yield "}";
        comma = ",";
      }
    }
  yield "]}";
}
