import type { ReactNode } from "react";
import { counted } from "@/lib/basics/prose";
import { isConnected } from "@/lib/room/presence";
import { isRunning } from "@/lib/room/room";
import { waitingOf } from "@/lib/room/seating";
import type { InRoom } from "../../_play/context";
import { CommandButton } from "../command-button";
import { AskName } from "../together/ask-name";
import { Chat } from "../together/chat";
import { SheetButton } from "../together/sheet-button";

// A race's page shows all of these, and they have much in common, so they load as one script.
export { Ambience } from "../together/ambience";
export { Lobby } from "./lobby";
export { Rivals } from "./track";

export function LetIn({ context }: InRoom): ReactNode {
  const { room, me } = context.visible;
  const waiting = waitingOf(room).filter(isConnected).length;
  if (room.host !== me || !isRunning(room) || room.options.latecomers || waiting === 0) return null;
  return (
    <CommandButton context={context} command={{ type: "options", latecomers: true }}>
      Let {counted(waiting, "latecomer")} in
    </CommandButton>
  );
}

export function RaceSide({ context }: InRoom): ReactNode {
  return (
    <>
      <LetIn context={context} />
      <Chat context={context} />
      <AskName />
      <SheetButton context={context}>People and options</SheetButton>
    </>
  );
}
