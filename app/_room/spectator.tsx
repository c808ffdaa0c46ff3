import type { ReactNode } from "react";
import { memberOf } from "@/lib/room/room";
import { hasFreeSeat } from "@/lib/room/seating";
import { PrivateRoomButton } from "./barred";
import type { RoomContext } from "./context";

export function SpectatorPanel({
  context: { connection, roomKey, visible },
}: {
  context: RoomContext;
}): ReactNode {
  const isByChoice = memberOf(visible.room, visible.me)?.watching;
  return (
    <section className="card stack">
      <h2>You are watching</h2>
      {isByChoice ? (
        <button onClick={() => void connection.send({ type: "watch", on: false })}>
          {hasFreeSeat(visible.room) ? "Join in" : "Play the next round"}
        </button>
      ) : (
        <p className="muted">This round began without you. Stay, and you play the next one.</p>
      )}
      <PrivateRoomButton roomKey={roomKey} />
    </section>
  );
}
