import { memo, type ReactNode, useDeferredValue, useEffect } from "react";
import { isShared } from "@/lib/room/key";
import { isDone, memberOf } from "@/lib/room/room";
import { Play } from "../_play/play";
import { rememberGame } from "../_site/last-game";
import { Chat } from "./chat";
import { Finish } from "./finish";
import { Lobby } from "./lobby";
import { People } from "./people";
import { GhostRival, Rivals } from "./rivals";
import { SeedForm } from "./seed-form";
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

function isOverFor({ sight: { room, me } }: Table): boolean {
  const member = memberOf(room, me);
  return room.endedAt !== null || (member?.role === "player" && isDone(member));
}

const Side = memo(function Side({ table }: { table: Table }): ReactNode {
  const { mode, members, round } = table.sight.room;
  return (
    <>
      {mode === "solo" && <SoloSide roomKey={table.roomKey} />}
      {mode === "race" && !isOverFor(table) && <Rivals table={table} />}
      {mode === "ghost" && !isOverFor(table) && <GhostRival table={table} />}
      {isShared(mode) && <People table={table} />}
      {mode === "coop" && members.length === 1 && round === 1 && (
        <SeedForm roomKey={table.roomKey} />
      )}
      {isShared(mode) && <Chat table={table} />}
    </>
  );
});

/** Picks what a room shows, by its mode and phase. */
export function Game({ table }: { table: Table }): ReactNode {
  const { room, me } = table.sight;
  const member = memberOf(room, me);
  // A move is painted first, and all that stands beside the board after it.
  const unhurried = useDeferredValue(table);
  useSoloHabits(table);
  if (room.mode === "race" && room.startsAt === null) return <Lobby table={table} />;

  const panel = isOverFor(table) ? (
    <Finish table={table} />
  ) : member?.role === "spectator" ? (
    <SpectatorPanel table={table} />
  ) : null;
  return (
    <Play table={table} veil={veilFor(table)} panel={panel}>
      <Side table={unhurried} />
    </Play>
  );
}
