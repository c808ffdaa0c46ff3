import { RoomConnection } from "@/lib/client/room-connection";
import { formatKey, keyInPath } from "@/lib/links/key";
import { modeOf } from "@/lib/room/modes";
import { PANELS } from "./panels";

/* An invitation connects as soon as its script runs. Waiting until React has started would cost a slow phone half a second. */

const UNCLAIMED_MS = 10_000;

function connectEarly(): RoomConnection | undefined {
  const key = typeof window === "undefined" ? null : keyInPath(location.pathname);
  if (!key?.ok || !modeOf(key.value).isHosted || location.search !== "") return undefined;
  const { Lobby, Side } = PANELS[key.value.mode];
  (Lobby ?? Side)?.preload();
  const connection = new RoomConnection(formatKey(key.value), false);
  connection.open();
  setTimeout(dropEarly, UNCLAIMED_MS);
  return connection;
}

let early = connectEarly();

function dropEarly(): void {
  early?.close();
  early = undefined;
}

export function openConnection(room: string, watch: boolean): RoomConnection {
  if (early?.room !== room || watch) dropEarly();
  const connection = early ?? new RoomConnection(room, watch);
  if (!early) connection.open();
  early = undefined;
  return connection;
}
