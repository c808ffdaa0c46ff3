import type { ReactNode } from "react";
import { modeOf } from "@/lib/room/modes";
import { isFinal, isSupervisor, memberOf, sameDifficulty } from "@/lib/room/room";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { RaceNow } from "../../_widgets/race-now";
import { PrivateRoomButton } from "../private-room-button";
import { EndRound, JoinIn } from "../social/next-round";

export function SpectatorPanel({ context }: RoomProps): ReactNode {
  const { room, me } = context.visible;
  if (!modeOf(room).isHosted)
    return (
      <section className="card stack">
        <h2>{t("This race began without you")}</h2>
        <RaceNow difficulty={sameDifficulty(room)}>{t("Race now")}</RaceNow>
      </section>
    );
  return (
    <section className="card stack">
      <h2>{room.host === me ? t("You are hosting") : t("You are watching")}</h2>
      {!memberOf(room, me)?.watching && !isFinal(room) && (
        <p className="muted">
          {t("This round began without you. Stay, and you play the next one.")}
        </p>
      )}
      {!isSupervisor(room, me) && <JoinIn context={context} />}
      <EndRound context={context} />
      {room.host !== me && !isFinal(room) && <PrivateRoomButton roomKey={context.roomKey} />}
    </section>
  );
}
