"use client";

import { type ReactNode, useEffect, useState } from "react";
import { capitalised } from "@/lib/basics/prose";
import { CONNECTING, Connection, type RoomState } from "@/lib/client/connection";
import { formatKey, pathOf, type RoomKey } from "@/lib/room/key";
import { rulesOf } from "@/lib/room/modes";
import { Veil } from "../_board/board";
import { Pad } from "../_board/pad";
import { Stage, StageTitle } from "../_board/stage";
import { Tools } from "../_play/tools";
import { isLeaving } from "../_site/link";
import { MODE_NAMES } from "../_site/mode-names";
import { listKeptGames } from "../_site/service-worker";
import { lazily } from "../_ui/lazily";
import { Game } from "./game";
import { tellNews } from "./news";
import { PANELS } from "./panels";

const TurnedAway = lazily(async () => (await import("./turned-away")).TurnedAway);

const BigScreen = lazily(async () => (await import("./screen/big-screen")).BigScreen);

const TROUBLES: Partial<Record<RoomState["status"], string>> = {
  reconnecting: "The site can’t be reached. Check your connection.",
  failing: "The site can’t start a game just now. Your connection is fine.",
};

interface RoomProps {
  readonly roomKey: RoomKey;
  readonly watch?: boolean;
  /** Shows a shared room on the big screen, which takes no seat. */
  readonly screen?: boolean;
}

/** A room's page. Give it a React key for each room. */
export function Room({ roomKey, watch = false, screen = false }: RoomProps): ReactNode {
  const name = formatKey(roomKey);
  const [live, setLive] = useState<{ connection: Connection; state: RoomState }>();

  useEffect(() => {
    const connection = new Connection(name, watch || screen);
    const stops = [
      connection.state.subscribe(() => setLive({ connection, state: connection.state.get() })),
      connection.news.subscribe(() => tellNews(connection)),
    ];
    connection.open();

    return () => {
      for (const stop of stops) stop();
      connection.close();
    };
  }, [name, watch, screen]);

  // The first panel to be shown loads while the socket connects.
  useEffect(() => {
    const { Lobby, Intro, Side } = PANELS[roomKey.mode];
    (Lobby ?? Intro ?? Side)?.preload();
  }, [roomKey.mode]);

  // The home page takes its game's own address, so that a reload or Back finds that very game.
  useEffect(() => {
    if (location.pathname !== "/") return;
    // Not at once: the router hears of such changes only when its own effects have run.
    const timer = setTimeout(() => isLeaving() || history.replaceState(null, "", pathOf(name)));
    return () => clearTimeout(timer);
  });

  const { turnedAway, visible, status } = live?.state ?? CONNECTING;
  const isOnline = status === "online";
  useEffect(() => void (isOnline && listKeptGames()), [isOnline]);
  if (turnedAway) return <TurnedAway roomKey={roomKey} error={turnedAway} />;
  if (live && visible) {
    const context = { ...live, roomKey, visible };
    const { Ambience } = PANELS[roomKey.mode];
    return (
      <>
        {screen ? (
          <BigScreen context={context} />
        ) : (
          <Game key={visible.room.round} context={context} />
        )}
        {Ambience && <Ambience context={context} />}
      </>
    );
  }
  return (
    <Stage
      bar={<StageTitle title={MODE_NAMES[roomKey.mode]} detail={capitalised(roomKey.difficulty)} />}
      board={
        <Veil>
          {status in TROUBLES && <p role="status">{TROUBLES[status]} This page keeps trying.</p>}
        </Veil>
      }
      controls={
        <Pad disabled onPress={() => undefined}>
          <Tools pen="digit" hasHints canPoint={rulesOf(roomKey).hasTeamBoard} />
        </Pad>
      }
    />
  );
}
