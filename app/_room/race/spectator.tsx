import type { ReactNode } from "react";
import { memberOf } from "@/lib/room/room";
import type { InRoom } from "../../_play/context";
import { PrivateRoomButton } from "../private-room-button";
import { EndRound, JoinIn } from "../together/next-round";

export function SpectatorPanel({ context }: InRoom): ReactNode {
  const { room, me } = context.visible;
  return (
    <section className="card stack">
      <h2>{room.host === me ? "You are hosting" : "You are watching"}</h2>
      {!memberOf(room, me)?.watching && (
        <p className="muted">This round began without you. Stay, and you play the next one.</p>
      )}
      <JoinIn context={context} />
      <EndRound context={context} />
      {room.host !== me && <PrivateRoomButton roomKey={context.roomKey} />}
    </section>
  );
}
