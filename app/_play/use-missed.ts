import { formatKey } from "@/lib/links/key";
import type { Missed } from "@/lib/protocol/http";
import { modeOf } from "@/lib/room/modes";
import { historyOf } from "@/lib/room/room";
import { useApi } from "../_client/use-api";
import type { RoomContext } from "./context";

/** What the others did in a co-op room while I was away. `isFresh` lasts until my next move. */
export function useMissed({
  roomKey,
  state,
  visible: { room, me },
}: RoomContext): (Missed & { isFresh: boolean }) | null {
  const isWanted = modeOf(room).isOneTeam && state.status === "online";
  const { data } = useApi("GET /api/me/missed", isWanted ? { room: formatKey(roomKey) } : null);
  if (data?.round !== room.round || data.by.total === 0) return null;
  return { ...data, isFresh: (historyOf(room, me).undo.at(-1)?.at ?? 0) < data.until };
}
