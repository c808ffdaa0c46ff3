import { parseKey } from "@/lib/links/key";
import { apply } from "@/lib/room/apply";
import type { RoomEvent } from "@/lib/room/events";
import { emptyRoom, type Room } from "@/lib/room/room";
import { unpack } from "@/server/store/log/pack-format";
import { readOnly, type ReadOnlyFile } from "../store/db/sqlite/read-only";

const EVENTS_AT_ONCE = 5000;

/** Text is read as bytes, since the driver ends the process if it meets any that isn't UTF-8. */
const decoder = new TextDecoder("utf-8", { fatal: true });

interface Row {
  readonly roomId: string;
  readonly key: string;
  readonly seq: number;
  readonly data: ArrayBuffer;
}

async function* allEvents({ client }: ReadOnlyFile): AsyncIterable<Row> {
  let last: Pick<Row, "roomId" | "seq"> | undefined = { roomId: "", seq: 0 };
  while (last) {
    const { rows } = await client.execute({
      sql: `SELECT roomId, key, seq, CAST(data AS BLOB) AS data FROM Event CROSS JOIN Room
        WHERE (roomId, seq) > (?, ?) AND Room.id = roomId ORDER BY roomId, seq LIMIT ${EVENTS_AT_ONCE}`,
      args: [last.roomId, last.seq],
    });
    // The columns are those that the query names.
    const page = rows as unknown as Row[];
    yield* page;
    last = page.at(EVENTS_AT_ONCE - 1);
  }
}

/** The room as its packs leave it. */
async function replayPacks({ client }: ReadOnlyFile, { roomId }: Row, empty: Room): Promise<Room> {
  const { rows } = await client.execute({
    sql: "SELECT data FROM Pack WHERE roomId = ? ORDER BY lastSeq",
    args: [roomId],
  });
  return rows.reduce(
    (room, { data }) =>
      unpack(data as ArrayBuffer).reduce((before, { event }) => applyNext(before, event), room),
    empty,
  );
}

function applyNext(room: Room, event: RoomEvent): Room {
  if (event.seq !== room.seq + 1) throw new Error("Its number is wrong.");
  return apply(room, event);
}

async function replayAll(reading: ReadOnlyFile): Promise<void> {
  let [id, room] = ["", emptyRoom("solo")];
  for await (const row of allEvents(reading)) {
    const { roomId, key, seq, data } = row;
    try {
      if (roomId !== id) {
        const parsed = parseKey(key);
        [id, room] = [roomId, emptyRoom(parsed.ok ? parsed.value.mode : "solo")];
        if (seq > 1) room = await replayPacks(reading, row, room);
      }
      room = applyNext(room, JSON.parse(decoder.decode(data)) as RoomEvent);
      if (room.seq !== seq) throw new Error("Its number is wrong.");
    } catch (error) {
      throw new Error(`Event ${seq} of the room ${key} is damaged.`, { cause: error });
    }
  }
}

/** Throws unless all of a file's pages are sound, and every room can be played back from its events. */
export function verify(file: string): Promise<void> {
  return readOnly(file, async (reading) => {
    const [verdict] = await reading.query("PRAGMA site.integrity_check(1)");
    if (verdict !== "ok") throw new Error(`It is damaged: ${verdict}.`);
    await replayAll(reading);
  });
}
