import { memo, type ReactNode, useDeferredValue, useEffect } from "react";
import { isShared } from "@/lib/room/key";
import { isDone, memberOf } from "@/lib/room/room";
import { Play } from "../_play/play";
import { rememberGame } from "../_site/last-game";
import { Chat } from "./chat";
import type { RoomContext } from "./context";
import { Finish } from "./finish";
import { Lobby } from "./lobby";
import { People } from "./people";
import { GhostRival, Rivals } from "./rivals";
import { SeedForm } from "./seed-form";
import { SoloSide } from "./solo-side";
import { SpectatorPanel } from "./spectator";
import { veilFor } from "./veils";

/** Solo time stops, and the board hides, when the tab does. */
function useSoloHabits({ connection, roomKey, visible: { room } }: RoomContext): void {
  const isFinished = room.endedAt !== null;
  useEffect(() => {
    if (roomKey.mode !== "solo") return;
    rememberGame(roomKey, isFinished);
    let isMyPause = false;
    const onVisibility = (): void => {
      const isRunning = connection.state.get().visible?.room.pausedAt === null;
      if (document.hidden && isRunning && !isFinished) void connection.send({ type: "pause" });
      else if (!document.hidden && isMyPause) void connection.send({ type: "resume" });
      isMyPause = document.hidden && isRunning && !isFinished;
    };
    // Leaving the page hides it too. That is an absence, which the server counts by itself.
    const onLeave = (): void => document.removeEventListener("visibilitychange", onVisibility);
    const onReturn = (): void => document.addEventListener("visibilitychange", onVisibility);
    const leaving = new AbortController();
    onReturn();
    addEventListener("pagehide", onLeave, leaving);
    addEventListener("pageshow", onReturn, leaving);
    return () => {
      onLeave();
      leaving.abort();
    };
  }, [connection, roomKey, isFinished]);
}

function isOverFor({ visible: { room, me } }: RoomContext): boolean {
  const member = memberOf(room, me);
  return room.endedAt !== null || (member?.role === "player" && isDone(member));
}

const Side = memo(function Side({ context }: { context: RoomContext }): ReactNode {
  const { mode, members, round } = context.visible.room;
  return (
    <>
      {mode === "solo" && <SoloSide roomKey={context.roomKey} />}
      {mode === "race" && !isOverFor(context) && <Rivals context={context} />}
      {mode === "ghost" && !isOverFor(context) && <GhostRival context={context} />}
      {isShared(mode) && <People context={context} />}
      {mode === "coop" && members.length === 1 && round === 1 && (
        <SeedForm roomKey={context.roomKey} />
      )}
      {isShared(mode) && <Chat context={context} />}
    </>
  );
});

/** Picks what a room shows, by its mode and phase. */
export function Game({ context }: { context: RoomContext }): ReactNode {
  const { room, me } = context.visible;
  const member = memberOf(room, me);
  // A move is painted first, and all that stands beside the board after it.
  const unhurried = useDeferredValue(context);
  useSoloHabits(context);
  if (room.mode === "race" && room.startsAt === null) return <Lobby context={context} />;

  const panel = isOverFor(context) ? (
    <Finish context={context} />
  ) : member?.role === "spectator" ? (
    <SpectatorPanel context={context} />
  ) : null;
  return (
    <Play context={context} veil={veilFor(context)} panel={panel}>
      <Side context={unhurried} />
    </Play>
  );
}
