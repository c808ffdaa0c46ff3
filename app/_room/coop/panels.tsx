import type { ReactNode } from "react";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { AskName } from "../social/ask-name";
import { Chat } from "../social/chat";
import { FoldedInvite, InvitedBy, RoomInvite } from "../social/invite";
import { People } from "../social/people";
import { RoomOptionsButton } from "../social/room-options-button";
import { useIsNewGuest } from "./welcome";

// A co-op page shows all of these, so they load as one script.
export { Alerts } from "../social/alerts";
export { TeamWelcome } from "./welcome";

export function TeamSide({ context }: RoomProps): ReactNode {
  const { room, me } = context.visible;
  const isAlone = room.members.length === 1;
  const isNewGuest = useIsNewGuest(context);
  return (
    <>
      {!isNewGuest && <AskName />}
      {!isNewGuest && room.round === 1 && !(me in room.histories) && (
        <InvitedBy context={context} />
      )}
      <section className="stack">
        <h2 className="eyebrow">{isAlone ? t("Invite a friend") : t("In the room")}</h2>
        {!isAlone && <People context={context} />}
        {isAlone ? <RoomInvite context={context} /> : <FoldedInvite context={context} />}
        <RoomOptionsButton context={context}>{t("People and options")}</RoomOptionsButton>
      </section>
      <Chat context={context} />
    </>
  );
}
