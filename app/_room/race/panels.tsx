import type { ReactNode } from "react";
import { isConnected } from "@/lib/room/members/presence";
import { waitingToPlay } from "@/lib/room/members/seating";
import { isFinal, isRunning } from "@/lib/room/room";
import { t } from "@/lib/words/words";
import type { RoomProps } from "../../_play/context";
import { CommandButton } from "../command-button";
import { AskName } from "../social/ask-name";
import { Chat } from "../social/chat";
import { RoomOptionsButton } from "../social/room-options-button";

// A race's page shows all of these, and they have much in common, so they load as one script.
export { Alerts } from "../social/alerts";
export { Lobby } from "./lobby";
export { Rivals } from "./track";

export function LetLatecomersIn({ context }: RoomProps): ReactNode {
  const { room, me } = context.visible;
  const waiting = waitingToPlay(room).filter(isConnected).length;
  // A final is closed, and only the organiser changes a competition's rules.
  const mayLetIn =
    room.host === me && (room.options.rounds === null || (room.owner === me && !isFinal(room)));
  if (!mayLetIn || !isRunning(room) || room.options.latecomers || waiting === 0) return null;
  return (
    <CommandButton context={context} command={{ type: "options", latecomers: true }}>
      {t("Let {count, plural, one {# latecomer} other {# latecomers}} in", { count: waiting })}
    </CommandButton>
  );
}

export function RaceSide({ context }: RoomProps): ReactNode {
  return (
    <>
      <LetLatecomersIn context={context} />
      <Chat context={context} />
      <AskName />
      <RoomOptionsButton context={context}>{t("People and options")}</RoomOptionsButton>
    </>
  );
}
