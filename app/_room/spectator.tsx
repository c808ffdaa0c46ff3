import type { ReactNode } from "react";
import { memberOf } from "@/lib/room/room";
import { hasFreeSeat } from "@/lib/room/seating";
import { PrivateRoomButton } from "./barred";
import type { Table } from "./table";

export function SpectatorPanel({
  table: { connection, roomKey, sight },
}: {
  table: Table;
}): ReactNode {
  const isByChoice = memberOf(sight.room, sight.me)?.watching;
  return (
    <section className="card stack">
      <h2>You are watching</h2>
      {isByChoice ? (
        <button onClick={() => void connection.send({ type: "watch", on: false })}>
          {hasFreeSeat(sight.room) ? "Join in" : "Play the next round"}
        </button>
      ) : (
        <p className="muted">This round began without you. Stay, and you play the next one.</p>
      )}
      <PrivateRoomButton roomKey={roomKey} />
    </section>
  );
}
