import { parseKey } from "@/lib/links/key";
import { Problem } from "@/lib/protocol/errors";
import { modeOf } from "@/lib/room/modes";
import type { PlayerId } from "@/lib/room/room";
import { phrase } from "@/lib/words/words";
import { sharedRoomIdOf } from "../log/room-log";
import type { Rooms } from "../rooms/rooms";
import type { Bus } from "../runtime/bus";
import type { Tables } from "../store/tables";

export const BARRED = new Problem(
  "forbidden",
  phrase(
    "Whoever runs this site has barred you from Race now. You can still play alone and with friends.",
  ),
);

/** The line is gone from the log already, so only a room in memory can still have it. */
async function deleteLine(rooms: Rooms, room: string, line: number): Promise<void> {
  const key = parseKey(room);
  if (!key.ok) return;
  await rooms
    .find(sharedRoomIdOf(key.value))
    ?.record(({ chat }) =>
      chat.some(({ seq }) => seq === line) ? [{ type: "line-deleted", line }] : [],
    );
}

async function disconnectIfBarred(
  rooms: Rooms,
  { players }: Tables,
  player: PlayerId,
): Promise<void> {
  if (!(await players.isBarred(player))) return;
  const ids = await players.ids(player);
  const amongStrangers = rooms.all.filter(({ room }) => modeOf(room).isAmongStrangers);
  for (const connection of amongStrangers.flatMap(({ connections }) => connections))
    if (ids.includes(connection.player)) connection.channel.close(BARRED.wire);
}

export function moderateRooms(bus: Bus, store: Tables, rooms: Rooms): void {
  bus.subscribe("operator-action", async ({ action }) => {
    if (action.type === "delete-line") await deleteLine(rooms, action.room, action.line);
    if (action.type === "bar") await disconnectIfBarred(rooms, store, action.player);
  });
}
