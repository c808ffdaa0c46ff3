import { type ReactNode, useEffect } from "react";
import { isShared } from "@/lib/room/key";
import { isDone, memberOf } from "@/lib/room/room";
import { Play } from "../_play/play";
import { rememberGame } from "../_site/last-game";
import { Chat } from "./chat";
import { Finish } from "./finish";
import { Lobby } from "./lobby";
import { People } from "./people";
import { GhostRival, Rivals } from "./rivals";
import { SoloSide } from "./solo-side";
import { SpectatorPanel } from "./spectator";
import type { Table } from "./table";
import { veilFor } from "./veils";

/** Solo time stops, and the board hides, when the tab does. */
function useSoloHabits({ connection, roomKey, sight: { room } }: Table): void {
  const isFinished = room.endedAt !== null;
  useEffect(() => {
    if (roomKey.mode !== "solo") return;
    rememberGame(roomKey, isFinished);
    let isMyPause = false;
    const onVisibility = (): void => {
      const isRunning = connection.state.get().sight?.room.pausedAt === null;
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

/** Picks what a room shows, by its mode and phase. */
export function Game({ table }: { table: Table }): ReactNode {
  const { room, me } = table.sight;
  const member = memberOf(room, me);
  useSoloHabits(table);
  if (room.mode === "race" && room.startsAt === null) return <Lobby table={table} />;

  const isOver = room.endedAt !== null || (member?.role === "player" && isDone(member));
  const panel = isOver ? (
    <Finish table={table} />
  ) : member?.role === "spectator" ? (
    <SpectatorPanel table={table} />
  ) : null;
  return (
    <Play table={table} veil={veilFor(table)} panel={panel}>
      {room.mode === "solo" && <SoloSide roomKey={table.roomKey} />}
      {room.mode === "race" && !isOver && <Rivals table={table} />}
      {room.mode === "ghost" && !isOver && <GhostRival table={table} />}
      {isShared(room.mode) && <People table={table} />}
      {isShared(room.mode) && <Chat table={table} />}
    </Play>
  );
}
