import type { ReactNode } from "react";
import type { InRoom } from "../../_play/context";
import { AskName } from "./ask-name";
import { Chat } from "./chat";
import { RoomInvite } from "./invite";
import { People } from "./people";
import { SheetButton } from "./sheet-button";

// A co-op page shows both, so they load as one script.
export { Ambience } from "./ambience";

export function TeamSide({ context }: InRoom): ReactNode {
  const isAlone = context.visible.room.members.length === 1;
  return (
    <>
      <AskName />
      <section className="stack">
        <h2 className="eyebrow">{isAlone ? "Invite a friend" : "In the room"}</h2>
        {!isAlone && <People context={context} />}
        <RoomInvite context={context} />
        <SheetButton context={context}>People and options</SheetButton>
      </section>
      <Chat context={context} />
    </>
  );
}
