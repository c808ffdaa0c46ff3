import type { ReactNode } from "react";
import type { RoomProps } from "../../_play/context";
import { AskName } from "../social/ask-name";
import { Chat } from "../social/chat";
import { FoldedInvite, InvitedBy, RoomInvite } from "../social/invite";
import { People } from "../social/people";
import { RoomOptionsButton } from "../social/room-options-button";

// A co-op page shows both, so they load as one script.
export { Alerts } from "../social/alerts";

export function TeamSide({ context }: RoomProps): ReactNode {
  const isAlone = context.visible.room.members.length === 1;
  return (
    <>
      <InvitedBy context={context} />
      <AskName />
      <section className="stack">
        <h2 className="eyebrow">{isAlone ? "Invite a friend" : "In the room"}</h2>
        {!isAlone && <People context={context} />}
        {isAlone ? <RoomInvite context={context} /> : <FoldedInvite context={context} />}
        <RoomOptionsButton context={context}>People and options</RoomOptionsButton>
      </section>
      <Chat context={context} />
    </>
  );
}
